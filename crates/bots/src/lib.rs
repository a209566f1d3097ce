//! Bot protocols, matches between bots, and a client that puts one online. This crate is internal
//! to Fourline: any release may change it.
#![doc(hidden)]

pub mod contest;
pub mod online;
mod players;
mod process;
mod spec;
pub mod text;
pub mod tls;

pub use players::{FaultKind, LoadError};
pub use spec::{Protocol, Spec};

/// What `fourline new-bot` writes.
pub const STARTER: &str = include_str!("starter.py");
