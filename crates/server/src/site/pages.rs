//! Pages, rendered from the templates.

use axum::{Router, routing::get};

use super::{app::App, home, profile, rules};
use crate::{
    features::{
        accounts::{settings_page, sign_in_page},
        bots,
        play::{game_page, watch_page},
        puzzles,
        ranked::leaderboard,
        study,
        study::strategy,
    },
    pages::Frame,
    platform::error::{Error, Missing},
};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/", get(home::page))
        .route("/game/{id}", get(game_page::page))
        .route("/game/{id}/qr.svg", get(game_page::qr_code))
        .route("/game/{id}/review", get(study::pages::review))
        .route("/analysis", get(study::pages::analysis))
        .route("/puzzles", get(puzzles::page::page))
        .route("/puzzles/{which}", get(puzzles::page::page))
        .route("/leaderboard", get(leaderboard::page))
        .route("/player/{who}", get(profile::page))
        .route("/sign-in", get(sign_in_page::page))
        .route("/watch", get(watch_page::page))
        .route("/bots", get(bots::page::page))
        .route("/strategy", get(strategy::page))
        .route("/rules", get(rules::page))
        .route("/settings", get(settings_page::page))
        .fallback(async |frame: Frame| frame.failure(Error::NotFound(Missing::Page)))
}
