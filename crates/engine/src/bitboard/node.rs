//! A position inside the search.

use super::{
    bits::{Bits, Sets},
    grid::{Discs, Grid},
};

/// The side to move cannot win at once, because only safe moves lead to a node.
#[derive(Clone, Copy, Debug)]
pub struct Node<B> {
    pub discs: Discs<B>,
    /// The empty holes that would win for each side.
    pub threats: Discs<B>,
    /// The moves after which the opponent cannot win at once.
    pub moves: B,
}

/// The score of winning with a disc that is played when `empty` holes are left.
#[inline(always)]
pub const fn win_with(empty: i32) -> i32 {
    (empty + 1) / 2
}

impl<B: Bits> Node<B> {
    /// The node, or the score if the game ends within two moves.
    pub fn new(grid: &Grid<B>, discs: Discs<B>) -> Result<Self, i32> {
        let empty = grid.empty(discs);
        let [own, other] = [discs.own, discs.other].map(|side| grid.completions(side) & empty);
        let moves = grid.safe_moves(discs);
        if (own & grid.playable(discs)).any() {
            Err(win_with(empty.count() as i32))
        } else if moves.any() {
            Ok(Self { discs, threats: Discs { own, other }, moves })
        } else {
            Err(-win_with(empty.count() as i32 - 1))
        }
    }

    /// The same node in words of another size.
    pub fn cast<C: Bits>(&self) -> Node<C> {
        Node {
            discs: self.discs.cast(),
            threats: self.threats.cast(),
            moves: C::narrow(self.moves.into()),
        }
    }
}

impl<B: Sets> Node<B> {
    /// The opponent's node after the safe move `cell`. It may have no safe move.
    #[inline(always)]
    pub fn after(&self, grid: &Grid<B>, cell: B) -> Self {
        let discs = self.discs.after(cell);
        let threats = grid.completions(discs.other) & grid.empty(discs);
        self.child(cell, threats, grid.safe_among(grid.playable(discs), threats))
    }

    /// A key that positions share if they differ only in discs that no longer matter.
    ///
    /// A disc of the mover's counts as the opponent's if it lies in no line that the mover can still
    /// make, and blocks none of the opponent's. The same lines are then left to each side, so the
    /// score is the same.
    #[inline(always)]
    pub fn table_key(&self, grid: &Grid<B>) -> B {
        let Self { discs, threats: Discs { own, other }, .. } = *self;
        // A game ends at a threat of both sides, and at the upper of two stacked ones.
        let ends = (own & other) | (own & grid.above(own)) | (other & grid.above(other));
        let reachable = grid.empty(discs) & grid.up_to_lowest(ends);
        let mut dead = discs.own;
        for step in grid.steps() {
            dead = dead & !grid.line_cells(grid.line_starts(discs.own | reachable, step), step);
        }
        let (given_away, mut blocking) = (discs.other | dead, B::none());
        for step in grid.steps() {
            let unfinished = grid.line_starts(given_away | reachable, step)
                & !grid.line_starts(given_away, step);
            blocking = blocking | grid.line_cells(unfinished, step);
        }
        grid.key(discs) ^ (dead & !blocking)
    }

    /// The same, given the mover's threats after the move and the opponent's safe replies.
    #[inline(always)]
    pub fn child(&self, cell: B, threats: B, replies: B) -> Self {
        let threats = Discs { own: self.threats.other & !cell, other: threats };
        Self { discs: self.discs.after(cell), threats, moves: replies }
    }
}
