//! Small neural networks that give each move of a node a score.

pub mod inputs;
pub mod layout;
mod lines;
mod parity;
