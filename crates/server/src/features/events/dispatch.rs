//! The one path that every change to an event takes: read, apply, commit if unchanged.

use std::time::Duration;

use fourline_api::{EventId, GameId};
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::time::Instant;

use super::{
    apply::{Command, apply},
    commit,
    event::Event,
    records::{self, Stored},
};
use crate::{
    games::{self, App},
    platform::error::{Error, Missing, Result},
};

const TIMEOUT: Duration = Duration::from_secs(6);
const CALLED_OFF_AT_ONCE: usize = 64;

pub async fn load(app: &App, id: &EventId) -> Result<Stored> {
    records::find(&app.store, id).await?.ok_or(Error::NotFound(Missing::Event))
}

/// Applies a command, and then calls off the games that the event has no more use for.
pub async fn dispatch(app: &App, id: &EventId, command: &Command) -> Result<Event> {
    let event = store(app, id, command).await?;
    let abandoned = event.abandoned_games();
    if abandoned.is_empty() {
        return Ok(event);
    }
    // The event stays due until that is done, so after a failure a sweep does it.
    call_off(app, abandoned).await?;
    store(app, id, &Command::Tick).await
}

async fn store(app: &App, id: &EventId, command: &Command) -> Result<Event> {
    let give_up = Instant::now() + TIMEOUT;
    while Instant::now() < give_up {
        let Stored { event, due_at } = load(app, id).await?;
        let games = games::find_all(&app.store, &event.running_games()).await?;
        let Some(next) = apply(&event, &games, command, app.clock.now())? else {
            if due_at != event.due_at() {
                app.store.must_write([records::reschedule(&event)]).await?;
            }
            return Ok(event);
        };
        if commit::update(app, &event, &next, command).await? {
            return Ok(next);
        }
    }
    Err(Error::Busy)
}

/// Deletes an event, and calls off its running games. Until it is gone, it counts as ended.
pub async fn delete(app: &App, id: &EventId) -> Result<()> {
    let give_up = Instant::now() + TIMEOUT;
    while Instant::now() < give_up {
        let event = dispatch(app, id, &Command::Close).await?;
        if event.running_games().is_empty() && commit::delete(app, &event).await? {
            return Ok(());
        }
    }
    Err(Error::Busy)
}

/// A game that has just ended keeps its result.
async fn call_off(app: &App, ids: Vec<GameId>) -> Result<()> {
    let call_off = |id| async move {
        match games::dispatch(app, &id, games::Event::CallOff).await {
            Ok(_) | Err(Error::GameOver) => Ok(()),
            Err(error) => Err(error),
        }
    };
    stream::iter(ids).map(Ok).try_for_each_concurrent(CALLED_OFF_AT_ONCE, call_off).await
}
