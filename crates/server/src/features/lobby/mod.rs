//! Finding an opponent. The queue lives in the store, and any server may make a pair from it.

mod matcher;
mod pairing;
pub mod queue;
pub mod routes;

pub use self::matcher::{Lobby, run};
