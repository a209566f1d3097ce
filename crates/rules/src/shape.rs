use std::{fmt, iter, str::FromStr};

use crate::{Cell, Column};

/// An empty board: its size, its holes, and the length of a winning line.
///
/// ```
/// use fourline_rules::Shape;
///
/// let shape: Shape = "10x8:5".parse()?;
/// assert_eq!((shape.width(), shape.height(), shape.connect()), (10, 8, 5));
/// assert_eq!(Shape::OCTAGON.hole_count(), 52);
/// # Ok::<(), fourline_rules::ShapeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    /// One bit a hole, column by column from the bottom left. Each column ends with a spare bit
    /// that is never a hole, so that no line wraps into the next column.
    holes: u128,
    width: u8,
    height: u8,
    connect: u8,
}

/// Why a [`Shape`] cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum ShapeError {
    #[error("{0:?} is not a board: write WIDTHxHEIGHT or octagon, as in 7x6 or 10x8:5")]
    Syntax(String),
    #[error(
        "a board of {width}x{height} is outside the size limit: width and height must be from 4 \
         to 12, with width × (height + 1) at most 128"
    )]
    Size { width: usize, height: usize },
    #[error("a winning line must be from 3 to 6 discs long, not {0}")]
    Connect(usize),
    #[error("{0} is outside the board")]
    Outside(Cell),
}

impl Shape {
    pub(crate) const MAX_SIDE: usize = 12;

    /// Seven columns, six rows, four in a row.
    pub const STANDARD: Self = Self::rectangle(7, 6, 4);

    /// 8×8 with three cells missing at each corner.
    pub const OCTAGON: Self = {
        let columns = [0x3c, 0x7e, 0xff, 0xff, 0xff, 0xff, 0x7e, 0x3c];
        let mut shape = Self { holes: 0, width: 8, height: 8, connect: 4 };
        let mut index = 0;
        while index < columns.len() {
            shape.holes |= columns[index] << (9 * index);
            index += 1;
        }
        shape
    };

    /// The boards offered in menus.
    pub const PRESETS: &[Self] = &[
        Self::STANDARD,
        Self::rectangle(6, 7, 4),
        Self::rectangle(7, 7, 4),
        Self::rectangle(8, 7, 4),
        Self::rectangle(9, 7, 4),
        Self::rectangle(10, 7, 4),
        Self::rectangle(9, 7, 5),
        Self::rectangle(10, 8, 5),
        Self::rectangle(10, 10, 6),
        Self::OCTAGON,
    ];

    const fn rectangle(width: u8, height: u8, connect: u8) -> Self {
        let mut holes = 0;
        let mut index = 0;
        while index < width {
            holes |= ((1 << height) - 1) << (index * (height + 1));
            index += 1;
        }
        Self { holes, width, height, connect }
    }

    /// A rectangular board on which `connect` discs in a line win.
    ///
    /// ```
    /// # use fourline_rules::Shape;
    /// assert_eq!(Shape::new(7, 6, 4), Ok(Shape::STANDARD));
    /// assert!(Shape::new(12, 12, 4).is_err());
    /// ```
    pub fn new(width: usize, height: usize, connect: usize) -> Result<Self, ShapeError> {
        let sides = 4..=Self::MAX_SIDE;
        if !sides.contains(&width) || !sides.contains(&height) || width * (height + 1) > 128 {
            return Err(ShapeError::Size { width, height });
        }
        if !(3..=6).contains(&connect) {
            return Err(ShapeError::Connect(connect));
        }
        Ok(Self::rectangle(width as u8, height as u8, connect as u8))
    }

