//! The state of the games layer, on top of those below it.

use std::{ops::Deref, sync::Arc};

use super::{GameHook, hub::Hub, pending_replies::PendingReplies, waiting::Waiting};
use crate::players::Players;

/// What features are built on. Each layer's state dereferences to that of the layer below, so
/// `app.store` is the platform's store, and `&app` can be passed where `&Platform` is wanted.
pub type App = Arc<Games>;

pub struct Games {
    pub players: Arc<Players>,
    pub hub: Hub,
    pub waiting: Waiting,
    pub(super) replies: PendingReplies,
    pub(super) hooks: Vec<Box<dyn GameHook>>,
}

impl Games {
    pub fn new(players: Players, hooks: Vec<Box<dyn GameHook>>) -> App {
        let (hub, waiting, replies) = Default::default();
        Arc::new(Self { players: players.into(), hub, waiting, replies, hooks })
    }
}

impl Deref for Games {
    type Target = Players;

    fn deref(&self) -> &Players {
        &self.players
    }
}

impl AsRef<Players> for Games {
    fn as_ref(&self) -> &Players {
        &self.players
    }
}
