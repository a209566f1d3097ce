//! Each person's bots and their earlier versions. Only their owner can read them.

pub mod records;
pub mod routes;
pub mod thinning;
