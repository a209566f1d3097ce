//! Games: their rules, their rows, their watchers and their routes.

pub mod ai_replies;
mod apply;
mod dispatch;
pub mod due;
mod game;
mod hub;
pub mod lists;
pub mod presence;
pub mod records;

pub mod routes;
mod socket;
#[cfg(test)]
mod tests;
mod timing;

pub use self::{
    apply::Event,
    dispatch::{create, dispatch, dispatch_detached, load, load_when, reload, resync},
    game::{Game, Settings, cell_as_pair, moves_text, winning_cells},
    hub::Hub,
};

pub fn random_colour() -> fourline_api::Colour {
    fourline_api::Colour::BOTH[usize::from(rand::random::<bool>())]
}
