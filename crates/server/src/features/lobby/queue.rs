//! The queue's rows: a place for each player, and a call for each request that is open.

use fourline_api::{GameId, PlayerId, QueueRequest};

use super::pairing::Waiter;
use crate::{
    games::App,
    platform::{
        clock::DAY_MS,
        store::{Row, Sql, Store, StoreError, sql},
    },
    players::{self, PlayerChange, PlayerData},
};

/// How long a place lasts between two calls.
const GRACE_MS: i64 = 5_000;

/// True of a row of `queue` whose player is on the line.
macro_rules! has_open_call {
    () => {
        "EXISTS (SELECT 1 FROM queue_calls c JOIN servers s ON s.id = c.server
            WHERE c.player = queue.player AND s.live = 1)"
    };
}

/// Takes a place, or keeps one. It conflicts if the player has been paired since `last_game`.
pub fn enter(
    app: &App,
    call: &str,
    player: &PlayerId,
    request: QueueRequest,
    last_game: Option<&GameId>,
) -> [Sql; 3] {
    let place = sql!(concat!(
        "INSERT INTO queue (player, ranked, people_only, joined_at, seen_at)
        VALUES ($1, $2, $3, $4, $4)
        ON CONFLICT (player) DO UPDATE SET ranked = $2, people_only = $3, seen_at = $4, game = NULL,
            joined_at = CASE WHEN queue.game IS NULL AND queue.ranked = $2
                AND (queue.seen_at >= $5 OR ",
        has_open_call!(),
        ") THEN queue.joined_at ELSE $4 END
        WHERE queue.game IS NULL OR queue.game = $6"
    ));
    let now = app.clock.now();
    let place = place.bind(player).bind(request.ranked).bind(request.people_only);
    let row = sql!("INSERT INTO queue_calls (id, player, server) VALUES ($1, $2, $3)");
    [
        players::records::lock_active(player),
        place.bind(now).bind(now - GRACE_MS).bind(last_game).required(),
        row.bind(call).bind(player).bind(&app.clock.server),
    ]
}

/// Touches the place first, as a pairing does, so that the two cannot overlap.
pub fn hang_up(call: &str, player: &PlayerId, now: i64) -> [Sql; 2] {
    [
        sql!("UPDATE queue SET seen_at = $2 WHERE player = $1").bind(player).bind(now),
        sql!("DELETE FROM queue_calls WHERE id = $1").bind(call),
    ]
}

pub fn leave(player: &PlayerId) -> Sql {
    sql!("DELETE FROM queue WHERE player = $1 AND game IS NULL").bind(player)
}

/// Gives a waiter's place to a game. It conflicts unless they are still waiting, and for that.
pub fn claim(waiter: &Waiter, game: &GameId) -> [Sql; 2] {
    // PostgreSQL sees a call that ended while it waited for the row only in a later statement.
    let lock = sql!("UPDATE queue SET seen_at = seen_at WHERE player = $1").bind(&waiter.player.id);
    let claim = sql!(concat!(
        "UPDATE queue SET game = $2
        WHERE player = $1 AND game IS NULL AND ranked = $3 AND people_only = $4 AND ",
        has_open_call!()
    ));
    [
        lock,
        claim
            .bind(&waiter.player.id)
            .bind(game)
            .bind(waiter.ranked)
            .bind(waiter.people_only)
            .required(),
    ]
}

/// The game that a player was last paired into.
pub async fn last_game(store: &Store, player: &PlayerId) -> Result<Option<GameId>, StoreError> {
    let query = sql!("SELECT game FROM queue WHERE player = $1").bind(player);
    Ok(store.first(query, |row| row.get("game")).await?.flatten())
}

/// Those who can be paired now, longest-waiting first.
pub async fn waiters(store: &Store) -> Result<Vec<Waiter>, StoreError> {
    let query = sql!(
        "SELECT p.id, p.name, p.kind, p.rating, q.ranked, q.people_only, q.joined_at
        FROM queue q JOIN players p ON p.id = q.player
        WHERE q.player IN (
            SELECT c.player FROM queue_calls c JOIN servers s ON s.id = c.server WHERE s.live = 1)
        AND q.game IS NULL
        AND (q.ranked = 0 OR NOT EXISTS (SELECT 1 FROM ranked_seats WHERE player = q.player))
        ORDER BY q.joined_at LIMIT 2000"
    );
    let read = |row: &Row| {
        Ok(Waiter {
            player: players::read(row)?,
            ranked: row.flag("ranked")?,
            people_only: row.flag("people_only")?,
            joined_at: row.get("joined_at")?,
        })
    };
    store.all(query, read).await
}

/// Whether a player has a place, and has not been paired.
pub async fn is_waiting(store: &Store, player: &PlayerId) -> Result<bool, StoreError> {
    let query = sql!("SELECT player FROM queue WHERE player = $1 AND game IS NULL").bind(player);
    Ok(!store.rows(query).await?.is_empty())
}

pub struct Data;

impl PlayerData for Data {
    fn tables(&self) -> &[&str] {
        &["queue", "queue_calls"]
    }

    fn statements(&self, player: &PlayerId, change: PlayerChange) -> Vec<Sql> {
        // An open call removes its own row, once it sees that its place has gone.
        match change {
            PlayerChange::Ban | PlayerChange::Merge { .. } | PlayerChange::Erase => {
                vec![sql!("DELETE FROM queue WHERE player = $1").bind(player)]
            }
            _ => Vec::new(),
        }
    }
}

pub fn remove_old_places(now: i64) -> Sql {
    sql!("DELETE FROM queue WHERE seen_at < $1").bind(now - DAY_MS)
}

pub fn remove_stranded_calls() -> Sql {
    sql!("DELETE FROM queue_calls WHERE server NOT IN (SELECT id FROM servers WHERE live = 1)")
}
