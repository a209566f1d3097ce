//! The commands that run bots.

pub mod connect;
pub mod contest;
pub mod new_bot;
mod options;
mod table;
