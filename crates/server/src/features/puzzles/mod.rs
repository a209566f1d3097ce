//! Puzzles: which one comes next, each attempt, and a player's progress.

pub mod choice;
pub mod page;
pub mod progress;
pub mod routes;
