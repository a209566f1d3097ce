//! What the server owes a game: an AI's reply, a time-out, an expiry. The server that stores a move
//! prompts the AI at once; any server's sweep makes all three certain.

use std::{collections::HashMap, sync::Arc, time::Duration};

use fourline_api::{Action, ActionKind, GameId};
use futures_util::{StreamExt, stream};
use parking_lot::Mutex;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::{Event, Game, dispatch, load, records};
use crate::{platform::error::Result, players::ai, site::app::App};

pub const SWEEP_INTERVAL: Duration = Duration::from_millis(250);
const SETTLED_AT_ONCE: usize = 64;

/// The replies that this server is working on: for each game, the version and a way to cancel.
#[derive(Default)]
pub struct Replies(Mutex<HashMap<GameId, (i64, CancellationToken)>>);

impl Replies {
    fn covers(&self, id: &GameId, version: i64) -> bool {
        self.0.lock().get(id).is_some_and(|(working_on, _)| *working_on >= version)
    }

    /// Cancels work on older versions. If a reply is owed and is not under way, takes it on.
    fn claim(&self, game: &Game) -> Option<CancellationToken> {
        let mut replies = self.0.lock();
        if replies.get(&game.id).is_some_and(|(version, _)| *version >= game.version) {
            return None;
        }
        if let Some((_, outdated)) = replies.remove(&game.id) {
            outdated.cancel();
        }
        game.ai_reply_at()?;
        let token = CancellationToken::new();
        replies.insert(game.id.clone(), (game.version, token.clone()));
        Some(token)
    }

    fn release(&self, game: &Game) {
        let mut replies = self.0.lock();
        if replies.get(&game.id).is_some_and(|(version, _)| *version == game.version) {
            replies.remove(&game.id);
        }
    }
}

/// Starts the AI's reply to this version of the game, if it is an AI's turn.
pub fn start_ai_reply(app: &App, game: &Arc<Game>) {
    let Some(outdated) = app.replies.claim(game) else { return };
    let (app, game) = (app.clone(), game.clone());
    app.tasks.clone().spawn(async move {
        let thought =
            app.stopping.run_until_cancelled(outdated.run_until_cancelled(think(&app, &game)));
        if let Some(reply) = thought.await.flatten().flatten() {
            // A refusal means that the game moved on. After a failure, a sweep tries again.
            dispatch(&app, &game.id, reply).await.ok();
        }
        app.replies.release(&game);
    });
}

async fn think(app: &App, game: &Game) -> Option<Event> {
    let player = game.player_id(game.turn()?)?;
    let column = app.scheduler.choose(ai::level(player)?, *game.board.position()).await?;
    if let Ok(wait @ 1..) = u64::try_from(game.ai_reply_at()? - app.clock.now()) {
        sleep(Duration::from_millis(wait)).await;
    }
    let kind = ActionKind::Move { column: column.number(), ply: game.ply() };
    Some(Event::Act {
        player: player.clone(),
        action: Action { kind, version: Some(game.version) },
    })
}

pub async fn sweep(app: &App) -> Result<()> {
    let mut due = records::due(&app.store, app.clock.now()).await?;
    due.retain(|(id, version)| !app.replies.covers(id, *version));
    let settle = |(id, _): (GameId, i64)| async move {
        if let Err(error) = settle(app, &id).await {
            tracing::warn!(%error, "a game that is due could not be settled");
        }
    };
    stream::iter(due).for_each_concurrent(SETTLED_AT_ONCE, settle).await;
    Ok(())
}

async fn settle(app: &App, id: &GameId) -> Result<()> {
    let (game, moment) = (load(app, id).await?, app.clock.moment());
    if game.ai_reply_at().is_some() {
        start_ai_reply(app, &game);
    } else if game.due_at(&moment.outages).is_none_or(|due| due > moment.now) {
        app.store.must_write([records::reschedule(&game, &moment.outages)]).await?;
    } else {
        dispatch(app, id, Event::Tick).await?;
    }
    Ok(())
}
