//! Games: their terms and rules, their commits, their watchers, and the work that comes due.
//! They know no feature.

pub mod ai_replies;
mod app;
mod apply;
mod commit;
mod delete_player;
mod dispatch;
pub mod due;
mod game;
mod hooks;
mod hub;
pub mod lists;
mod notice;
mod pending_replies;
pub mod presence;
mod reading;
pub mod records;
pub mod routes;
mod socket;
pub mod sync;
mod terms;
#[cfg(test)]
mod tests;
mod timing;
mod waiting;

pub use self::{
    app::{App, Games},
    apply::Event,
    commit::{create, create_all},
    delete_player::delete_player,
    dispatch::{dispatch, dispatch_uncancellable, load, load_when},
    game::{Game, cell_as_pair, moves_text, winning_cells},
    hooks::{GameHook, Statements},
    reading::find_all,
    terms::{RatingPool, Terms},
    waiting::LONG_POLL,
};

pub fn random_colour() -> fourline_api::Colour {
    fourline_api::Colour::BOTH[usize::from(rand::random::<bool>())]
}
