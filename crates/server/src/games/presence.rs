//! Which players have a game open, on any server.

use std::{collections::HashMap, slice, time::Duration};

use fourline_api::{Colour, GameId, Sides, Status};
use tokio::time::sleep;

use super::{App, Event, Game, dispatch, notice::Notice, records};
use crate::platform::{
    error::Result,
    ids,
    store::{Sql, Store, StoreError, sql},
};

/// One socket's row in the store.
pub struct PresenceRow {
    socket: String,
    stored: Option<Visit>,
    /// The outage after which it was stored. The row may not have survived a later one.
    outage_end: i64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Visit {
    pub colour: Colour,
    pub visible: bool,
}

impl PresenceRow {
    pub fn new() -> Self {
        Self { socket: ids::random(), stored: None, outage_end: 0 }
    }

    fn is_stored(&self, app: &App, visit: Option<Visit>) -> bool {
        self.stored == visit
            && (visit.is_none() || self.outage_end == app.clock.moment().outages.latest_end())
    }

    pub fn is_up_to_date(&self, app: &App, game: &Game, visit: Option<Visit>) -> bool {
        self.is_stored(app, visit) && !releases_clock(game, visit)
    }

    /// Stores that this socket's player is here, or is gone, with what follows for the game.
    pub async fn record(&mut self, app: &App, game: &Game, visit: Option<Visit>) -> Result<()> {
        if !self.is_stored(app, visit) {
            let outage_end = app.clock.moment().outages.latest_end();
            app.store.must_write(self.change(app, game, visit)).await?;
            app.bus.publish(|| Notice::Presence(game.id.clone()));
            let presence = refresh(app, slice::from_ref(&game.id)).await?;
            let is_gone =
                |left: &Visit| !presence.get(&game.id).is_some_and(|here| here[left.colour]);
            let may_have_asked = game.status == Status::Finished && game.rematch.is_none();
            if let Some(left) = self.stored.filter(|left| may_have_asked && is_gone(left)) {
                dispatch(app, &game.id, Event::Left(left.colour)).await?;
            }
            (self.stored, self.outage_end) = (visit, outage_end);
        }
        if let Some(visit) = visit.filter(|_| releases_clock(game, visit)) {
            dispatch(app, &game.id, Event::Returned(visit.colour)).await?;
        }
        Ok(())
    }

    /// Keeps trying, since a row left behind would show the player as present for good. Nobody
    /// chose
    /// to leave a server that is stopping, so its rows stay until the player has had time to
    /// return.
    pub async fn leave(mut self, app: &App, game: &Game) {
        while !app.stopping.is_cancelled() && self.record(app, game, None).await.is_err() {
            sleep(Duration::from_secs(2)).await;
        }
    }

    fn change(&self, app: &App, game: &Game, visit: Option<Visit>) -> Vec<Sql> {
        let Some(Visit { colour, visible }) = visit else {
            return vec![sql!("DELETE FROM presence WHERE socket = $1").bind(&self.socket)];
        };
        let row = sql!(
            "INSERT INTO presence (socket, game, colour, visible, server)
            VALUES ($1, $2, $3, $4, $5) ON CONFLICT (socket) DO UPDATE SET visible = $4"
        );
        let row = row.bind(&self.socket).bind(&game.id).bind_word(colour).bind(visible);
        let mut change = vec![row.bind(&app.clock.server)];
        if game.status == Status::Waiting {
            change.push(records::note_host_seen(&game.id));
        }
        change
    }
}

fn releases_clock(game: &Game, visit: Option<Visit>) -> bool {
    visit.is_some_and(|visit| visit.visible && game.clock_waits_for == Some(visit.colour))
}

/// Whether an invite's host had its page open, and now has it hidden or closed.
pub async fn is_host_away(app: &App, id: &GameId) -> Result<bool> {
    let query = sql!(
        "SELECT id FROM games WHERE id = $1 AND host_seen = 1 AND NOT EXISTS (
        SELECT 1 FROM presence p JOIN servers s ON s.id = p.server
        WHERE p.game = $1 AND p.visible = 1 AND s.live = 1)"
    );
    Ok(!app.store.rows(query.bind(id)).await?.is_empty())
}

/// Reads who is present at these games, and tells their watchers on this server.
pub async fn refresh(app: &App, ids: &[GameId]) -> Result<HashMap<GameId, Sides<bool>>> {
    let ticket = app.hub.ticket();
    let query = sql!(
        "SELECT p.game, p.colour FROM presence p JOIN servers s ON s.id = p.server
        WHERE s.live = 1 AND p.game IN"
    );
    let mut presence = HashMap::<GameId, Sides<bool>>::new();
    for row in app.store.rows(query.among(ids)).await? {
        presence.entry(row.get("game")?).or_default()[row.parse("colour")?] = true;
    }
    for id in ids {
        app.hub.publish_presence(id, presence.get(id).copied().unwrap_or_default(), ticket);
    }
    Ok(presence)
}

/// Catches watchers up with players whose server died, and with any lost announcement.
pub async fn resync(app: &App) -> Result<()> {
    for ids in app.hub.watched().chunks(500) {
        refresh(app, ids).await?;
    }
    Ok(())
}

/// Removes the rows of servers that have gone. One that turns out to be alive writes them again,
/// as it sees the outage too.
pub async fn remove_stranded(store: &Store) -> Result<(), StoreError> {
    let rows =
        sql!("DELETE FROM presence WHERE server NOT IN (SELECT id FROM servers WHERE live = 1)");
    store.must_write([records::withdraw_stranded_rematches(), rows]).await
}
