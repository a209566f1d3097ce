//! Positions in the forms that people and other programs write. This crate is internal to Fourline:
//! any release may change it.
#![doc(hidden)]

mod error;
pub mod gamestate;
mod history;
mod literal;
mod options;
mod reading;

pub use self::{
    error::{Error, Expected, FieldType, GamestateError, Place},
    options::Options,
    reading::Reading,
};
