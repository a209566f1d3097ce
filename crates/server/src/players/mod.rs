//! Who is playing: identity, sessions, names, and the kinds of caller.

pub mod ai;
mod caller;
mod data;
pub mod departures;
pub mod expected;
pub mod manage;
pub mod names;
pub mod records;
pub mod routes;
pub mod sessions;

use std::sync::Arc;

pub use self::{
    caller::{Account, Bot, Caller, Person, Sender},
    data::{PlayerChange, PlayerData, PlayerDataList},
    records::{FIRST_RATING, Standing, read},
    sessions::TokenHash,
};
use crate::platform::Platform;

/// The state of the players layer, on top of the platform's.
pub struct Players {
    pub platform: Arc<Platform>,
    pub player_data: PlayerDataList,
    pub recent_sessions: sessions::RecentSessions,
}

impl std::ops::Deref for Players {
    type Target = Platform;

    fn deref(&self) -> &Platform {
        &self.platform
    }
}

impl AsRef<Self> for Players {
    fn as_ref(&self) -> &Self {
        self
    }
}
