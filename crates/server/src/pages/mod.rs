//! Pages, rendered from the templates.

mod board;
mod bots;
mod chart;
mod frame;
mod game;
mod home;
mod leaderboard;
mod profile;
mod rules;
mod settings;
mod sign_in;
mod watch;

use axum::{Router, routing::get};

pub use self::{board::Board, frame::Frame};
use crate::{app::App, error::Error};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/", get(home::page))
        .route("/game/{id}", get(game::page))
        .route("/game/{id}/qr.svg", get(game::qr_code))
        .route("/leaderboard", get(leaderboard::page))
        .route("/player/{who}", get(profile::page))
        .route("/sign-in", get(sign_in::page))
        .route("/watch", get(watch::page))
        .route("/bots", get(bots::page))
        .route("/rules", get(rules::page))
        .route("/settings", get(settings::page))
        .fallback(async |frame: Frame| frame.failure(Error::not_found("page")))
}
