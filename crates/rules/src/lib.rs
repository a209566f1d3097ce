//! The rules of Four in a Row, on any board from 4×4 to 12×9.
//!
//! A [`Game`] keeps its moves, so it can be written down and taken back:
//!
//! ```
//! use fourline_rules::{Colour, Game, Outcome, Shape};
//!
//! let mut game = Game::parse(Shape::STANDARD, "445566")?;
//! game.play("7".parse()?)?;
//! assert_eq!(game.position().outcome(), Some(Outcome::Win(Colour::Red)));
//!
//! game.undo();
//! assert_eq!(game.to_string(), "445566");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Position`] is only the discs. It is `Copy`, which suits a search:
//!
//! ```
//! use fourline_rules::{Position, Shape};
//!
//! fn sequences(position: Position, length: u32) -> u64 {
//!     if length == 0 {
//!         return 1;
//!     }
//!     position.children().map(|(_, child)| sequences(child, length - 1)).sum()
//! }
//!
//! let octagon: Shape = "octagon".parse()?;
//! assert_eq!(sequences(Position::new(octagon), 3), 512);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod cell;
mod colour;
mod game;
mod notation;
mod position;
mod setup;
mod shape;

pub use cell::{Cell, Column};
pub use colour::Colour;
pub use game::Game;
pub use notation::{NotationError, parse_moves};
pub use position::{MoveError, Outcome, Position};
pub use setup::SetupError;
pub use shape::{Shape, ShapeError};
