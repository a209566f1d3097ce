//! Games: their rules, their rows, their watchers and their routes.

mod apply;
mod dispatch;
mod game;
mod hub;
pub mod lists;
pub mod owed;
pub mod presence;
pub mod records;
mod refusal;
pub mod routes;
mod socket;
#[cfg(test)]
mod tests;
mod timing;

pub use self::{
    apply::Event,
    dispatch::{create, dispatch, heal, load, load_when, reload, see_through},
    game::{Game, Settings, pair, winning_cells, written},
    hub::Hub,
    refusal::Refusal,
};

pub fn random_colour() -> fourline_api::Colour {
    fourline_api::Colour::BOTH[usize::from(rand::random::<bool>())]
}
