//! Analysis, review and hints, from the solver.

mod feed;
mod pages;
pub mod permit;
mod positions;
mod review_cache;
mod reviews;
mod routes;
mod strategy;
pub mod views;

use std::sync::Arc;

use axum::{Extension, Router, routing::get};

use crate::{
    features::{Feature, Job},
    games::App,
};

pub fn feature() -> Feature {
    let pages = Router::new()
        .route("/game/{id}/review", get(pages::review))
        .route("/review", get(pages::review_moves))
        .route("/analysis", get(pages::analysis))
        .route("/strategy", get(strategy::page));
    let remove_old =
        |app: App| async move { Ok(review_cache::remove_old(&app.store, app.clock.now()).await?) };
    Feature {
        api: routes::routes().layer(Extension(Arc::new(reviews::Reviews::default()))),
        pages,
        jobs: vec![Job::housekeeping(remove_old)],
        ..Feature::default()
    }
}
