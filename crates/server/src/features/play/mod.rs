//! Starting a game, and the pages on which games are played and watched.

mod create;
mod game_page;
mod watch_page;

use axum::{Router, routing::get};
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::features::Feature;

pub fn feature() -> Feature {
    let pages = Router::new()
        .route("/game/{id}", get(game_page::page))
        .route("/game/{id}/qr.svg", get(game_page::qr_code))
        .route("/watch", get(watch_page::page));
    Feature {
        api: OpenApiRouter::new().routes(routes!(create::create_game)),
        pages,
        ..Feature::default()
    }
}
