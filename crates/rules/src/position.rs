use std::fmt;

use crate::{Cell, Colour, Column, Shape};

/// Discs on a board. Whose turn it is follows from their number.
///
/// ```
/// use fourline_rules::{Colour, Position, Shape};
///
/// let mut position = Position::new(Shape::OCTAGON);
/// let cell = position.play("1".parse()?)?;
/// assert_eq!(cell.row(), 3);
/// assert_eq!(position.disc_at(cell), Some(Colour::Red));
/// assert_eq!(position.turn(), Colour::Yellow);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) shape: Shape,
    /// Red's discs, then Yellow's.
    pub(crate) discs: [u128; 2],
    pub(crate) winner: Option<Colour>,
}

/// How a game ended on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// That side made a line.
    Win(Colour),
    /// The board is full and holds no line.
    Draw,
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum MoveError {
    #[error("column {0} is not on this board")]
    NoSuchColumn(Column),
    #[error("column {0} is full")]
    ColumnFull(Column),
    #[error("the game is already over")]
    GameOver,
}

impl Position {
    /// The empty board.
    pub const fn new(shape: Shape) -> Self {
        Self { shape, discs: [0, 0], winner: None }
    }

    /// The board.
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// How many discs have been played.
    pub const fn ply(&self) -> usize {
        self.filled().count_ones() as usize
    }

    /// The side to move, or that would move if the game were not over.
    pub const fn turn(&self) -> Colour {
        Colour::at_ply(self.ply())
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        let full = self.filled() == self.shape.hole_bits();
        self.winner.map(Outcome::Win).or(full.then_some(Outcome::Draw))
    }

    /// The disc in `cell`, if there is one.
    pub fn disc_at(&self, cell: Cell) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&colour| self.bits(colour) & self.shape.bit(cell) != 0)
    }

    /// Where a disc dropped in `column` would land, or why it cannot be dropped.
    pub fn landing(&self, column: Column) -> Result<Cell, MoveError> {
        if column.index() >= self.shape.width() {
            return Err(MoveError::NoSuchColumn(column));
        }
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        let empty = self.shape.column_bits(column) & !self.filled();
        if empty == 0 {
            return Err(MoveError::ColumnFull(column));
        }
        let level = empty.trailing_zeros() as usize - column.index() * self.shape.stride();
        Ok(Cell { column, level: level as u8 })
    }

    /// The columns that can be played, from the left. There are none once the game is over.
    pub fn legal_columns(&self) -> impl Iterator<Item = Column> + use<> {
        let position = *self;
        self.shape.columns().filter(move |&column| position.landing(column).is_ok())
    }

    /// Drops a disc for the side to move and tells where it landed. A refusal changes nothing.
    pub fn play(&mut self, column: Column) -> Result<Cell, MoveError> {
        let cell = self.landing(column)?;
        let mover = self.turn();
        self.discs[mover as usize] |= self.shape.bit(cell);
        if self.shape.lines(self.bits(mover)) != 0 {
            self.winner = Some(mover);
        }
        Ok(cell)
    }

    /// The position that playing `column` leads to.
    pub fn after(mut self, column: Column) -> Result<Self, MoveError> {
        self.play(column).map(|_| self)
    }

    /// Each legal move, from the left, with the position that it leads to.
    pub fn children(&self) -> impl Iterator<Item = (Column, Self)> + use<> {
        let position = *self;
        self.shape.columns().filter_map(move |column| Some((column, position.after(column).ok()?)))
    }

    /// Every disc of every completed line.
    ///
    /// ```
    /// # use fourline_rules::{Game, Shape};
    /// let five_in_a_row = Game::parse(Shape::STANDARD, "112244553")?;
    /// assert_eq!(five_in_a_row.position().winning_cells().count(), 5);
    /// # Ok::<(), fourline_rules::NotationError>(())
    /// ```
    pub fn winning_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.shape.cells_of(self.winner.map_or(0, |winner| self.shape.lines(self.bits(winner))))
    }

    /// The empty holes in which a disc of `colour` would complete a line, whether or not they can
    /// be played yet.
    ///
    /// ```
    /// # use fourline_rules::{Colour, Game, Shape};
    /// let game = Game::parse(Shape::STANDARD, "44553")?;
    /// let threats = game.position().threats(Colour::Red);
    /// assert_eq!(threats.map(|cell| cell.column().number()).collect::<Vec<_>>(), [2, 6]);
    /// # Ok::<(), fourline_rules::NotationError>(())
    /// ```
    pub fn threats(&self, colour: Colour) -> impl Iterator<Item = Cell> + use<> {
        let (shape, discs) = (self.shape, self.bits(colour));
        shape.cells_of(shape.hole_bits() & !self.filled()).filter(move |&cell| {
            let bit = shape.bit(cell);
            shape.lines(discs | bit) & bit != 0
        })
    }

    /// One side's discs. Internal to Fourline.
    #[doc(hidden)]
    pub fn discs(&self, colour: Colour) -> impl Iterator<Item = Cell> + use<> {
        self.shape.cells_of(self.bits(colour))
    }

    /// Whether `column`, which must be on the board, has no empty hole. Internal to Fourline.
    #[doc(hidden)]
    pub fn is_full(&self, column: Column) -> bool {
        self.shape.column_bits(column) & !self.filled() == 0
    }

    /// The bitboard of one side's discs. Internal to Fourline.
    #[doc(hidden)]
    pub const fn bits(&self, colour: Colour) -> u128 {
        self.discs[colour as usize]
    }

    pub(crate) const fn filled(&self) -> u128 {
        self.discs[0] | self.discs[1]
    }
}

/// Draws the board, top row first: `R` and `Y` are discs, `.` is an empty hole.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in (1..=self.shape.height()).rev() {
            let marks = self.shape.row(row).map(|cell| match self.disc_at(cell) {
                Some(Colour::Red) => "R",
                Some(Colour::Yellow) => "Y",
                None if self.shape.has_hole(cell) => ".",
                None => " ",
            });
            writeln!(f, "{}", marks.collect::<Vec<_>>().join(" "))?;
        }
        Ok(())
    }
}
