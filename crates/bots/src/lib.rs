//! Bot protocols. This crate is internal to Fourline: any release may change it.
#![doc(hidden)]

pub mod gamestate;
