//! Where each input's row of weights lies, among the rows of one role.

use super::parity;
use crate::bitboard::grid::Grid;

// First come the rows that belong to no cell. These are the starts of their runs.
pub const EMPTY_HOLES: usize = 0;
/// The length of a line for the evaluation, and the time that is left for the move order.
pub const CONTEXT: usize = EMPTY_HOLES + 32;
pub const LEADERS_LINES: usize = CONTEXT + 32;
pub const FOLLOWERS_LINES: usize = LEADERS_LINES + 24;
pub const TWO_SHORT_ABOVE: usize = FOLLOWERS_LINES + 32;
pub const THREATS_ABOVE: usize = TWO_SHORT_ABOVE + 128;
pub const TWO_SHORT_THROUGH: usize = THREATS_ABOVE + 32;
pub const OPEN_THROUGH: usize = TWO_SHORT_THROUGH + 64;
pub const THREAT_PARITY: usize = OPEN_THROUGH + 64;
pub const SHARE_PARITY: usize = THREAT_PARITY + parity::SUMMARIES;
pub const FIRST_BLOCK: usize = SHARE_PARITY + parity::SUMMARIES;

// Then come blocks with a row for each cell. The last blocks are one for each plane.
pub const MOVE: usize = 0;
pub const NEW_THREAT: usize = 1;
pub const OUTPUT: usize = 2;
pub const FIRST_PLANE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The rows in a block. The last is for no cell: it is a spare bit's, which is never a hole.
    pub cells: usize,
}

impl Layout {
    /// A row for each bit of the board.
    #[inline(always)]
    pub fn of<S>(grid: &Grid<S>) -> Self {
        Self { cells: (grid.width * grid.stride) as usize }
    }

    #[inline(always)]
    pub fn row(self, block: usize, cell: usize) -> usize {
        FIRST_BLOCK + block * self.cells + cell
    }

    /// How many rows a role has.
    #[inline(always)]
    pub fn rows(self, planes: usize) -> usize {
        self.row(FIRST_PLANE + planes, 0)
    }
}
