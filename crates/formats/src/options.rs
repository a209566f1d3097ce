//! What the caller knows that the text may not say.

use fourline_rules::Shape;

use crate::{Error, gamestate::Discs};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The board that the text must be on. Text that names another is refused.
    pub board: Option<Shape>,
    /// The board for text that names none, when `board` is `None`.
    pub default_board: Shape,
    /// Whether columns that are written as numbers count from 0.
    pub zero_based: bool,
    /// How a gamestate numbers its discs.
    pub discs: Discs,
    /// The symbol of the side to move on a grid, as its caption may give it.
    pub mover: Option<char>,
}

impl Options {
    /// The board for text that names none.
    pub fn shape(&self) -> Shape {
        self.board.unwrap_or(self.default_board)
    }

    /// The length of a winning line on a board that shows only its size.
    pub(crate) fn connect(&self, width: usize, height: usize) -> usize {
        let shape = self.shape();
        let is_that_size = (shape.width(), shape.height()) == (width, height);
        if is_that_size { shape.connect() } else { Shape::STANDARD.connect() }
    }

    /// Refuses a board that the text names, if another one is required.
    pub(crate) fn check(&self, found: Shape) -> Result<Shape, Error> {
        match self.board {
            Some(required) if required != found => Err(Error::OtherBoard { found, required }),
            _ => Ok(found),
        }
    }
}
