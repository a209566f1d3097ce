//! The AI's replies. The server that stores a move starts the reply at once, and any server's
//! sweep starts one that is overdue.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::Arc,
    time::Duration,
};

use fourline_api::{Action, ActionKind, GameId, PlayerId};
use parking_lot::Mutex;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::{Event, Game, dispatch, load, reading, records};
use crate::{
    platform::{
        error::{Limit, Result},
        limits::{ConcurrencyLimit, Permit},
        scheduler::Requester,
    },
    players::ai,
    site::app::App,
};

/// How many replies to one player a server works on. Any more wait in the store.
const PENDING_FOR_A_PLAYER: usize = 64;

/// The replies that this server is working on.
pub struct Replies {
    by_game: Mutex<HashMap<GameId, Pending>>,
    by_player: ConcurrencyLimit<PlayerId>,
}

struct Pending {
    version: i64,
    outdated: CancellationToken,
    _permit: Permit<PlayerId>,
}

impl Default for Replies {
    fn default() -> Self {
        let by_player = ConcurrencyLimit::new(true, Limit::PendingReplies, PENDING_FOR_A_PLAYER);
        Self { by_game: Mutex::default(), by_player }
    }
}

impl Replies {
    /// Refuses a game that would add a reply for a player who has as many pending as they may.
    pub fn check_room(&self, game: &Game) -> Result<()> {
        game.waiting_for_ai().map_or(Ok(()), |player| self.by_player.check(player))
    }

    /// Cancels work on older versions. If a reply is due and is not under way, takes it on.
    fn claim(&self, game: &Game) -> Option<CancellationToken> {
        let mut by_game = self.by_game.lock();
        if covers(&by_game, &game.id, game.version) {
            return None;
        }
        by_game.remove(&game.id).inspect(|older| older.outdated.cancel());
        let _permit = self.by_player.acquire(game.waiting_for_ai()?.clone()).ok()?;
        let outdated = CancellationToken::new();
        by_game.insert(
            game.id.clone(),
            Pending { version: game.version, outdated: outdated.clone(), _permit },
        );
        Some(outdated)
    }
}

fn covers(by_game: &HashMap<GameId, Pending>, id: &GameId, version: i64) -> bool {
    by_game.get(id).is_some_and(|pending| pending.version >= version)
}

/// A claim on one version's reply, released on drop.
struct Claim {
    app: App,
    game: Arc<Game>,
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let Entry::Occupied(entry) = self.app.replies.by_game.lock().entry(self.game.id.clone())
            && entry.get().version == self.game.version
        {
            entry.remove();
        }
    }
}

/// Starts the AI's reply to this version of the game, if it is an AI's turn.
pub fn start(app: &App, game: &Arc<Game>) {
    let Some(outdated) = app.replies.claim(game) else { return };
    let claim = Claim { app: app.clone(), game: game.clone() };
    app.tasks.spawn(async move {
        let Claim { app, game } = &claim;
        let reply =
            app.stopping.run_until_cancelled(outdated.run_until_cancelled(choose(app, game)));
        if let Some(reply) = reply.await.flatten().flatten() {
            // A refusal means that the game moved on. After a failure, a sweep tries again.
            dispatch(app, &game.id, reply).await.ok();
        }
    });
}

async fn choose(app: &App, game: &Game) -> Option<Event> {
    let (ai, requester) =
        (game.player_id(game.turn()?)?, Requester::Player(game.waiting_for_ai()?.clone()));
    let column =
        app.scheduler.choose_move(&requester, ai::level(ai)?, *game.board.position()).await.ok()?;
    if let Ok(wait @ 1..) = u64::try_from(game.ai_reply_at()? - app.clock.now()) {
        sleep(Duration::from_millis(wait)).await;
    }
    let kind = ActionKind::Move { column: column.number(), ply: game.ply() };
    Some(Event::Act { player: ai.clone(), action: Action { kind, version: Some(game.version) } })
}

pub async fn sweep(app: &App) -> Result<()> {
    for due in reading::replies_due(&app.store, app.clock.now()).await? {
        let has_room = due.players.iter().all(|player| app.replies.by_player.check(player).is_ok());
        if has_room && !covers(&app.replies.by_game.lock(), &due.id, due.version) {
            // It may have been deleted meanwhile.
            let Ok(game) = load(app, &due.id).await else { continue };
            if game.reply_due_at().is_none() {
                app.store
                    .must_write([records::reschedule(&game, &app.clock.moment().outages)])
                    .await?;
            }
            start(app, &game);
        }
    }
    Ok(())
}
