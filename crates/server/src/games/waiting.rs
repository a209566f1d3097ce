//! Waiting to be paired into a game, for people in the queue and for bots alike.

use std::{collections::HashMap, time::Duration};

use fourline_api::PlayerId;
use parking_lot::Mutex;
use tokio::{
    sync::watch,
    time::{Instant, timeout_at},
};
use tokio_util::sync::CancellationToken;

use crate::platform::error::Result;

/// How long a waiting request lasts before its caller must ask again.
pub const LONG_POLL: Duration = Duration::from_secs(25);
/// How often a request looks even if nothing wakes it, since a notice may be lost.
const POLL_INTERVAL: Duration = Duration::from_secs(1);

/// The players who have a request waiting on this server.
#[derive(Default)]
pub struct Waiting(Mutex<HashMap<PlayerId, watch::Sender<()>>>);

/// One waiting request, which is removed on drop.
struct Registration<'a> {
    waiting: &'a Waiting,
    player: &'a PlayerId,
    wakeups: watch::Receiver<()>,
}

impl Waiting {
    /// Makes a player's requests look again. The start or end of an online game does this.
    pub fn wake(&self, player: &PlayerId) {
        self.0.lock().get(player).inspect(|requests| requests.send_replace(()));
    }

    /// Calls `look` until it finds something, the deadline passes, or `stop` is cancelled.
    pub async fn until<T, F: Future<Output = Result<Option<T>>>>(
        &self,
        player: &PlayerId,
        deadline: Instant,
        stop: &CancellationToken,
        look: impl Fn() -> F,
    ) -> Result<Option<T>> {
        let wakeups = self.0.lock().entry(player.clone()).or_default().subscribe();
        let mut request = Registration { waiting: self, player, wakeups };
        loop {
            let found = look().await?;
            if found.is_some() || Instant::now() >= deadline {
                return Ok(found);
            }
            let wakeup =
                timeout_at(deadline.min(Instant::now() + POLL_INTERVAL), request.wakeups.changed());
            if stop.run_until_cancelled(wakeup).await.is_none() {
                return Ok(None);
            }
        }
    }
}

impl Drop for Registration<'_> {
    fn drop(&mut self) {
        // The receiver must go while the lock is held, or two last requests could count each other.
        let mut players = self.waiting.0.lock();
        self.wakeups = watch::channel(()).1;
        if players.get(self.player).is_some_and(watch::Sender::is_closed) {
            players.remove(self.player);
        }
    }
}
