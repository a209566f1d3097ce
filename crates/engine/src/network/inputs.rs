//! What a network is told about a node and its moves, as the rows of weights to add up.
//!
//! Changing any of this needs every network to be trained again.

use super::{
    layout::{self, Layout},
    lines::{Lines, Share, union},
    parity,
};
use crate::bitboard::{
    bits::Bits,
    children::Children,
    grid::{Discs, Grid},
    node::Node,
};

/// How many sets of weights a kind of network has, and how many planes of inputs.
#[derive(Clone, Copy)]
pub struct Kind {
    pub roles: usize,
    pub planes: usize,
}

pub const ORDER: Kind = Kind { roles: 4, planes: 4 };
pub const EVALUATION: Kind = Kind { roles: 2, planes: 19 };

/// The inputs that all of a node's moves share.
pub struct NodeInputs<B, const PLANES: usize, const ROWS: usize> {
    /// Which set of weights to use.
    pub role: usize,
    /// Each cell of each plane adds a row.
    pub planes: [B; PLANES],
    pub rows: [usize; ROWS],
    pub surroundings: Surroundings<B>,
}

/// Sets that have three bits to say about each move, from its cell upwards. Each pair is for the
/// mover, then the opponent. At the top of a column the bits can run into an empty one beside it,
/// which is too rare to be worth a mask.
pub struct Surroundings<B> {
    layout: Layout,
    last_movers_cells: B,
    /// Whether the cell and the two above it lie in a line that lacks two discs.
    two_short: [B; 2],
    /// In which directions the cell lies in such a line, and in any open line.
    two_short_through: [B; 2],
    open_through: [B; 2],
}

pub struct MoveInputs {
    pub rows: [usize; 9],
    /// The row that turns the hidden layer into this move's score.
    pub output: usize,
}

/// The inputs of the network that orders the solver's moves in a test of `target`. Each side has a
/// role as the attacker, who must win, and one as the defender. It is not told of the discs
/// themselves: they are many rows to add, and did not make proofs shorter.
#[inline(always)]
pub fn for_order<B: Bits>(
    grid: &Grid<B>,
    node: &Node<B>,
    target: i32,
) -> NodeInputs<B, { ORDER.planes }, 2> {
    let (Node { discs, threats, .. }, empty) = (node, grid.empty(node.discs));
    let (own, other) = (Lines::new(grid, discs.own, empty), Lines::new(grid, discs.other, empty));
    let holes = empty.count() as usize;
    let moves_to_spare = (holes / 2).saturating_sub(target.max(1 - target) as usize);
    NodeInputs {
        role: holes % 2 * 2 + usize::from(target > 0),
        planes: [threats.own, threats.other, union(own.two_short), union(other.two_short)],
        rows: [layout::EMPTY_HOLES + (holes / 2).min(31), layout::CONTEXT + moves_to_spare.min(31)],
        surroundings: Surroundings::new(grid, node, &own, &other),
    }
}

/// The inputs of the network that evaluates moves. The side that plays the last disc has one role,
/// and its opponent the other.
#[inline(always)]
pub fn for_evaluation<B: Bits>(
    grid: &Grid<B>,
    node: &Node<B>,
) -> NodeInputs<B, { EVALUATION.planes }, 4> {
    let (Node { discs, threats, .. }, empty) = (node, grid.empty(node.discs));
    let (own, other) = (Lines::new(grid, discs.own, empty), Lines::new(grid, discs.other, empty));
    let holes = empty.count() as usize;
    let moves_last = holes % 2 == 1;
    let own_rows = if moves_last { grid.last_movers_cells } else { !grid.last_movers_cells };
    let own_share = Share::new(grid, discs.own, empty, own_rows);
    let other_share = Share::new(grid, discs.other, empty, !own_rows);
    let hopes = Discs {
        own: threats.own | own_share.lines | own_share.threats,
        other: threats.other | other_share.lines | other_share.threats,
    };
    NodeInputs {
        role: holes % 2,
        planes: [
            grid.playable(*discs),
            discs.own,
            threats.own,
            own.two_short[0],
            own.two_short[1],
            own.two_short[2],
            own.three_short,
            empty & !union(own.open),
            discs.other,
            threats.other,
            other.two_short[0],
            other.two_short[1],
            other.two_short[2],
            other.three_short,
            empty & !union(other.open),
            own_share.lines,
            own_share.threats,
            other_share.lines,
            other_share.threats,
        ],
        rows: [
            layout::EMPTY_HOLES + (holes / 2).min(31),
            layout::CONTEXT + grid.connect as usize,
            layout::THREAT_PARITY + parity::summary(grid, *threats, moves_last),
            layout::SHARE_PARITY + parity::summary(grid, hopes, moves_last),
        ],
        surroundings: Surroundings::new(grid, node, &own, &other),
    }
}

impl<B: Bits> Surroundings<B> {
    #[inline(always)]
    fn new(grid: &Grid<B>, node: &Node<B>, own: &Lines<B>, other: &Lines<B>) -> Self {
        let stack =
            |[a, b, c]: [B; 3]| (a & node.moves) | (b & node.moves) << 1 | (c & node.moves) << 2;
        Self {
            layout: Layout::of(grid),
            last_movers_cells: grid.last_movers_cells,
            two_short: [union(own.two_short), union(other.two_short)],
            two_short_through: [stack(own.two_short), stack(other.two_short)],
            open_through: [stack(own.open), stack(other.open)],
        }
    }

    #[inline(always)]
    pub fn layout(&self) -> Layout {
        self.layout
    }

    #[inline(always)]
    pub fn of_move(&self, node: &Node<B>, children: &Children<B>, lane: usize) -> MoveInputs {
        let (layout, cell, threats) = (self.layout, children.cell[lane], children.threats[lane]);
        let row = |block, cells: B| {
            layout.row(block, (cells.first_index() as usize).min(layout.cells - 1))
        };
        let count = |cells: B, most: u32| cells.count().min(most) as usize;
        let upwards = |cells: B| (cells >> cell.first_index()).into() as usize;
        let six_bits = |[own, other]: [B; 2]| upwards(own) % 8 + upwards(other) % 8 * 8;
        let parity = upwards(self.last_movers_cells) % 2;
        // A safe move has no threat of the opponent's directly above it.
        let threats_above = upwards(threats >> 1) % 4 + upwards(node.threats.other >> 2) % 4 * 4;
        let new_threats = threats & !node.threats.own;
        let replies = count(children.replies[lane], 7);
        MoveInputs {
            rows: [
                layout.row(layout::MOVE, cell.first_index() as usize),
                row(layout::NEW_THREAT, new_threats),
                row(layout::NEW_THREAT, new_threats.rest()),
                layout::LEADERS_LINES + count(children.leaders_lines[lane], 23),
                layout::FOLLOWERS_LINES + count(children.followers_lines[lane], 3) * 8 + replies,
                layout::TWO_SHORT_ABOVE + six_bits(self.two_short) * 2 + parity,
                layout::THREATS_ABOVE + threats_above * 2 + parity,
                layout::TWO_SHORT_THROUGH + six_bits(self.two_short_through),
                layout::OPEN_THROUGH + six_bits(self.open_through),
            ],
            output: layout.row(layout::OUTPUT, cell.first_index() as usize),
        }
    }
}
