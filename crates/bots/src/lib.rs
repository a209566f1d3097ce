//! Bot protocols, matches between bots, and a client that puts one online. This crate is internal
//! to Fourline: any release may change it.
#![doc(hidden)]

pub mod contest;
pub mod grading;
mod load;
pub mod online;
pub mod parallel;
mod player;
mod players;
mod process;
mod spec;
pub mod spreadsheet;
mod submission;
pub mod table;
pub mod testing;
pub mod text;
pub mod tls;

pub use load::{LoadError, load_all};
pub use player::{Action, Answer, Player, TimeLimits};
pub use players::{Fault, FaultKind, Function, HOST, Seat, Turn};
pub use spec::{Protocol, Spec, SpecError, Strength};

/// What `fourline new-bot` writes.
pub const STARTER: &str = include_str!("starter.py");
