//! The task that turns waiting players into games, and wakes their calls.

use std::{collections::HashMap, time::Duration};

use fourline_api::{GameId, Mode, PlayerId, Sides};
use fourline_engine::Level;
use fourline_rules::Shape;
use futures_util::{StreamExt, stream};
use parking_lot::Mutex;
use tokio::{
    sync::Notify,
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;

use super::{
    pairing::{Waiter, pair},
    queue,
};
use crate::{
    features::ranked, games, games::Terms, platform::error::Result, players::ai, site::app::App,
};

/// How often a server with callers looks for what time or another server has changed.
const POLL: Duration = Duration::from_millis(200);
/// Keeps a stream of arrivals from turning into a stream of queries.
const PAUSE: Duration = Duration::from_millis(20);
const STAND_IN: Level = Level::Normal;

/// The calls that are open on this server.
#[derive(Default)]
pub struct Lobby {
    /// For each call, its player and what ends its wait.
    calls: Mutex<HashMap<String, (PlayerId, CancellationToken)>>,
    news: Notify,
}

impl Lobby {
    pub fn open(&self, call: &str, player: &PlayerId, done: CancellationToken) {
        self.calls.lock().insert(call.into(), (player.clone(), done));
        self.wake();
    }

    pub fn close(&self, call: &str) {
        self.calls.lock().remove(call);
    }

    pub fn wake(&self) {
        self.news.notify_one();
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

pub async fn run(app: App) {
    while app.stopping.run_until_cancelled(timeout(POLL, app.lobby.news.notified())).await.is_some()
    {
        if !app.lobby.calls.lock().is_empty() {
            round(&app).await.ok();
            sleep(PAUSE).await;
        }
    }
}

async fn round(app: &App) -> Result<()> {
    let mut waiters = queue::waiters(&app.store).await?;
    app.lobby.drop_leavers(&mut waiters);
    let start = |(first, second)| async move { drop(start_game(app, first, second).await) };
    stream::iter(pair(waiters, app.clock.now())).for_each_concurrent(32, start).await;

    for call in queue::answered_calls(&app.store, &app.clock.server).await? {
        if let Some((_, done)) = app.lobby.calls.lock().get(&call) {
            done.cancel();
        }
    }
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
