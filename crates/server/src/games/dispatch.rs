//! The one path that every change to a game takes: apply, commit if unchanged, tell the watchers.

use std::{sync::Arc, time::Duration};

use fourline_api::{GameId, Mode};
use tokio::time::{Instant, sleep, timeout_at};

use super::{Event, Game, ai_replies, apply::apply, records};
use crate::{
    features::{bots, ranked},
    platform::{
        bus::Notice,
        clock,
        clock::Moment,
        error::{Error, Missing, Result},
        store::Sql,
    },
    site::app::App,
};

/// Long enough for a silent server to be declared out.
const TIMEOUT: Duration = Duration::from_secs(6);
const BETWEEN_BEATS: Duration = Duration::from_millis(100);

/// Reads a game from the store, which is the truth.
pub async fn load(app: &App, id: &GameId) -> Result<Arc<Game>> {
    let game =
        Arc::new(records::find(&app.store, id).await?.ok_or(Error::NotFound(Missing::Game))?);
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

/// Stores a new game together with `claims`, unless one of them conflicts.
pub async fn create(app: &App, game: Game, mut claims: Vec<Sql>) -> Result<Option<Arc<Game>>> {
    check_room_for_reply(app, &game)?;
    claims.extend(opening(&game));
    Ok(app.store.write(claims).await?.is_stored().then(|| announce(app, game)))
}

fn check_room_for_reply(app: &App, game: &Game) -> Result<()> {
    if app.limits.enforced { app.replies.check_room(game) } else { Ok(()) }
}

fn opening(game: &Game) -> impl Iterator<Item = Sql> {
    let seats = (game.mode == Mode::Ranked).then(|| ranked::take_seats(game));
    let number = (game.mode == Mode::Bot).then(|| bots::assign_number(&game.id));
    [records::insert(game)].into_iter().chain(seats).chain(number.into_iter().flatten())
}

/// Dispatches in a task of its own, so that watchers hear of a commit even if the caller hangs up.
pub async fn dispatch_detached(app: &App, id: GameId, event: Event) -> Result<Arc<Game>> {
    let shared = app.clone();
    let task = app.tasks.spawn(async move { dispatch(&shared, &id, event).await });
    task.await.map_err(|_| Error::Busy)?
}

/// Applies an event as of its arrival, and answers once the result is committed.
pub async fn dispatch(app: &App, id: &GameId, event: Event) -> Result<Arc<Game>> {
    let (arrival, give_up) = (app.clock.now(), Instant::now() + TIMEOUT);
    let mut cached = app.hub.cached(id);
    loop {
        let is_fresh = cached.is_none();
        let game = match cached.take() {
            Some(game) => game,
            None => load(app, id).await?,
        };

        // A time-out or an expiry that came first is stored first.
        let moment = &Moment { now: arrival, ..app.clock.moment() };
        let is_late = game.is_overdue(moment) || game.has_expired(moment);
        match apply(&game, if is_late { &Event::Tick } else { &event }, moment) {
            Ok(Some(next)) => match commit(app, &game, next).await? {
                Some(next) if !is_late => return Ok(next),
                _ => {}
            },
            // A commit proves that the cache was current. Nothing else does.
            _ if !is_fresh => {}
            // Whether the mover has lost depends on heartbeats that are not in yet.
            _ if is_late => {
                app.clock.beat(&app.store).await?;
                if app.clock.moment().confirmed_until < arrival {
                    sleep(BETWEEN_BEATS).await;
                }
            }
            Ok(None) => return Ok(game),
            Err(refusal) => return Err(refusal),
        }
        if Instant::now() > give_up {
            return Err(Error::Busy);
        }
    }
}

/// `None` means that the game changed in the meantime.
async fn commit(app: &App, before: &Game, mut game: Game) -> Result<Option<Arc<Game>>> {
    let mut change = Vec::new();
    if game.mode == Mode::Ranked && game.status != before.status {
        change = ranked::elo::rate(app, &mut game).await?;
        change.push(ranked::free_seats(&game));
    } else if game.mode == Mode::Bot && game.status != before.status {
        change = bots::ladder::rate(app, &mut game).await?;
    }
    change.insert(0, records::update(before, &game));

    let successor =
        game.successor(app.clock.now(), clock::date()).filter(|_| before.rematch.is_none());
    if let Some(successor) = &successor {
        if game.mode == Mode::Ranked && !may_play_ranked_again(app, before).await? {
            return Ok(None);
        }
        change.extend(opening(successor));
    }
    check_room_for_reply(app, successor.as_ref().unwrap_or(&game))?;
    let started = Instant::now();
    if !app.store.write(change).await?.is_stored() {
        return Ok(None);
    }
    metrics::histogram!("fourline_commit_seconds").record(started.elapsed());
    if let Some(successor) = successor {
        announce(app, successor);
    }
    Ok(Some(announce(app, game)))
}

/// `false` means that the game has changed: a crossing request may have made the rematch already.
async fn may_play_ranked_again(app: &App, game: &Game) -> Result<bool> {
    for player in [&game.players.red, &game.players.yellow].into_iter().flatten() {
        if let Err(refusal) = ranked::check_eligible(app, player).await {
            let is_current = load(app, &game.id).await?.version == game.version;
            return if is_current { Err(refusal) } else { Ok(false) };
        }
    }
    Ok(true)
}

fn announce(app: &App, game: Game) -> Arc<Game> {
    let game = Arc::new(game);
    app.hub.publish(&game);
    app.bus.publish(|| Notice::Game(game.id.clone(), game.version));
    app.bell.ring(&game);
    ai_replies::start(app, &game);
    game
}

/// Brings the watchers of these games up to date.
pub async fn reload(app: &App, ids: &[GameId]) -> Result<()> {
    for ids in ids.chunks(500) {
        for game in records::find_all(&app.store, ids).await? {
            app.hub.publish(&Arc::new(game));
        }
    }
    Ok(())
}

/// Catches watchers up with any change whose announcement was lost.
pub async fn resync(app: &App) -> Result<()> {
    for ids in app.hub.watched().chunks(500) {
        let versions = records::versions(&app.store, ids).await?.into_iter();
        let behind = versions.filter(|(id, version)| app.hub.is_behind(id, *version));
        reload(app, &behind.map(|(id, _)| id).collect::<Vec<_>>()).await?;
    }
    Ok(())
}
