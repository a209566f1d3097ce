//! Removes what has expired, and what servers that have gone left behind.

use std::time::Duration;

use super::app::App;
use crate::{
    features::{accounts, bots, lobby},
    games,
    platform::{clock::heartbeat, error::Result, store::sql},
    players::departures,
};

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
    games::presence::remove_stranded(&app.store).await?;
    app.store.must_write([lobby::queue::remove_stranded_calls()]).await?;
    Ok(())
}

pub async fn remove_expired(app: &App) -> Result<()> {
    app.limits.forget_idle();
    let now = app.clock.now();
    heartbeat::remove_old_records(&app.store, now).await?;
    crate::features::study::review_cache::remove_old(&app.store, now).await?;
    app.recent_sessions.clear();
    games::records::remove_dead_invites(&app.store, now).await?;
    app.store
        .must_write([
            accounts::openid::remove_expired(now),
            accounts::throttle::remove_expired(now),
            lobby::queue::remove_old_places(now),
            bots::repeats::remove_old(now),
        ])
        .await?;
    app.store.must_write(bots::offers::remove_expired(now)).await?;
    departures::expire_idle(app).await?;
    Ok(departures::finish_pending(app).await?)
}
