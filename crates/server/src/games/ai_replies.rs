//! The AI's replies. The server that stores a move starts the reply at once, and any server's
//! sweep starts one that is overdue.

use std::time::Duration;

use fourline_api::{Action, ActionKind};
use tokio::time::sleep;

use super::{App, Event, Game, dispatch, load, pending_replies::Claim, reading, records};
use crate::{
    platform::{error::Result, scheduler::Requester},
    players::ai,
};

const BETWEEN_PAGES: Duration = Duration::from_millis(100);

/// Makes each reply that this server takes on, until shutdown.
pub async fn serve(app: &App) -> Result<()> {
    while let Some(Some(claim)) = app.stopping.run_until_cancelled(app.replies.next()).await {
        app.tasks.spawn(reply(app.clone(), claim));
    }
    Ok(())
}

async fn reply(app: App, claim: Claim) {
    let choice = claim.outdated.run_until_cancelled(choose(&app, &claim.game));
    if let Some(event) = app.stopping.run_until_cancelled(choice).await.flatten().flatten() {
        // A refusal means that the game moved on. After a failure, a sweep tries again.
        dispatch(&app, &claim.game.id, event).await.ok();
    }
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

/// Goes through all the overdue replies a page at a time, so that one player's backlog hides
/// nobody's.
pub async fn sweep(app: &App) -> Result<()> {
    let (now, mut last) = (app.clock.now(), None);
    while !app.stopping.is_cancelled() {
        let mut page = reading::replies_due(&app.store, now, last.as_ref()).await?;
        take_on(app, &page).await?;
        last = page.pop();
        if last.is_none() {
            break;
        }
        sleep(BETWEEN_PAGES).await;
    }
    Ok(())
}

async fn take_on(app: &App, page: &[reading::ReplyDue]) -> Result<()> {
    for due in page {
        let has_room = due.players.iter().all(|player| app.replies.check_room(player).is_ok());
        if has_room && !app.replies.covers(&due.id, due.version) {
            // It may have been deleted meanwhile.
            let Ok(game) = load(app, &due.id).await else { continue };
            if game.reply_due_at().is_none() {
                app.store
                    .must_write([records::reschedule(&game, &app.clock.moment().outages)])
                    .await?;
            }
            app.replies.request(&game);
        }
    }
    Ok(())
}
