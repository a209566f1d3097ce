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
}

impl<B: Sets> Node<B> {
    /// The opponent's node after the safe move `cell`. It may have no safe move.
    #[inline(always)]
    pub fn after(&self, grid: &Grid<B>, cell: B) -> Self {
        let discs = self.discs.after(cell);
        let threats = grid.completions(discs.other) & grid.empty(discs);
        self.child(cell, threats, grid.safe_among(grid.playable(discs), threats))
    }

    /// The same, given the mover's threats after the move and the opponent's safe replies.
    #[inline(always)]
    pub fn child(&self, cell: B, threats: B, replies: B) -> Self {
        let threats = Discs { own: self.threats.other & !cell, other: threats };
        Self { discs: self.discs.after(cell), threats, moves: replies }
    }
}
