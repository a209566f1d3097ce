//! What every layer stands on. It knows nothing of players or games.

pub mod bus;
pub mod clock;
pub mod error;
pub mod http;
pub mod ids;
pub mod limits;
pub mod messages;
pub mod origin;
pub mod qr;
pub mod scheduler;
pub mod store;
pub mod tasks;

use tokio_util::{sync::CancellationToken, task::TaskTracker};

use self::{
    bus::Bus, clock::Clock, limits::Limits, origin::Addresses, scheduler::Scheduler, store::Store,
};

/// What every request and background task of one server shares.
pub struct Platform {
    pub store: Store,
    pub clock: Clock,
    pub bus: Bus,
    pub scheduler: Scheduler,
    pub limits: Limits,
    pub addresses: Addresses,
    /// Cancelled when the server begins to shut down.
    pub stopping: CancellationToken,
    /// The tasks that a shutdown waits for.
    pub tasks: TaskTracker,
}
