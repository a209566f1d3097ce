//! An opponent for Four in a Row, on every board of [`fourline_rules`].
//!
//! ```
//! use fourline_engine::{Ai, Level, Stop};
//! use fourline_rules::{Game, Shape};
//!
//! let game = Game::parse(Shape::STANDARD, "121212")?;
//! let column = Ai::new(Level::Hard).choose(game.position(), &Stop::never());
//! assert_eq!(column.map(|column| column.number()), Some(1));
//! # Ok::<(), fourline_rules::NotationError>(())
//! ```
#![warn(missing_docs)]

mod ai;
mod beginner;
mod bits;
mod grid;
mod level;
mod lookahead;
mod stop;

pub use ai::Ai;
pub use level::{Level, UnknownLevel};
pub use stop::Stop;
