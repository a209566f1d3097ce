//! The solver at a player's service: analysis, review and hints.

pub mod access;
mod feed;
mod history;
mod reviews;
pub mod routes;
pub mod views;

pub use self::reviews::Reviews;
