use std::fmt::{self, Write};

use crate::{Cell, Column, MoveError, NotationError, Position, Shape, parse_moves};

/// The moves of a game from the empty board, and the position that they lead to.
///
/// It displays in the notation that [`Game::parse`] reads.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    position: Position,
    landed: Vec<Cell>,
}

impl Game {
    /// A game with no moves yet.
    pub const fn new(shape: Shape) -> Self {
        Self { position: Position::new(shape), landed: Vec::new() }
    }

    /// Plays out written moves. See [`parse_moves`] for the forms.
    ///
    /// ```
    /// # use fourline_rules::{Game, Shape};
    /// assert_eq!(Game::parse(Shape::STANDARD, "4, 4, 5, 3")?.to_string(), "4453");
    ///
    /// let error = Game::parse(Shape::STANDARD, "1111111").unwrap_err();
    /// assert_eq!(error.to_string(), "move 7: column 1 is full");
    /// # Ok::<(), fourline_rules::NotationError>(())
    /// ```
    pub fn parse(shape: Shape, moves: &str) -> Result<Self, NotationError> {
        let mut game = Self::new(shape);
        for (number, column) in (1..).zip(parse_moves(moves)?) {
            game.play(column).map_err(|cause| NotationError::Illegal { number, cause })?;
        }
        Ok(game)
    }

    /// The position now.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The columns played, in order.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Column> + ExactSizeIterator + Clone {
        self.landed.iter().map(|cell| cell.column)
    }

    /// The position before each move, with that move.
    pub fn history(&self) -> impl Iterator<Item = (Position, Column)> {
        self.moves().scan(Position::new(self.position.shape), |position, column| {
            let before = *position;
            position.play(column).ok().map(|_| (before, column))
        })
    }

    /// Drops a disc for the side to move and tells where it landed. A refusal changes nothing.
    pub fn play(&mut self, column: Column) -> Result<Cell, MoveError> {
        self.position.play(column).inspect(|&cell| self.landed.push(cell))
    }

    /// Takes back the last move, if there is one, and tells which it was.
    pub fn undo(&mut self) -> Option<Column> {
        let cell = self.landed.pop()?;
        let bit = self.position.shape.bit(cell);
        self.position.discs = self.position.discs.map(|discs| discs & !bit);
        self.position.winner = None;
        Some(cell.column)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.landed.is_empty() {
            return f.write_char('-');
        }
        self.moves().try_for_each(|column| f.write_char(column.symbol()))
    }
}
