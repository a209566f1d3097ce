//! Which players have a game open, on any server.

use std::{collections::HashMap, slice, time::Duration};

use fourline_api::{Colour, Sides, Status};
use tokio::time::sleep;

use super::{Event, Game, dispatch};
use crate::{
    app::App,
    error::Result,
    ids,
    store::{Columns, Sql, sql},
};

/// One socket's row in the store.
pub struct Attendance {
    socket: String,
    stored: Option<Visit>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Visit {
    pub colour: Colour,
    pub visible: bool,
}

impl Attendance {
    pub fn new() -> Self {
        Self { socket: ids::random(), stored: None }
    }

    pub fn is_up_to_date(&self, game: &Game, visit: Option<Visit>) -> bool {
        self.stored == visit && !releases_clock(game, visit)
    }

    /// Stores that this socket's player is here, or is gone, with what follows for the game.
    pub async fn record(&mut self, app: &App, game: &Game, visit: Option<Visit>) -> Result<()> {
        if self.stored != visit {
            app.store.write(self.change(app, game, visit)).await?;
            let presence = refresh(app, slice::from_ref(&game.id)).await?;
            let is_gone =
                |left: &Visit| !presence.get(&game.id).is_some_and(|here| here[left.colour]);
            // Nobody chose to leave a server that is stopping.
            let may_lapse = game.status == Status::Finished && !app.stopping.is_cancelled();
            if let Some(left) = self.stored.filter(|left| may_lapse && is_gone(left)) {
                dispatch(app, &game.id, Event::Left(left.colour)).await?;
            }
            self.stored = visit;
        }
        if let Some(visit) = visit.filter(|_| releases_clock(game, visit)) {
            dispatch(app, &game.id, Event::Returned(visit.colour)).await?;
        }
        Ok(())
    }

    /// Keeps trying, since a row left behind would show the player as present for good.
    pub async fn leave(mut self, app: &App, game: &Game) {
        while self.record(app, game, None).await.is_err() && !app.stopping.is_cancelled() {
            sleep(Duration::from_secs(2)).await;
        }
    }

    fn change(&self, app: &App, game: &Game, visit: Option<Visit>) -> Vec<Sql> {
        let Some(Visit { colour, visible }) = visit else {
            return vec![sql("DELETE FROM presence WHERE socket = $1").bind(&self.socket)];
        };
        let row = sql("INSERT INTO presence (socket, game, colour, visible, server)
            VALUES ($1, $2, $3, $4, $5) ON CONFLICT (socket) DO UPDATE SET visible = $4");
        let row = row.bind(&self.socket).bind(&game.id).bind_word(colour).bind(visible);
        let mut change = vec![row.bind(&app.heartbeat.server)];
        if game.status == Status::Waiting {
            change.push(sql("UPDATE games SET host_seen = 1 WHERE id = $1").bind(&game.id));
        }
        change
    }
}

fn releases_clock(game: &Game, visit: Option<Visit>) -> bool {
    visit.is_some_and(|visit| visit.visible && game.clock_waits_for == Some(visit.colour))
}

/// Whether an invite's host had its page open, and now has it hidden or closed.
pub async fn is_host_away(app: &App, id: &str) -> Result<bool> {
    let query = sql("SELECT id FROM games WHERE id = $1 AND host_seen = 1 AND NOT EXISTS (
        SELECT 1 FROM presence p JOIN servers s ON s.id = p.server
        WHERE p.game = $1 AND p.visible = 1 AND s.live = 1)");
    Ok(!app.store.rows(query.bind(id)).await?.is_empty())
}

/// Reads who is present at these games, and tells their watchers on this server.
pub async fn refresh(app: &App, ids: &[String]) -> Result<HashMap<String, Sides<bool>>> {
    let ticket = app.hub.ticket();
    let query = sql("SELECT p.game, p.colour FROM presence p JOIN servers s ON s.id = p.server
        WHERE s.live = 1 AND p.game IN");
    let mut presence = HashMap::<String, Sides<bool>>::new();
    for row in app.store.rows(query.among(ids)).await? {
        presence.entry(row.get("game")?).or_default()[row.parse("colour")?] = true;
    }
    for id in ids {
        app.hub.publish_presence(id, presence.get(id).copied().unwrap_or_default(), ticket);
    }
    Ok(presence)
}

/// Catches watchers up with players whose server died, and with any lost announcement.
pub async fn heal(app: &App) -> Result<()> {
    for ids in app.hub.watched().chunks(500) {
        refresh(app, ids).await?;
    }
    Ok(())
}
