//! Positions in the forms that people and other programs write. This crate is internal to Fourline:
//! any release may change it.
//!
//! [`read_game`] and [`read`] take text that holds one position. [`Reader`] takes a stream of them.
//!
//! ```
//! use fourline_formats::{Options, read_game};
//!
//! for text in ["4453", "d1 d2 e1 c1", "[4, 4, 5, 3]", "https://example.org/?pos=4453"] {
//!     assert_eq!(read_game(text, &Options::default())?.to_string(), "4453");
//! }
//! # Ok::<(), fourline_formats::Error>(())
//! ```
#![doc(hidden)]

mod array;
mod cells;
mod error;
mod forms;
pub mod gamestate;
mod grid;
mod history;
mod kaggle;
mod link;
mod literal;
mod markup;
mod moves;
mod options;
mod reader;
mod reading;
mod score;
mod source;
mod uci;
mod value;

use fourline_rules::Game;

pub use self::{
    error::{Error, Expected, FieldType, GamestateError, Place},
    link::moves_or_pos,
    literal::MAX_BYTES,
    options::Options,
    reader::{Entry, Reader, read, read_with_score},
    reading::Reading,
    source::lines,
};

/// The game that `text` holds, which may be over. A board becomes one order of moves that reaches it.
pub fn read_game(text: &str, options: &Options) -> Result<Game, Error> {
    read(text, options)?.into_game()
}
