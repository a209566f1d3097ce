//! What the pages of all features share.

pub mod board;
pub mod frame;
mod menu;
pub mod public;
mod words;

pub use self::{board::Board, frame::Frame};
