//! The task that turns waiting players into games.

use std::{collections::HashMap, sync::Arc, time::Duration};

use fourline_api::{GameId, Mode, PlayerId, Sides};
use fourline_engine::Level;
use fourline_rules::Shape;
use futures_util::{StreamExt, stream};
use parking_lot::Mutex;
use tokio::{sync::Notify, time::timeout};
use tokio_util::sync::CancellationToken;

use super::{
    pairing::{Waiter, pair},
    queue,
};
use crate::{
    features::ranked,
    games::{self, App, Terms},
    platform::error::Result,
    players::ai,
};

/// How often a server with callers looks for what time or another server has changed.
const POLL: Duration = Duration::from_millis(200);
/// Keeps a stream of arrivals from turning into a stream of queries.
pub const PAUSE: Duration = Duration::from_millis(20);
const STAND_IN: Level = Level::Normal;

/// The calls that are open on this server.
#[derive(Default)]
pub struct Lobby {
    /// For each call, its player and a token that is cancelled when its caller hangs up.
    calls: Mutex<HashMap<String, (PlayerId, CancellationToken)>>,
    arrivals: Notify,
}

impl Lobby {
    pub fn open(&self, call: &str, player: &PlayerId, done: CancellationToken) {
        self.calls.lock().insert(call.into(), (player.clone(), done));
        self.arrivals.notify_one();
    }

    pub fn close(&self, call: &str) {
        self.calls.lock().remove(call);
    }

    /// Leaves out those who have just hung up here, though the store does not know it yet.
    fn drop_leavers(&self, waiters: &mut Vec<Waiter>) {
        let calls = self.calls.lock();
        let mut has_left = HashMap::new();
        for (player, done) in calls.values() {
            *has_left.entry(player).or_insert(true) &= done.is_cancelled();
        }
        waiters.retain(|waiter| has_left.get(&waiter.player.id) != Some(&true));
    }
}

/// Waits for an arrival or a moment, and then pairs those who can be paired.
pub async fn run_round(app: App, lobby: Arc<Lobby>) -> Result<()> {
    timeout(POLL, lobby.arrivals.notified()).await.ok();
    if lobby.calls.lock().is_empty() {
        return Ok(());
    }
    let app = &app;
    let mut waiters = queue::waiters(&app.store).await?;
    lobby.drop_leavers(&mut waiters);
    let start = |(first, second)| async move { drop(start_game(app, first, second).await) };
    stream::iter(pair(waiters, app.clock.now())).for_each_concurrent(32, start).await;

    Ok(())
}

/// Does nothing if either has left or been paired meanwhile.
async fn start_game(app: &App, first: Waiter, second: Option<Waiter>) -> Result<()> {
    let claims = [Some(&first), second.as_ref()].into_iter().flatten();
    let claims = |id: &GameId| claims.flat_map(|waiter| queue::claim(waiter, id)).collect();
    let mode = if first.ranked { Mode::Ranked } else { Mode::Random };
    let terms = Terms {
        is_public: true,
        rating_pool: first.ranked.then_some(ranked::POOL),
        ..Terms::online(mode, Shape::STANDARD, Terms::DEFAULT_MOVE_SECONDS)
    };
    let opponent =
        second.as_ref().map_or_else(|| ai::player(STAND_IN), |waiter| waiter.player.clone());
    let players =
        Sides::seen_by(games::random_colour(), Some(first.player.clone()), Some(opponent));
    games::create(app, terms, players, claims).await.map(drop)
}
