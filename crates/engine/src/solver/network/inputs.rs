//! What the network is told about a node and its moves, as the rows of weights to add up.

use crate::bitboard::{
    bits::Bits,
    children::Children,
    geometry::{Geometry, Standard},
    node::Node,
};

/// The width of the hidden layer.
pub const HIDDEN: usize = 64;
/// There is a network for each colour as attacker, who must win, and as defender.
pub const ROLES: usize = 4;
pub const PLANES: usize = 6;

// The rows of one network come in blocks. A block for cells has a row for each bit of the board,
// and one more for no cell.
const CELLS: usize = 50;
const EMPTY_HOLES: usize = PLANES * CELLS;
const MARGIN: usize = EMPTY_HOLES + 22;
const MOVE: usize = MARGIN + 22;
const NEW_THREAT: usize = MOVE + CELLS;
const LEADERS_LINES: usize = NEW_THREAT + CELLS;
const FOLLOWERS_LINES: usize = LEADERS_LINES + 24;
const OUTPUT: usize = FOLLOWERS_LINES + 32;
pub const ROWS: usize = OUTPUT + CELLS;

pub struct NodeInputs {
    pub role: usize,
    /// Each cell of each plane adds a row.
    pub planes: [u64; PLANES],
    pub rows: [usize; 2],
}

pub struct MoveInputs {
    pub rows: [usize; 5],
    /// The row that turns the hidden layer into this move's score.
    pub output: usize,
}

pub const fn plane_row(plane: usize, bit: usize) -> usize {
    plane * CELLS + bit
}

impl NodeInputs {
    #[inline(always)]
    pub fn new(node: &Node<u64>, target: i32) -> Self {
        let empty = Standard.grid().empty(node.discs);
        let (Node { discs, threats, .. }, holes) = (node, empty.count() as usize);
        let margin = (target.max(1 - target) as usize).min(21);
        Self {
            role: holes % 2 * 2 + usize::from(target > 0),
            planes: [
                discs.own,
                discs.other,
                threats.own,
                threats.other,
                half_made(discs.own, empty),
                half_made(discs.other, empty),
            ],
            rows: [EMPTY_HOLES + holes / 2, MARGIN + (holes / 2).saturating_sub(margin)],
        }
    }
}

impl MoveInputs {
    #[inline(always)]
    pub fn new(node: &Node<u64>, children: &Children<u64>, lane: usize) -> Self {
        let index = |cells: u64| (cells | 1 << (CELLS - 1)).first_index() as usize;
        let count = |cells: u64, most: u32| cells.count().min(most) as usize;
        let (cell, new_threats) =
            (index(children.cell[lane]), children.threats[lane] & !node.threats.own);
        let replies = count(children.replies[lane], 7);
        Self {
            rows: [
                MOVE + cell,
                NEW_THREAT + index(new_threats),
                NEW_THREAT + index(new_threats & new_threats.wrapping_sub(1)),
                LEADERS_LINES + count(children.leaders_lines[lane], 23),
                FOLLOWERS_LINES + count(children.followers_lines[lane], 3) * 8 + replies,
            ],
            output: OUTPUT + cell,
        }
    }
}

/// The empty holes of the open lines that hold at least two of `discs`: where threats can arise.
#[inline(always)]
fn half_made(discs: u64, empty: u64) -> u64 {
    let mut cells = 0;
    for step in [6, 7, 8] {
        let (both, either) = (discs & (discs >> step), discs | (discs >> step));
        let two_of_four = both | (both >> (2 * step)) | (either & (either >> (2 * step)));
        let starts = two_of_four & Standard.grid().line_starts(discs | empty, step);
        let first_two = starts | (starts << step);
        cells |= first_two | (first_two << (2 * step));
    }
    cells & empty
}
