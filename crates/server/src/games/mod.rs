//! Games: their rules, their rows, their watchers and their routes.

mod apply;
mod dispatch;
mod game;
mod hub;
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
    dispatch::{dispatch, heal, load},
    game::{Game, Settings},
    hub::Hub,
};
