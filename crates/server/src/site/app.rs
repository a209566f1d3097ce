use std::sync::Arc;

use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    features::{accounts::SignIn, bots::Bell, lobby::Lobby, study::Reviews},
    games::{GameHook, Hub, ai_replies::Replies},
    platform::{
        bus::Bus, clock::Clock, limits::Limits, origin::Addresses, scheduler::Scheduler,
        store::Store,
    },
    players::{PlayerDataList, sessions::RecentSessions},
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
    pub recent_sessions: RecentSessions,
    pub player_data: PlayerDataList,
    pub hooks: Vec<Box<dyn GameHook>>,
    /// Cancelled when the server begins to shut down.
    pub stopping: CancellationToken,
    /// The tasks that a shutdown waits for.
    pub tasks: TaskTracker,
}
