use std::fmt;

use crate::Shape;

/// A column. People count columns from 1 ([`number`](Self::number)); arrays and bot protocols
/// count them from 0 ([`index`](Self::index)).
///
/// ```
/// use fourline_rules::Column;
///
/// let column = Column::from_number(10).unwrap();
/// assert_eq!((column.index(), column.symbol()), (9, 'a'));
/// assert_eq!("A".parse(), Ok(column));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Column(pub(crate) u8);

impl Column {
    /// The column counted from 1, if any board is that wide.
    pub const fn from_number(number: usize) -> Option<Self> {
        Self::from_index(number.wrapping_sub(1))
    }

    /// The column counted from 0, if any board is that wide.
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Shape::MAX_SIDE { Some(Self(index as u8)) } else { None }
    }

    /// Its place counted from 1 on the left.
    pub const fn number(self) -> usize {
        self.index() + 1
    }

    /// Its place counted from 0 on the left.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its character in a written game: `1` to `9`, then `a` to `c`.
    pub const fn symbol(self) -> char {
        b"123456789abc"[self.index()] as char
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A place on the grid, which may or may not be a hole of a given [`Shape`].
///
/// ```
/// use fourline_rules::Cell;
/// assert_eq!(Cell::new(4, 1).unwrap().to_string(), "column 4, row 1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub(crate) column: Column,
    /// Counted from 0 at the bottom.
    pub(crate) level: u8,
}

impl Cell {
    /// The cell in `column` from the left and `row` from the bottom, both counted from 1, if any
    /// board is that large.
    pub const fn new(column: usize, row: usize) -> Option<Self> {
        match Column::from_number(column) {
            Some(column) if row >= 1 && row <= Shape::MAX_SIDE => {
                Some(Self { column, level: row as u8 - 1 })
            }
            _ => None,
        }
    }

    /// Its column.
    pub const fn column(self) -> Column {
        self.column
    }

    /// Its row, counted from 1 at the bottom.
    pub const fn row(self) -> usize {
        self.level as usize + 1
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "column {}, row {}", self.column, self.row())
    }
}
