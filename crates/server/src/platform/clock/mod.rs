//! Site time: the milliseconds by which all servers measure turns, expiries and outages.
//!
//! It starts at the date, and then keeps a steady pace whatever the date does. Between heartbeats a
//! server counts it on its monotonic clock. At each heartbeat it compares that with the database's
//! date plus a stored offset, and if the date has leapt, it changes the offset.

pub mod heartbeat;
mod leaps;
mod outages;

use std::time::{Duration, Instant, SystemTime};

use parking_lot::Mutex;

use self::leaps::{Own, Shared};
#[cfg(test)]
pub use self::outages::Outage;
pub use self::outages::Outages;
use super::{
    ids,
    store::{Outcome, Row, Store, StoreError, sql},
};

pub const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(1);
pub const DAY_MS: i64 = 24 * 60 * 60 * 1000;

/// A reading of the database's date that took longer than this is too vague to use.
const LONGEST_ROUND_TRIP: Duration = Duration::from_millis(250);

/// Everything about time that a rule may depend on, in site time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub now: i64,
    pub outages: Outages,
    /// Every live server is known to have been working until this time.
    pub confirmed_until: i64,
}

pub struct Clock {
    /// This server's id.
    pub server: String,
    state: Mutex<State>,
    /// The time of the last beat. It is locked for the length of each, so they are stored in order.
    last_beat: tokio::sync::Mutex<i64>,
}

struct State {
    /// Site time was `time` at `instant`.
    time: i64,
    instant: Instant,
    /// When the clock is found to be a little fast, it stands at this time rather than go back.
    not_before: i64,
    /// The stored offset, once it has been read.
    offset: Option<i64>,
    outages: Outages,
    confirmed_until: i64,
}

impl State {
    fn now(&self) -> i64 {
        self.not_before.max(self.time + self.instant.elapsed().as_millis() as i64)
    }
}

/// Epoch milliseconds by this machine, for what people read. Never measure a duration by it.
pub fn date() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_millis() as i64)
}

impl Clock {
    /// Joins the servers of a store. A start is an outage too: it may be a restart.
    pub async fn start(store: &Store) -> Result<Self, StoreError> {
        let state = State {
            time: 0,
            instant: Instant::now(),
            not_before: 0,
            offset: None,
            outages: Outages::default(),
            confirmed_until: 0,
        };
        let clock =
            Self { server: ids::random(), state: state.into(), last_beat: Default::default() };
        let first_use = sql!("UPDATE clock SET offset_ms = 0 WHERE offset_ms IS NULL").required();
        let [outages, servers] = heartbeat::cap_times(store.time().await?.unwrap_or_else(date));
        // A conflict means only that the offset has been set before.
        let (Outcome::Stored | Outcome::Conflict) =
            store.write([first_use, outages, servers]).await?;
        if !store.is_shared() {
            store.must_write([heartbeat::retire_all()]).await?;
        }
        clock.beat(store).await?;
        Ok(clock)
    }

    pub fn now(&self) -> i64 {
        self.state.lock().now()
    }

    pub fn moment(&self) -> Moment {
        let state = self.state.lock();
        Moment {
            now: state.now(),
            outages: state.outages.clone(),
            confirmed_until: state.confirmed_until,
        }
    }

    /// Sets the clock, records that this server works, and learns of outages.
    pub async fn beat(&self, store: &Store) -> Result<(), StoreError> {
        let asked_at = self.now();
        let mut last_beat = self.last_beat.lock().await;
        if *last_beat > asked_at {
            return Ok(());
        }
        while !self.synchronise(store).await?.is_stored() {}
        let now = self.now();
        store.must_write(heartbeat::beat(&self.server, now)).await?;

        let (outages, confirmed_until) = heartbeat::read(store).await?;
        let mut state = self.state.lock();
        if *last_beat > 0 && outages.latest_end() > state.outages.latest_end() {
            tracing::info!(
                "a server has started, stopped or stalled, so movers get a fresh allowance"
            );
        }
        (state.outages, state.confirmed_until, *last_beat) = (outages, confirmed_until, now);
        Ok(())
    }

    pub async fn stop(&self, store: &Store) -> Result<(), StoreError> {
        store.must_write(heartbeat::stop(&self.server, self.now())).await
    }

    /// Conflicts if another server was first to store the offset for a leap.
    async fn synchronise(&self, store: &Store) -> Result<Outcome, StoreError> {
        let query = sql!(
            "SELECT offset_ms, COALESCE((SELECT MAX(beat_at) FROM servers), 0) AS beat,
            (SELECT MAX(ended_at) FROM outage) AS outage FROM clock"
        );
        let read =
            |row: &Row| Ok((row.get("offset_ms")?, i64::max(row.get("beat")?, row.get("outage")?)));
        let (offset, latest) =
            store.first(query, read).await?.ok_or(StoreError::Unreadable("clock"))?;

        let asked = Instant::now();
        let date = store.time().await?.unwrap_or_else(date);
        let own = {
            let state = self.state.lock();
            state.offset.map(|offset| Own { time: state.now(), offset })
        };
        let (instant, round_trip) = (Instant::now(), asked.elapsed());
        if own.is_some() && round_trip > LONGEST_ROUND_TRIP {
            return Ok(Outcome::Stored);
        }
        let shared =
            Shared { time: date + round_trip.as_millis() as i64 / 2 + offset, offset, latest };
        let time = leaps::site_time(shared, own);
        let leap = shared.time - time;
        if leap != 0 {
            let update = sql!("UPDATE clock SET offset_ms = $2 WHERE offset_ms = $1");
            let mut change = vec![update.bind(offset).bind(offset - leap).required()];
            // A laptop that wakes from sleep sees such a leap, and nobody could move meanwhile.
            change.extend((leap > 0 && !store.is_shared()).then(heartbeat::retire_all));
            if !store.write(change).await?.is_stored() {
                return Ok(Outcome::Conflict);
            }
            log_leap(leap, own.is_some());
        }
        let mut state = self.state.lock();
        state.not_before = if own.is_some() { state.now() } else { 0 };
        (state.time, state.instant, state.offset) = (time, instant, Some(offset - leap));
        Ok(Outcome::Stored)
    }
}

fn log_leap(leap_ms: i64, was_running: bool) {
    let seconds = leap_ms / 1000;
    if was_running || leap_ms < 0 {
        tracing::warn!(
            seconds,
            "the date has leapt. Clocks and expiries ignore that, but check the machine's time"
        );
    } else {
        let days = leap_ms / DAY_MS;
        tracing::warn!(
            days,
            "the date is far past the last run, and may be wrong, so nothing expires for that time"
        );
    }
}