    /// This board with some cells missing. Discs fall past them, and no line crosses one.
    ///
    /// ```
    /// # use fourline_rules::{Cell, Shape};
    /// let notched = Shape::STANDARD.without(Cell::new(4, 1))?;
    /// assert_eq!(notched.hole_count(), 41);
    /// # Ok::<(), fourline_rules::ShapeError>(())
    /// ```
    pub fn without(mut self, cells: impl IntoIterator<Item = Cell>) -> Result<Self, ShapeError> {
        for cell in cells {
            match self.bit(cell) {
                0 => return Err(ShapeError::Outside(cell)),
                bit => self.holes &= !bit,
            }
        }
        Ok(self)
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// How many discs in a line win.
    pub const fn connect(self) -> usize {
        self.connect as usize
    }

    /// How many discs fill the board.
    pub const fn hole_count(self) -> usize {
        self.holes.count_ones() as usize
    }

    /// Whether a disc can rest in `cell`.
    pub fn has_hole(self, cell: Cell) -> bool {
        self.holes & self.bit(cell) != 0
    }

    /// Whether every cell of the grid is a hole.
    pub fn is_rectangle(self) -> bool {
        self.hole_count() == self.width() * self.height()
    }

    /// The columns, from the left.
    pub fn columns(self) -> impl DoubleEndedIterator<Item = Column> + Clone {
        (0..self.width).map(Column)
    }

    /// The cells of one row of the grid (counted from 1 at the bottom), missing ones included.
    pub fn row(self, row: usize) -> impl Iterator<Item = Cell> {
        let on_grid = row <= self.height();
        (1..=self.width()).filter_map(move |column| Cell::new(column, row).filter(|_| on_grid))
    }

    /// Every cell of the grid, missing ones included, row by row from the bottom left.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (1..=self.height()).flat_map(move |row| self.row(row))
    }

    /// How far `column` is from the middle, in half columns. Internal to Fourline.
    #[doc(hidden)]
    pub const fn distance_from_middle(self, column: Column) -> usize {
        (2 * column.index() + 1).abs_diff(self.width())
    }

    /// The bitboard of holes. Internal to Fourline.
    #[doc(hidden)]
    pub const fn hole_bits(self) -> u128 {
        self.holes
    }

    /// The distance between the bits of two cells side by side.
    pub(crate) const fn stride(self) -> usize {
        self.height() + 1
    }

    /// The bit of `cell`, or none if it is off the grid.
    pub(crate) fn bit(self, cell: Cell) -> u128 {
        if cell.column.0 >= self.width || cell.level >= self.height {
            return 0;
        }
        1 << (cell.column.index() * self.stride() + usize::from(cell.level))
    }

    /// The holes of `column`, which must be on the board.
    pub(crate) fn column_bits(self, column: Column) -> u128 {
        self.holes & (((1 << self.height) - 1) << (column.index() * self.stride()))
    }

    pub(crate) fn cells_of(self, mut bits: u128) -> impl Iterator<Item = Cell> {
        iter::from_fn(move || {
            let index = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Cell::new(index / self.stride() + 1, index % self.stride() + 1)
        })
    }

    /// Those of `discs` that are part of a winning line.
    pub(crate) fn lines(self, discs: u128) -> u128 {
        let mut lines = 0;
        for step in [1, self.stride() - 1, self.stride(), self.stride() + 1] {
            let starts = (1..self.connect).fold(discs, |run, _| run & (run >> step));
            if starts != 0 {
                lines |= (1..self.connect).fold(starts, |run, _| run | (run << step));
            }
        }
        lines
    }
}

impl Default for Shape {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let syntax = || ShapeError::Syntax(text.chars().take(40).collect());
        let number = |digits: &str| digits.trim().parse().map_err(|_| syntax());
        let (grid, connect) = text.split_once(':').unwrap_or((text, "4"));
        if grid.trim().eq_ignore_ascii_case("octagon") {
            return Ok(Self { holes: Self::OCTAGON.holes, ..Self::new(8, 8, number(connect)?)? });
        }
        let (width, height) = grid.split_once(['x', 'X', '×']).ok_or_else(syntax)?;
        Self::new(number(width)?, number(height)?, number(connect)?)
    }
}

/// Writes the board's notation. Missing cells other than the octagon's have none, so such a board
/// is described in words that do not parse.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let octagon = (self.width, self.height, self.holes) == (8, 8, Self::OCTAGON.holes);
        if octagon {
            f.write_str("octagon")?;
        } else {
            write!(f, "{}x{}", self.width, self.height)?;
        }
        if self.connect != 4 {
            write!(f, ":{}", self.connect)?;
        }
        if !octagon && !self.is_rectangle() {
            f.write_str(" with missing cells")?;
        }
        Ok(())
    }
}
