//! What every layer stands on. It knows nothing of players or games.

pub mod bus;
pub mod clock;
pub mod error;
pub mod http;
pub mod ids;
pub mod limits;
pub mod origin;
pub mod qr;
pub mod scheduler;
pub mod store;
pub mod tasks;
