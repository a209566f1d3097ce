//! The one path that every change to a game takes: apply, commit if unchanged, tell the watchers.

use std::{sync::Arc, time::Duration};

use fourline_api::GameId;
use tokio::time::{Instant, sleep, timeout_at};

use super::{App, Event, Game, apply::apply, commit, reading};
use crate::{
    platform::{
        clock::Moment,
        error::{Error, Missing, Result},
        tasks,
    },
    players::{TokenHash, sessions},
};

/// Long enough for a silent server to be declared out.
const TIMEOUT: Duration = Duration::from_secs(6);
const BETWEEN_BEATS: Duration = Duration::from_millis(100);

/// Reads a game from the store, which is the truth.
pub async fn load(app: &App, id: &GameId) -> Result<Arc<Game>> {
    let game =
        Arc::new(reading::find(&app.store, id).await?.ok_or(Error::NotFound(Missing::Game))?);
    app.hub.publish(&game);
    Ok(game)
}

/// Reads a game once it is as wanted, or else as it is at the deadline.
pub async fn load_when(
    app: &App,
    id: &GameId,
    deadline: Instant,
    is_wanted: impl Fn(&Game) -> bool,
) -> Result<Arc<Game>> {
    let mut subscription = app.hub.subscribe(id);
    let game = load(app, id).await?;
    if is_wanted(&game) {
        return Ok(game);
    }
    let news = subscription.updates.wait_for(|live| live.game.as_deref().is_some_and(&is_wanted));
    let news = timeout_at(deadline, app.stopping.run_until_cancelled(news));
    let news = news.await.ok().flatten().and_then(|live| live.ok()?.game.clone());
    match news {
        Some(game) => Ok(game),
        None => load(app, id).await,
    }
}

/// As [`dispatch`], but watchers hear of a commit even if the caller hangs up.
pub async fn dispatch_uncancellable(
    app: &App,
    id: GameId,
    event: Event,
    session: Option<TokenHash>,
) -> Result<Arc<Game>> {
    let shared = app.clone();
    let work = async move { dispatch_as(&shared, &id, event, session.as_ref()).await };
    tasks::uncancellable(&app.tasks, work).await
}

/// Applies an event as of its arrival, and answers once the result is committed.
pub async fn dispatch(app: &App, id: &GameId, event: Event) -> Result<Arc<Game>> {
    dispatch_as(app, id, event, None).await
}

/// The cached game and the session may both be out of date. A commit proves that they were not.
/// Any other answer comes only after both have been read from the store.
pub(super) async fn dispatch_as(
    app: &App,
    id: &GameId,
    event: Event,
    session: Option<&TokenHash>,
) -> Result<Arc<Game>> {
    // The rare steps are boxed, which keeps the future of an ordinary move small.
    let (arrival, give_up) = (app.clock.now(), Instant::now() + TIMEOUT);
    let mut cached = app.hub.cached(id);
    loop {
        let is_fresh = cached.is_none();
        let game = match cached.take() {
            Some(game) => game,
            None => Box::pin(load(app, id)).await?,
        };

        // A time-out or an expiry that came first is stored first.
        let moment = &Moment { now: arrival, ..app.clock.moment() };
        let is_late = game.is_overdue(moment) || game.has_expired(moment);
        let (event, session) = if is_late { (&Event::Tick, None) } else { (&event, session) };
        let answer = match apply(&game, event, moment) {
            Ok(Some(next)) => match commit::update(app, &game, next, event, session).await {
                Ok(Some(next)) if !is_late => return Ok(next),
                Ok(_) => None,
                // A feature may be refusing because of a crossing request, or of a player who has
                // just left.
                Err(refusal) if refusal.status().is_client_error() => {
                    (Box::pin(load(app, id)).await? == game).then_some(Err(refusal))
                }
                Err(error) => return Err(error),
            },
            _ if !is_fresh => None,
            // Whether the mover has lost depends on heartbeats that are not in yet.
            _ if is_late => {
                Box::pin(app.clock.beat(&app.store)).await?;
                if app.clock.moment().confirmed_until < arrival {
                    sleep(BETWEEN_BEATS).await;
                }
                None
            }
            Ok(None) => Some(Ok(game)),
            Err(refusal) => Some(Err(refusal)),
        };
        if let Some(session) = session {
            Box::pin(sessions::confirm(app, session)).await?;
        }
        match answer {
            Some(answer) => return answer,
            None if Instant::now() > give_up => return Err(Error::Busy),
            None => {}
        }
    }
}
