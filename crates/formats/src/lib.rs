//! Positions in the forms that people and other programs write. This crate is internal to Fourline:
//! any release may change it.
#![doc(hidden)]

pub mod gamestate;
mod literal;
