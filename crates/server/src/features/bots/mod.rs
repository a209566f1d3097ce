//! Bots online. Their code runs on their owners' machines: here they are only players with a token.

pub mod aigaming;
pub mod ladder;
mod numbers;
pub mod offers;
pub mod page;
pub mod registry;
pub mod routes;
mod seeking;

pub use self::{
    numbers::assign_number,
    seeking::{Bell, challenge},
};
