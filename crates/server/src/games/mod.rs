//! Games: their rules, their rows, their watchers and their routes.

pub mod ai_replies;
mod apply;
mod commit;
mod delete_player;
mod dispatch;
pub mod due;
mod game;
mod hooks;
mod hub;
pub mod lists;
pub mod presence;
pub mod reading;
pub mod records;
mod terms;

pub mod routes;
mod socket;
#[cfg(test)]
mod tests;
mod timing;

pub use self::{
    apply::Event,
    commit::create,
    delete_player::delete_player,
    dispatch::{act, dispatch, dispatch_detached, load, load_when, reload, resync},
    game::{Game, cell_as_pair, moves_text, winning_cells},
    hooks::{GameHook, Statements},
    hub::Hub,
    terms::{RatingPool, Terms},
};

pub fn random_colour() -> fourline_api::Colour {
    fourline_api::Colour::BOTH[usize::from(rand::random::<bool>())]
}
