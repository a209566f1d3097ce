//! Pages, rendered from the templates.

mod board;
mod bots;
mod chart;
mod frame;
mod game;
mod home;
mod leaderboard;
mod profile;
mod puzzles;
mod rules;
mod settings;
mod sign_in;
mod strategy;
mod study;
mod watch;

use axum::{Router, routing::get};

pub use self::{board::Board, frame::Frame};
use crate::{app::App, error::Error};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/", get(home::page))
        .route("/game/{id}", get(game::page))
        .route("/game/{id}/qr.svg", get(game::qr_code))
        .route("/game/{id}/review", get(study::review))
        .route("/analysis", get(study::analysis))
        .route("/puzzles", get(puzzles::page))
        .route("/puzzles/{which}", get(puzzles::page))
        .route("/leaderboard", get(leaderboard::page))
        .route("/player/{who}", get(profile::page))
        .route("/sign-in", get(sign_in::page))
        .route("/watch", get(watch::page))
        .route("/bots", get(bots::page))
        .route("/strategy", get(strategy::page))
        .route("/rules", get(rules::page))
        .route("/settings", get(settings::page))
        .fallback(async |frame: Frame| frame.failure(Error::not_found("page")))
}
