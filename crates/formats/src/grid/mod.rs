//! A board drawn with letters, digits, dots or emoji, with or without a frame.

pub mod extent;
mod line;
