//! The tables of handed-in code, and of the games that it forfeited.

use fourline_api::{
    EventId, GameId, PlayerId,
    event::{BotFault, BotForfeit, HandedInBot},
};

use super::records::{from_json, to_json};
use crate::{
    platform::store::{Row, Sql, Store, StoreError, sql},
    players::PlayerData,
};

pub fn set(bot: &PlayerId, source: &str) -> Sql {
    let row = sql!(
        "INSERT INTO event_sources (bot, source) VALUES ($1, $2)
        ON CONFLICT (bot) DO UPDATE SET source = $2"
    );
    row.bind(bot).bind(source)
}

pub fn delete(bot: &PlayerId) -> [Sql; 2] {
    [
        sql!("DELETE FROM event_forfeits WHERE bot = $1").bind(bot),
        sql!("DELETE FROM event_sources WHERE bot = $1").bind(bot),
    ]
}

/// It is stored before the resignation, and is shown only if that follows.
pub fn note_forfeit(bot: &PlayerId, game: &GameId, fault: &BotFault) -> Sql {
    let row = sql!(
        "INSERT INTO event_forfeits (bot, game, fault) VALUES ($1, $2, $3)
        ON CONFLICT (bot, game) DO UPDATE SET fault = $3"
    );
    row.bind(bot).bind(game).bind(&to_json(fault))
}

pub async fn find(store: &Store, bot: &PlayerId) -> Result<Option<HandedInBot>, StoreError> {
    let source = sql!("SELECT source FROM event_sources WHERE bot = $1").bind(bot);
    let Some(source) = store.first(source, |row| row.get("source")).await? else { return Ok(None) };
    let forfeits = sql!(
        "SELECT f.game, f.fault FROM event_forfeits f JOIN games g ON g.id = f.game
        WHERE f.bot = $1 AND g.reason = 'resignation'
        AND f.bot = CASE WHEN g.winner = 'red' THEN g.yellow ELSE g.red END
        ORDER BY g.created_at DESC LIMIT 4"
    );
    let read =
        |row: &Row| Ok(BotForfeit { game: row.get("game")?, fault: from_json(row, "fault")? });
    Ok(Some(HandedInBot { source, forfeits: store.all(forfeits.bind(bot), read).await? }))
}

/// The name and the code of each of an event's handed-in bots, by seed.
pub async fn of_event(store: &Store, event: &EventId) -> Result<Vec<(String, String)>, StoreError> {
    let query = sql!(
        "SELECT e.name, s.source FROM event_entrants e JOIN event_sources s ON s.bot = e.player
        WHERE e.event = $1 ORDER BY e.seed"
    );
    store.all(query.bind(event), |row| Ok((row.get("name")?, row.get("source")?))).await
}

pub struct Data;

impl PlayerData for Data {
    fn tables(&self) -> &[&str] {
        &["event_forfeits", "event_sources"]
    }

    fn erase(&self, player: &PlayerId) -> Vec<Sql> {
        delete(player).into()
    }
}
