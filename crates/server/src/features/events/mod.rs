//! Events: tournaments for people or for bots, joined by a code.
//!
//! `apply` is the one pure function that changes an [`event::Event`], with its parts in `entries`,
//! `rounds` and `matches`. `dispatch` and `commit` store what it gives.

mod apply;
mod bot_routes;
mod codes;
mod commit;
mod dispatch;
mod downloads;
mod entries;
mod event;
mod hook;
mod hub;
mod matches;
mod new_games;
mod pages;
mod records;
mod rounds;
mod routes;
mod settings;
mod sources;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;

use axum::Extension;

use self::hub::{Hub, SWEEP_INTERVAL};
pub use self::pages::awaiting;
use crate::features::{Feature, Job};

pub fn feature() -> Feature {
    let hub = Arc::new(Hub::default());
    let (sweeper, syncer) = (hub.clone(), hub.clone());
    let api = routes::routes().merge(bot_routes::routes()).merge(downloads::routes());
    Feature {
        api: api.layer(Extension(hub.clone())),
        pages: pages::routes().layer(Extension(hub)),
        player_data: vec![&records::Data, &sources::Data],
        game_hook: Some(Box::new(hook::Hook)),
        jobs: vec![
            Job::every(SWEEP_INTERVAL, move |app| {
                let hub = sweeper.clone();
                async move { hub.sweep(&app).await }
            }),
            Job::every(SWEEP_INTERVAL, move |app| {
                let hub = syncer.clone();
                async move { hub.resync(&app).await }
            }),
        ],
    }
}
