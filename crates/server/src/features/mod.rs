//! Each feature has its own routes, pages and tables.

pub mod accounts;
pub mod bots;
pub mod lobby;
pub mod play;
pub mod puzzles;
pub mod ranked;
pub mod study;
