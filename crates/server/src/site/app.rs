use std::sync::Arc;

use fourline_api::PlayerId;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    features::{accounts::SignIn, bots::Bell, lobby::Lobby, study::Reviews},
    games::{Hub, ai_replies::Replies},
    platform::{
        bus::{Bus, Notice},
        clock::Clock,
        limits::Limits,
        origin::Addresses,
        scheduler::Scheduler,
        store::Store,
    },
    players::Revocations,
};

pub type App = Arc<Services>;

/// What every request and background task of one server shares.
pub struct Services {
    pub store: Store,
    pub clock: Clock,
    pub hub: Hub,
    pub bus: Bus,
    pub replies: Replies,
    pub scheduler: Scheduler,
    pub limits: Limits,
    pub addresses: Addresses,
    pub lobby: Lobby,
    pub bell: Bell,
    pub reviews: Reviews,
    pub sign_in: SignIn,
    pub revocations: Revocations,
    /// Cancelled when the server begins to shut down.
    pub stopping: CancellationToken,
    /// The tasks that a shutdown waits for.
    pub tasks: TaskTracker,
}

impl Services {
    /// Makes a player's open sockets, on every server, check their session at once.
    pub fn revoke(&self, player: &PlayerId) {
        self.revocations.note(player);
        self.bus.publish(|| Notice::Revoked(player.clone()));
    }
}
