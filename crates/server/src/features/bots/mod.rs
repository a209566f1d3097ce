//! Bots online. Their code runs on their owners' machines: here they are only players with a token.

mod aigaming;
mod hook;
pub mod ladder;
mod numbers;
mod offers;
mod page;
pub mod registry;
mod repeats;
mod routes;
mod seeking;

use axum::{Router, routing::get};

pub use self::seeking::{Challenge, challenge};
use crate::{
    features::{Feature, Job},
    games::App,
};

pub fn feature() -> Feature {
    let remove_expired = |app: App| async move {
        app.store.must_write(offers::remove_expired(app.clock.now())).await?;
        Ok(app.store.must_write([repeats::remove_old(app.clock.now())]).await?)
    };
    Feature {
        api: routes::routes().merge(aigaming::routes()),
        pages: Router::new().route("/bots", get(page::page)),
        player_data: vec![&registry::Data, &offers::Data, &ladder::Data, &repeats::Data],
        game_hook: Some(Box::new(hook::Hook)),
        jobs: vec![Job::housekeeping(remove_expired)],
    }
}
