//! Time-outs and expiries. A game stores when it is next due, and any server's sweep settles it.

use std::time::Duration;

use fourline_api::GameId;
use futures_util::{StreamExt, stream};

use super::{App, Event, dispatch, load, reading, records};
use crate::platform::error::Result;

pub const SWEEP_INTERVAL: Duration = Duration::from_millis(250);
const SETTLED_AT_ONCE: usize = 64;

pub async fn sweep(app: &App) -> Result<()> {
    let due = reading::due(&app.store, app.clock.now()).await?;
    let settle = |id| async move {
        if let Err(error) = settle(app, &id).await {
            tracing::warn!(%error, "a game that is due could not be settled");
        }
    };
    stream::iter(due).for_each_concurrent(SETTLED_AT_ONCE, settle).await;
    Ok(())
}

async fn settle(app: &App, id: &GameId) -> Result<()> {
    let (game, moment) = (load(app, id).await?, app.clock.moment());
    if game.due_at(&moment.outages).is_some_and(|due| due <= moment.now) {
        dispatch(app, id, Event::Tick).await.map(drop)
    } else {
        Ok(app.store.must_write([records::reschedule(&game, &moment.outages)]).await?)
    }
}
