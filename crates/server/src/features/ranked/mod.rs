//! Ranked play: who may take part, what a result does to ratings, and the leaderboard.

pub mod chart;
pub mod elo;
pub mod history;
mod hook;
pub mod ladder;
mod leaderboard;
mod seats;

use std::sync::Arc;

use axum::{Router, routing::get};

pub use self::hook::{POOL, check_eligible};
use crate::features::{Feature, accounts::SignIn};

pub fn feature(sign_in: &Arc<SignIn>) -> Feature {
    Feature {
        pages: Router::new().route("/leaderboard", get(leaderboard::page)),
        player_data: vec![&ladder::Data, &history::Data, &seats::Data],
        game_hook: Some(Box::new(hook::Hook(sign_in.clone()))),
        ..Feature::default()
    }
}
