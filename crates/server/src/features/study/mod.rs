//! The solver at a player's service: analysis, review and hints.

pub mod access;
mod feed;
mod history;
pub mod pages;
mod reviews;
pub mod routes;
pub mod strategy;
pub mod views;

pub use self::reviews::Reviews;
