//! Finding an opponent. The queue lives in the store, and any server may make a pair from it.

mod matcher;
mod pairing;
mod queue;
mod routes;

use std::sync::Arc;

use axum::Extension;

use crate::features::{Feature, Job, accounts::SignIn};

pub fn feature(sign_in: &Arc<SignIn>) -> Feature {
    let lobby = Arc::new(matcher::Lobby::default());
    Feature {
        api: routes::routes().layer(Extension(lobby.clone())).layer(Extension(sign_in.clone())),
        player_data: vec![&queue::Data],
        jobs: vec![
            Job::every(matcher::PAUSE, move |app| matcher::run_round(app, lobby.clone())),
            Job::after_outages(|app| async move {
                Ok(app.store.must_write([queue::remove_stranded_calls()]).await?)
            }),
            Job::housekeeping(|app| async move {
                Ok(app.store.must_write([queue::remove_old_places(app.clock.now())]).await?)
            }),
        ],
        ..Feature::default()
    }
}
