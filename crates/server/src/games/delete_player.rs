//! Deleting a player, whose online games must end first.

use fourline_api::{ActionKind, PlayerId};

use super::{App, Event, dispatch, lists};
use crate::{
    platform::error::{Error, Result},
    players::departures,
};

/// Each round can be spoilt only by a game, or an owned player, that is made meanwhile.
const ROUNDS: usize = 20;

/// Resigns their online games, and deletes them with the players that they own.
pub async fn delete_player(app: &App, id: &PlayerId) -> Result<()> {
    for _ in 0..ROUNDS {
        for owned in app.player_data.owned_players(&app.store, id).await? {
            Box::pin(delete_player(app, &owned)).await?;
        }
        for game in lists::in_progress_online(&app.store, id).await? {
            let resign = Event::Act { player: id.clone(), action: ActionKind::Resign.into() };
            match dispatch(app, &game, resign).await {
                Ok(_) | Err(Error::GameOver) => {}
                Err(error) => return Err(error),
            }
        }
        // The check comes after their row is locked, so a game that starts now is either seen by
        // it or fails.
        let mut change = departures::delete(app, id);
        change.push(lists::require_none_online(id));
        if app.store.write(change).await?.is_stored() {
            departures::finish_soon(app, id).await;
            return Ok(());
        }
    }
    Err(Error::Busy)
}
