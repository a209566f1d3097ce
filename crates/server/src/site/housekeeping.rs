//! Removes what has expired, and what servers that have gone left behind.

use super::app::App;
use crate::platform::clock::DAY_MS;
use crate::platform::clock::heartbeat;
use crate::platform::error::Result;
use crate::platform::store::Sql;
use crate::platform::store::sql;
use fourline_api::PlayerId;
use std::time::Duration;

pub const INTERVAL: Duration = Duration::from_secs(5);
pub const SLOW_INTERVAL: Duration = Duration::from_secs(10 * 60);

/// How long players get to reconnect after an outage before they count as having left.
const RECONNECTION_MS: i64 = 5_000;

/// A server that turns out to be alive writes its rows again, as it sees the outage too.
pub async fn forget_dead_servers(app: &App) -> Result<()> {
    let moment = app.clock.moment();
    let is_any = sql!("SELECT id FROM servers WHERE live = 0 LIMIT 1");
    if moment.now < moment.outages.latest_end() + RECONNECTION_MS
        || app.store.rows(is_any).await?.is_empty()
    {
        return Ok(());
    }
    let statements = [
        "UPDATE games SET rematch_offer = NULL, version = version + 1
        WHERE id IN (SELECT game FROM presence WHERE server NOT IN (SELECT id FROM servers WHERE live = 1))
        AND (SELECT MAX(COALESCE(s.live, 0)) FROM presence p LEFT JOIN servers s ON s.id = p.server
            WHERE p.game = games.id AND p.colour = games.rematch_offer) = 0",
        "DELETE FROM presence WHERE server NOT IN (SELECT id FROM servers WHERE live = 1)",
        "DELETE FROM queue_calls WHERE server NOT IN (SELECT id FROM servers WHERE live = 1)",

    ];
    app.store.must_write(statements.map(sql)).await?;
    Ok(())
}

pub async fn remove_expired(app: &App) -> Result<()> {
    app.limits.forget_idle();
    let now = app.clock.now();
    heartbeat::remove_old_records(&app.store, now).await?;
    crate::features::study::review_cache::remove_old(&app.store, now).await?;
    for (statement, time) in [
        (
            "DELETE FROM games WHERE status = 'cancelled' AND turn_started_at < $1 AND (red IS NULL OR yellow IS NULL)",
            now - 7 * DAY_MS,
        ),
        ("DELETE FROM sign_ins WHERE expires_at < $1", now),
        ("DELETE FROM password_attempts WHERE expires_at < $1", now),
        ("DELETE FROM queue WHERE seen_at < $1", now - DAY_MS),
        (
            "DELETE FROM offers WHERE expires_at < $1 AND (resident = 1 OR game IS NULL)",
            now - 60_000,
        ),
        ("DELETE FROM offers WHERE expires_at < $1", now - DAY_MS),
    ] {
        app.store.must_write([sql(statement).bind(time)]).await?;
    }
    while !app.stopping.is_cancelled() && end_idle_sessions(app, now).await? {}
    Ok(())
}

/// A few at a time, so that no move waits behind it. Tells whether there were any.
async fn end_idle_sessions(app: &App, now: i64) -> Result<bool> {
    let query = sql!(
        "SELECT DISTINCT player FROM (SELECT player FROM sessions WHERE expires_at < $1 LIMIT 50) idle",
    );
    let players: Vec<PlayerId> = app.store.all(query.bind(now), |row| row.get("player")).await?;
    let change = players.iter().flat_map(|player| {
        let end = sql!("DELETE FROM sessions WHERE player = $1 AND expires_at < $2");
        [end.bind(player).bind(now)].into_iter().chain(forget_guest(player))
    });
    Ok(!players.is_empty() && app.store.write(change.collect::<Vec<_>>()).await?.is_stored())
}

/// A guest with no session can never come back. This removes the games that were theirs alone, and
/// the guest too unless an opponent has a game with them. It does nothing to anyone else.
pub fn forget_guest(player: &PlayerId) -> [Sql; 3] {
    const GONE: &str = "(SELECT id FROM players WHERE id = $1 AND kind = 'guest'
        AND NOT EXISTS (SELECT 1 FROM sessions WHERE player = $1))";
    [
        format!("DELETE FROM games WHERE red = {GONE} AND (mode IN ('ai', 'local') OR yellow IS NULL)"),
        format!("DELETE FROM games WHERE yellow = {GONE} AND (mode IN ('ai', 'local') OR red IS NULL)"),
        format!(
            "DELETE FROM players WHERE id = {GONE} AND NOT EXISTS (SELECT 1 FROM games WHERE red = $1)
            AND NOT EXISTS (SELECT 1 FROM games WHERE yellow = $1)"
        ),
    ]
    .map(|statement| sql(statement).bind(player))
}
