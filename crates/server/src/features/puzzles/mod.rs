//! Puzzles: which one comes next, each attempt, and a player's progress.

mod choice;
mod page;
mod progress;
mod routes;

use axum::{Router, routing::get};

use crate::features::Feature;

pub fn feature() -> Feature {
    let pages =
        Router::new().route("/puzzles", get(page::page)).route("/puzzles/{which}", get(page::page));
    Feature {
        api: routes::routes(),
        pages,
        player_data: vec![&progress::Data],
        ..Feature::default()
    }
}
