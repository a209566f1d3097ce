use crate::{Cell, Colour, Position, Shape};

/// Why some discs are not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SetupError {
    #[error("there is no hole at {0}")]
    NoHole(Cell),
    #[error("there are two discs at {0}")]
    Occupied(Cell),
    #[error("the disc at {0} floats above an empty hole")]
    Floating(Cell),
    #[error("Red has {red} discs and Yellow {yellow}, but Red must have as many or one more")]
    Counts { red: usize, yellow: usize },
    #[error("a disc was played after the line through {0} had ended the game")]
    PlayedOn(Cell),
}

impl Position {
    /// A position from its discs, given in any order, with no move history. It checks gravity,
    /// the disc counts, and that only the last mover has a line; it does not search for an order
    /// of moves that leads there.
    ///
    /// ```
    /// # use fourline_rules::{Cell, Colour, Position, SetupError, Shape};
    /// let (floor, above) = (Cell::new(4, 1).unwrap(), Cell::new(4, 2).unwrap());
    /// assert!(Position::from_discs(Shape::STANDARD, [(floor, Colour::Red)]).is_ok());
    /// assert_eq!(
    ///     Position::from_discs(Shape::STANDARD, [(above, Colour::Red)]),
    ///     Err(SetupError::Floating(above)),
    /// );
    /// ```
    pub fn from_discs(
        shape: Shape,
        discs: impl IntoIterator<Item = (Cell, Colour)>,
    ) -> Result<Self, SetupError> {
        let mut position = Self::new(shape);
        for (cell, colour) in discs {
            if !shape.has_hole(cell) {
                return Err(SetupError::NoHole(cell));
            }
            if position.disc_at(cell).is_some() {
                return Err(SetupError::Occupied(cell));
            }
            position.discs[colour as usize] |= shape.bit(cell);
        }

        let floats = |cell: &Cell| {
            let below = shape.column_bits(cell.column) & (shape.bit(*cell) - 1);
            below & !position.filled() != 0
        };
        if let Some(cell) = shape.cells_of(position.filled()).find(floats) {
            return Err(SetupError::Floating(cell));
        }

        let [red, yellow] = position.discs.map(|discs| discs.count_ones() as usize);
        if red != yellow && red != yellow + 1 {
            return Err(SetupError::Counts { red, yellow });
        }

        let mover = position.turn();
        if let Some(cell) = shape.cells_of(shape.lines(position.bits(mover))).next() {
            return Err(SetupError::PlayedOn(cell));
        }
        position.winner = (shape.lines(position.bits(!mover)) != 0).then_some(!mover);
        Ok(position)
    }
}
