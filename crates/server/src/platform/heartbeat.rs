//! The time that all servers agree on, and the record of their outages.

use std::time::{Duration, SystemTime};

use parking_lot::Mutex;

use super::{
    ids,
    store::{Store, StoreError, sql},
};

pub const INTERVAL: Duration = Duration::from_secs(1);
pub const DAY_MS: i64 = 24 * 60 * 60 * 1000;

/// A server that is silent for this long has had an outage.
const GAP_MS: i64 = 3_000;

/// Everything about time that a rule may depend on, in epoch milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub now: i64,
    /// When the latest outage ended. No turn counts as having begun before it.
    pub outage_end: i64,
    /// Every live server is known to have been working until this time.
    pub confirmed_until: i64,
}

pub struct Heartbeat {
    pub server: String,
    known: Mutex<Known>,
    /// The time of the last beat. It is locked for the length of each, so they are stored in order.
    last_beat: tokio::sync::Mutex<i64>,
}

#[derive(Clone, Copy, Default)]
struct Known {
    /// How far the database's clock is ahead of this machine's.
    offset: i64,
    outage_end: i64,
    confirmed_until: i64,
}

impl Heartbeat {
    /// Joins the servers of a store. A start is an outage too: it may be a restart.
    pub async fn start(store: &Store) -> Result<Self, StoreError> {
        let heartbeat =
            Self { server: ids::random(), known: Mutex::default(), last_beat: Default::default() };
        if !store.is_shared() {
            store.must_write([sql!("UPDATE servers SET live = 0")]).await?;
        }
        heartbeat.beat(store).await?;
        Ok(heartbeat)
    }

    pub fn now(&self) -> i64 {
        self.moment().now
    }

    pub fn moment(&self) -> Moment {
        let Known { offset, outage_end, confirmed_until } = *self.known.lock();
        Moment { now: local_time() + offset, outage_end, confirmed_until }
    }

    /// Records that this server works, and an outage if it or another has been silent.
    pub async fn beat(&self, store: &Store) -> Result<(), StoreError> {
        let asked_at = self.now();
        let mut last_beat = self.last_beat.lock().await;
        if (asked_at + 1..=self.now()).contains(&last_beat) {
            return Ok(());
        }
        self.set_clock(store).await?;
        let now = self.now();
        let outage = sql!(
            "UPDATE outage SET ended_at = $1 WHERE ended_at < $1 AND (
                EXISTS (SELECT 1 FROM servers WHERE live = 1 AND beat_at < $2)
                OR NOT EXISTS (SELECT 1 FROM servers WHERE live = 1 AND id = $3))"
        );
        let beat = sql!(
            "INSERT INTO servers (id, beat_at, live) VALUES ($1, $2, 1)
            ON CONFLICT (id) DO UPDATE SET beat_at = $2, live = 1"
        );
        // Only those for whom the outage above was recorded, even if another server's clock or
        // commit comes between the two statements.
        let retire = sql!(
            "UPDATE servers SET live = 0 WHERE live = 1 AND beat_at < $1
            AND beat_at < (SELECT ended_at FROM outage)"
        );
        store
            .must_write([
                outage.bind(now).bind(now - GAP_MS).bind(&self.server),
                beat.bind(&self.server).bind(now),
                retire.bind(now - GAP_MS),
            ])
            .await?;

        let state = sql!(
            "SELECT ended_at,
            COALESCE((SELECT MIN(beat_at) FROM servers WHERE live = 1), 0) AS confirmed_until FROM outage"
        );
        let state = store
            .first(state, |row| Ok((row.get("ended_at")?, row.get("confirmed_until")?)))
            .await?;
        let known = &mut *self.known.lock();
        let before = *known;
        (known.outage_end, known.confirmed_until) =
            state.ok_or(StoreError::Unreadable("outage"))?;
        if before.confirmed_until > 0 && known.outage_end > before.outage_end {
            tracing::info!(
                "a server has started, stopped or stalled, so every mover has a full allowance again"
            );
        }
        *last_beat = now;
        Ok(())
    }

    /// Leaves the servers of a store, giving those who were connected here time to move over.
    pub async fn stop(&self, store: &Store) -> Result<(), StoreError> {
        let outage = sql!("UPDATE outage SET ended_at = $1 WHERE ended_at < $1").bind(self.now());
        let retire = sql!("UPDATE servers SET live = 0 WHERE id = $1").bind(&self.server);
        store.must_write([outage, retire]).await
    }

    async fn set_clock(&self, store: &Store) -> Result<(), StoreError> {
        const TRUSTED_ROUND_TRIP_MS: i64 = 250;
        let before = local_time();
        if let Some(time) = store.time().await? {
            let (after, known) = (local_time(), &mut *self.known.lock());
            if after - before < TRUSTED_ROUND_TRIP_MS || known.confirmed_until == 0 {
                known.offset = time - before.midpoint(after);
            }
        }
        Ok(())
    }
}

fn local_time() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_millis() as i64)
}
