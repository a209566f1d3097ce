//! Tokens. Only their hashes are stored.

use std::{collections::HashMap, time::Duration};

use fourline_api::{Player, PlayerId};
use parking_lot::Mutex;

use super::{PlayerChange, PlayerData, Players};
use crate::platform::{
    Platform,
    clock::DAY_MS,
    error::{Error, Result},
    http::cookies::{self, SetCookie},
    ids,
    store::{Row, Sql, Store, StoreError, sql},
};

pub const COOKIE: &str = "fourline_session";

/// A session ends after this long without use.
const LIFETIME_MS: i64 = 90 * DAY_MS;

/// An account that signs in more often than this loses its least used sessions.
const SESSIONS_A_PLAYER: i64 = 1_000;

/// What is stored in place of a token.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct TokenHash(String);

impl TokenHash {
    pub fn of(token: &str) -> Self {
        Self(ids::hash(token))
    }
}

impl AsRef<str> for TokenHash {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

/// Whose each lately used session was. Any of them may have ended since.
#[derive(Default)]
pub struct RecentSessions(Mutex<HashMap<TokenHash, PlayerId>>);

impl RecentSessions {
    pub fn player(&self, session: &TokenHash) -> Option<PlayerId> {
        self.0.lock().get(session).cloned()
    }

    pub fn clear(&self) {
        *self.0.lock() = HashMap::new();
    }
}

pub struct Found {
    pub player: Player,
    pub was_renewed: bool,
}

/// A new token, and the statement that stores it.
pub fn start(player: &PlayerId, now: i64) -> (String, Sql) {
    start_until(player, now + LIFETIME_MS)
}

/// The same for a bot, whose token lasts until it is replaced.
pub fn start_lasting(bot: &PlayerId) -> (String, Sql) {
    start_until(bot, i64::MAX)
}

fn start_until(player: &PlayerId, expires_at: i64) -> (String, Sql) {
    let token = ids::token();
    let row = sql!("INSERT INTO sessions (token_hash, player, expires_at) VALUES ($1, $2, $3)");
    let row = row.bind(&TokenHash::of(&token)).bind(player).bind(expires_at);
    (token, row)
}

/// The player whose session this is. Use pushes its expiry back, at most once a day.
pub async fn find(players: &Players, token_hash: &TokenHash) -> Result<Option<Found>> {
    let now = players.clock.now();
    let query = sql!(
        "SELECT p.*, s.expires_at FROM sessions s JOIN players p ON p.id = s.player
        WHERE s.token_hash = $1 AND s.expires_at > $2"
    );
    let read = |row: &Row| Ok((super::read(row)?, row.get::<i64>("expires_at")?));
    let Some((player, expires_at)) =
        players.store.first(query.bind(token_hash).bind(now), read).await?
    else {
        // Otherwise its holder could go on using up the player's limits.
        players.recent_sessions.0.lock().remove(token_hash);
        return Ok(None);
    };
    players.recent_sessions.0.lock().insert(token_hash.clone(), player.id.clone());
    let was_renewed = expires_at < now + LIFETIME_MS - DAY_MS;
    if was_renewed {
        let renewal = sql!("UPDATE sessions SET expires_at = $2 WHERE token_hash = $1");
        // A full disk must not lock people out of reading.
        players.store.must_write([renewal.bind(token_hash).bind(now + LIFETIME_MS)]).await.ok();
    }
    Ok(Some(Found { player, was_renewed }))
}

/// The player whose session this is, or a refusal if it has ended.
pub async fn confirm(players: &Players, token_hash: &TokenHash) -> Result<Player> {
    Ok(find(players, token_hash).await?.ok_or(Error::Unauthorized)?.player)
}

pub fn end_surplus(player: &PlayerId) -> Sql {
    let delete = sql!(
        "DELETE FROM sessions WHERE player = $1 AND token_hash NOT IN
        (SELECT token_hash FROM sessions WHERE player = $1 ORDER BY expires_at DESC LIMIT $2)"
    );
    delete.bind(player).bind(SESSIONS_A_PLAYER)
}

pub fn end(token_hash: &TokenHash) -> Sql {
    sql!("DELETE FROM sessions WHERE token_hash = $1").bind(token_hash)
}

pub fn end_all(player: &PlayerId) -> Sql {
    sql!("DELETE FROM sessions WHERE player = $1").bind(player)
}

pub fn end_others(player: &PlayerId, token_hash: &TokenHash) -> Sql {
    sql!("DELETE FROM sessions WHERE player = $1 AND token_hash <> $2")
        .bind(player)
        .bind(token_hash)
}

/// The cookie lasts as long as browsers allow, and the store decides when the session ends.
pub fn set_cookie(platform: &Platform, token: &str) -> SetCookie {
    cookies::set(platform, COOKIE, token, Duration::from_hours(400 * 24))
}

pub fn clear_cookie(platform: &Platform) -> SetCookie {
    cookies::set(platform, COOKIE, "", Duration::ZERO)
}

/// A few of the players who have a session that has expired.
pub async fn some_idle_players(store: &Store, now: i64) -> Result<Vec<PlayerId>, StoreError> {
    let query = sql!(
        "SELECT DISTINCT player FROM (SELECT player FROM sessions WHERE expires_at < $1
        LIMIT 50) idle"
    );
    store.all(query.bind(now), |row| row.get("player")).await
}

pub fn end_expired(player: &PlayerId, now: i64) -> Sql {
    sql!("DELETE FROM sessions WHERE player = $1 AND expires_at < $2").bind(player).bind(now)
}

pub struct Data;

impl PlayerData for Data {
    fn tables(&self) -> &[&str] {
        &["sessions"]
    }

    fn statements(&self, player: &PlayerId, change: PlayerChange) -> Vec<Sql> {
        match change {
            PlayerChange::Ban | PlayerChange::Merge { .. } | PlayerChange::Erase => {
                vec![end_all(player)]
            }
            _ => Vec::new(),
        }
    }
}
