//! Positions in the forms that people and other programs write. This crate is internal to Fourline:
//! any release may change it.
#![doc(hidden)]

mod cells;
mod error;
pub mod gamestate;
mod grid;
mod history;
mod link;
mod literal;
mod moves;
mod options;
mod reading;
mod score;
mod source;
mod uci;

pub use self::{
    error::{Error, Expected, FieldType, GamestateError, Place},
    link::moves_or_pos,
    options::Options,
    reading::Reading,
    source::lines,
};
