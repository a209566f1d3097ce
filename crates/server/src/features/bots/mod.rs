//! Bots online. Their code runs on their owners' machines: here they are only players with a token.

pub mod aigaming;
mod hook;
pub mod ladder;
mod numbers;
pub mod offers;
pub mod page;
pub mod registry;
pub mod repeats;
pub mod routes;
mod seeking;

pub use self::{
    hook::Hook,
    seeking::{Bell, Challenge, challenge},
};
