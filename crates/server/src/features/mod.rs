//! Each feature has its own routes, pages and tables.

pub mod accounts;
pub mod bots;
pub mod events;
mod feature;
pub mod lobby;
mod openings;
pub mod play;
pub mod puzzles;
pub mod ranked;
pub mod study;
pub mod workshop;

pub use self::feature::{Feature, Job};
