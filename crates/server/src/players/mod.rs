//! Who is playing: identity, sessions, names, and the kinds of caller.

pub mod ai;
mod caller;
mod data;
pub mod departures;
pub mod manage;
pub mod names;
pub mod records;
pub mod routes;
pub mod sessions;

pub use self::{
    caller::{Account, Bot, Caller, Person, Sender},
    data::{Change, PlayerData, PlayerDataList},
    records::{FIRST_RATING, Standing, read},
    sessions::TokenHash,
};
