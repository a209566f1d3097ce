//! Checking and migrating a database before it is used.

pub mod postgres;
pub mod sqlite;
