//! Analysis, review and hints, from the solver.

mod feed;
mod history;
pub mod pages;
pub mod permit;
pub mod review_cache;
mod reviews;
pub mod routes;
pub mod strategy;
pub mod views;

pub use self::reviews::Reviews;
