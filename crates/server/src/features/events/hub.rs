//! This server's newest copy of each event that is in use here. It is only a cache: a reader first
//! asks the store for the version.

use std::{
    collections::HashMap,
    slice,
    sync::Arc,
    time::{Duration, Instant},
};

use fourline_api::EventId;
use futures_util::{StreamExt, stream};
use parking_lot::Mutex;
use tokio::{sync::watch, time::timeout};

use super::{apply::Command, dispatch, event::Event, records, view::Snapshot};
use crate::{
    games::{App, LONG_POLL},
    platform::error::{Error, Missing, Result},
};

pub const SWEEP_INTERVAL: Duration = Duration::from_millis(200);
/// How long a copy is kept after its last use.
const KEPT_FOR: Duration = Duration::from_secs(30);
const SETTLED_AT_ONCE: usize = 16;

#[derive(Default)]
pub struct Hub(Mutex<HashMap<EventId, (Arc<Slot>, Instant)>>);

#[derive(Default)]
struct Slot {
    /// Makes a whole room's changes take turns, where they would otherwise conflict and try again.
    /// It also lets one reader load a new version for all.
    turn: tokio::sync::Mutex<()>,
    /// `None` before the first read, and once the event has gone.
    newest: watch::Sender<Option<Arc<Snapshot>>>,
}

impl Slot {
    fn at_least(&self, version: i64) -> Option<Arc<Snapshot>> {
        self.newest.borrow().clone().filter(|snapshot| snapshot.event.version >= version)
    }

    fn publish(&self, event: Event) -> Arc<Snapshot> {
        let snapshot = Arc::new(Snapshot::new(event));
        self.newest.send_replace(Some(snapshot.clone()));
        snapshot
    }
}

impl Hub {
    fn slot(&self, id: &EventId) -> Arc<Slot> {
        let mut slots = self.0.lock();
        let (slot, used_at) = slots.entry(id.clone()).or_insert((Arc::default(), Instant::now()));
        *used_at = Instant::now();
        slot.clone()
    }

    /// The event, with the result of every game that has ended.
    pub async fn read(&self, app: &App, id: &EventId) -> Result<Arc<Snapshot>> {
        let stored = records::versions(&app.store, slice::from_ref(id)).await?.pop();
        let (_, version) = stored.ok_or(Error::NotFound(Missing::Event))?;
        let slot = self.slot(id);
        if let Some(snapshot) = slot.at_least(version) {
            return Ok(snapshot);
        }
        let _turn = slot.turn.lock().await;
        if let Some(snapshot) = slot.at_least(version) {
            return Ok(snapshot);
        }
        match dispatch::dispatch(app, id, &Command::Tick).await {
            Ok(event) => Ok(slot.publish(event)),
            // A full disk must not keep people from reading what is stored.
            Err(Error::DiskFault) => Ok(Snapshot::new(dispatch::load(app, id).await?.event).into()),
            Err(error) => Err(error),
        }
    }

    /// The event once its version is later than `after`, or as it is at the end of a long poll.
    pub async fn read_after(&self, app: &App, id: &EventId, after: i64) -> Result<Arc<Snapshot>> {
        if let Some(later) = Some(self.read(app, id).await?).filter(|now| now.event.version > after)
        {
            return Ok(later);
        }
        let slot = self.slot(id);
        let mut updates = slot.newest.subscribe();
        let is_later = |newest: &Option<Arc<Snapshot>>| {
            newest.as_ref().is_none_or(|snapshot| snapshot.event.version > after)
        };
        let news = app.stopping.run_until_cancelled(updates.wait_for(is_later));
        let news =
            timeout(LONG_POLL, news).await.ok().flatten().and_then(|newest| newest.ok()?.clone());
        match news {
            Some(snapshot) => Ok(snapshot),
            None => self.read(app, id).await,
        }
    }

    pub async fn change(
        &self,
        app: &App,
        id: &EventId,
        command: &Command,
    ) -> Result<Arc<Snapshot>> {
        let slot = self.slot(id);
        let _turn = slot.turn.lock().await;
        Ok(slot.publish(dispatch::dispatch(app, id, command).await?))
    }

    pub async fn delete(&self, app: &App, id: &EventId) -> Result<()> {
        let slot = self.slot(id);
        let _turn = slot.turn.lock().await;
        dispatch::delete(app, id).await?;
        slot.newest.send_replace(None);
        Ok(())
    }

    /// Does the work that has come due in any event. Every server does this.
    pub async fn sweep(&self, app: &App) -> Result<()> {
        let settle = |id| async move {
            let settled = match self.change(app, &id, &Command::Tick).await {
                Ok(now) if now.event.expiry() <= app.clock.now() => self.delete(app, &id).await,
                other => other.map(drop),
            };
            match settled {
                Ok(()) | Err(Error::NotFound(_)) => {}
                Err(error) => tracing::warn!(%error, "an event that is due could not be settled"),
            }
        };
        let due = records::due(&app.store, app.clock.now()).await?;
        stream::iter(due).for_each_concurrent(SETTLED_AT_ONCE, settle).await;
        Ok(())
    }

    /// Catches this server's watchers up with what others have stored, and drops unused copies.
    pub async fn resync(&self, app: &App) -> Result<()> {
        let watched: Vec<_> = {
            let mut slots = self.0.lock();
            slots.retain(|_, (slot, at)| Arc::strong_count(slot) > 1 || at.elapsed() < KEPT_FOR);
            let watched = slots.iter().filter(|(_, (slot, _))| slot.newest.receiver_count() > 0);
            watched.map(|(id, _)| id.clone()).collect()
        };
        for ids in watched.chunks(500) {
            let versions: HashMap<_, _> =
                records::versions(&app.store, ids).await?.into_iter().collect();
            for id in ids {
                match (versions.get(id), self.slot(id)) {
                    (None, slot) => drop(slot.newest.send_replace(None)),
                    (Some(&version), slot) if slot.at_least(version).is_none() => {
                        // After a failure, the next round tries again.
                        self.read(app, id).await.ok();
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }
}
