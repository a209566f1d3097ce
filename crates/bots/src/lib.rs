//! Bot protocols, matches between bots, and a client that puts one online. This crate is internal
//! to Fourline: any release may change it.
#![doc(hidden)]

pub mod contest;
pub mod online;
mod player;
mod players;
mod process;
mod spec;
pub mod text;
pub mod tls;

pub use player::{Action, Answer, Player, TimeLimits};
pub use players::{Fault, FaultKind, LoadError, Seat};
pub use spec::{Protocol, Spec};

/// What `fourline new-bot` writes.
pub const STARTER: &str = include_str!("starter.py");
