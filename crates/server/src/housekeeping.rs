//! Removes what has expired, and what servers that have gone left behind.

use std::time::Duration;

use crate::{app::App, error::Result, heartbeat::DAY_MS, store::sql};

pub const INTERVAL: Duration = Duration::from_secs(5);
pub const SLOW_INTERVAL: Duration = Duration::from_secs(10 * 60);

/// How long players get to reconnect after an outage before they count as having left.
const RECONNECTION_MS: i64 = 5_000;

/// A server that turns out to be alive writes its rows again, as it sees the outage too.
pub async fn forget_dead_servers(app: &App) -> Result<()> {
    let moment = app.heartbeat.moment();
    let is_any = sql("SELECT id FROM servers WHERE live = 0 LIMIT 1");
    if moment.now < moment.outage_end + RECONNECTION_MS || app.store.rows(is_any).await?.is_empty()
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
        "DELETE FROM servers WHERE live = 0",
    ];
    app.store.write(statements.map(sql)).await?;
    Ok(())
}

pub async fn remove_expired(app: &App) -> Result<()> {
    app.limits.forget_idle();
    let now = app.heartbeat.now();
    for (statement, time) in [
        ("DELETE FROM sessions WHERE expires_at < $1", now),
        ("DELETE FROM sign_ins WHERE expires_at < $1", now),
        ("DELETE FROM password_attempts WHERE expires_at < $1", now),
        ("DELETE FROM queue WHERE seen_at < $1", now - DAY_MS),
        (
            "DELETE FROM offers WHERE expires_at < $1 AND (resident = 1 OR game IS NULL)",
            now - 60_000,
        ),
        ("DELETE FROM offers WHERE expires_at < $1", now - DAY_MS),
    ] {
        app.store.write([sql(statement).bind(time)]).await?;
    }
    Ok(())
}
