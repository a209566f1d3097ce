//! What the pages of all features share.

pub mod board;
pub mod frame;

pub use self::{board::Board, frame::Frame};
