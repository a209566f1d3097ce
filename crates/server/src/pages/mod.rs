//! Pages, rendered from the templates.

mod board;
mod frame;
mod game;
mod home;
mod rules;
mod settings;

use axum::{Router, routing::get};

use self::frame::Frame;
use crate::{app::App, error::Error};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/", get(home::page))
        .route("/game/{id}", get(game::page))
        .route("/game/{id}/qr.svg", get(game::qr_code))
        .route("/rules", get(rules::page))
        .route("/settings", get(settings::page))
        .fallback(async |frame: Frame| frame.failure(Error::not_found("page")))
}
