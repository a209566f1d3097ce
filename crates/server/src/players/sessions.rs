//! Tokens. Only their hashes are stored.

use std::time::Duration;

use fourline_api::{Player, PlayerId};

use crate::{
    platform::{
        clock::DAY_MS,
        error::Result,
        http::{cookies, cookies::SetCookie},
        ids,
        store::{Row, Sql, sql},
    },
    site::app::App,
};

pub const COOKIE: &str = "fourline_session";

/// A session ends after this long without use.
const LIFETIME_MS: i64 = 90 * DAY_MS;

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
    let row = row.bind(&ids::hash(&token)).bind(player).bind(expires_at);
    (token, row)
}

/// The player whose session this is. Use pushes its expiry back, at most once a day.
pub async fn find(app: &App, token_hash: &str) -> Result<Option<Player>> {
    let now = app.clock.now();
    let query = sql!(
        "SELECT p.*, s.expires_at FROM sessions s JOIN players p ON p.id = s.player
        WHERE s.token_hash = $1 AND s.expires_at > $2"
    );
    let read = |row: &Row| Ok((super::read(row)?, row.get::<i64>("expires_at")?));
    let Some((player, expires_at)) =
        app.store.first(query.bind(token_hash).bind(now), read).await?
    else {
        return Ok(None);
    };
    if expires_at < now + LIFETIME_MS - DAY_MS {
        let renewal = sql!("UPDATE sessions SET expires_at = $2 WHERE token_hash = $1");
        // A full disk must not lock people out of reading.
        app.store.must_write([renewal.bind(token_hash).bind(now + LIFETIME_MS)]).await.ok();
    }
    Ok(Some(player))
}

pub fn end(token_hash: &str) -> Sql {
    sql!("DELETE FROM sessions WHERE token_hash = $1").bind(token_hash)
}

pub fn end_all(player: &PlayerId) -> Sql {
    end_others(player, "")
}

pub fn end_others(player: &PlayerId, token_hash: &str) -> Sql {
    sql!("DELETE FROM sessions WHERE player = $1 AND token_hash <> $2")
        .bind(player)
        .bind(token_hash)
}

/// The cookie lasts as long as browsers allow, and the store decides when the session ends.
pub fn set_cookie(app: &App, token: &str) -> SetCookie {
    cookies::set(app, COOKIE, token, Duration::from_hours(400 * 24))
}

pub fn clear_cookie(app: &App) -> SetCookie {
    cookies::set(app, COOKIE, "", Duration::ZERO)
}
