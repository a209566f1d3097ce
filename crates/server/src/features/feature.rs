//! What a feature gives to the site.

use std::{
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
    time::Duration,
};

use axum::Router;
use futures_util::future::BoxFuture;
use utoipa_axum::router::OpenApiRouter;

use crate::{
    games::{App, GameHook},
    platform::error::Result,
    players::PlayerData,
};

/// How long players get to reconnect after an outage before they count as having left.
const RECONNECTION_MS: i64 = 5_000;

#[derive(Default)]
pub struct Feature {
    pub api: OpenApiRouter<App>,
    pub pages: Router<App>,
    pub player_data: Vec<&'static dyn PlayerData>,
    pub game_hook: Option<Box<dyn GameHook>>,
    pub jobs: Vec<Job>,
}

/// Work that every server does when it starts, and again after each pause.
pub struct Job {
    pub pause: Duration,
    pub run: Box<dyn Fn(App) -> BoxFuture<'static, Result<()>> + Send + Sync>,
}

impl Job {
    pub fn every<F>(pause: Duration, run: impl Fn(App) -> F + Send + Sync + 'static) -> Self
    where
        F: Future<Output = Result<()>> + Send + 'static,
    {
        Self { pause, run: Box::new(move |app| Box::pin(run(app))) }
    }

    /// For removing what has expired.
    pub fn housekeeping<F>(run: fn(App) -> F) -> Self
    where
        F: Future<Output = Result<()>> + Send + 'static,
    {
        Self::every(Duration::from_mins(10), run)
    }

    /// For removing what servers that have gone left behind. It runs once after each outage.
    pub fn after_outages<F>(run: fn(App) -> F) -> Self
    where
        F: Future<Output = Result<()>> + Send + 'static,
    {
        let handled = Arc::new(AtomicI64::new(0));
        Self::every(Duration::from_secs(1), move |app| {
            let handled = handled.clone();
            async move {
                let moment = app.clock.moment();
                let end = moment.outages.latest_end();
                if moment.now >= end + RECONNECTION_MS && handled.load(Ordering::Relaxed) != end {
                    run(app).await?;
                    handled.store(end, Ordering::Relaxed);
                }
                Ok(())
            }
        })
    }
}
