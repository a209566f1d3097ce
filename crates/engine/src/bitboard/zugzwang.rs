//! Proofs that need no search. The side that has just moved, the follower, answers every move by a
//! fixed plan, and the plan is seen to leave the other side, the leader, without a line.
//!
//! The names of the rules are those of Victor Allis's 1988 thesis.

use super::{
    bits::{Bits, Sets},
    grid::Grid,
    node::{Node, win_with},
};

/// How the rest of the board is shared out if the follower keeps to the plan.
#[derive(Clone, Copy)]
pub struct Plan<S> {
    /// The empty holes that the follower is sure to get.
    claimed: S,
    /// The holes that can be played before the follower has won.
    in_time: S,
    /// Two holes of which the leader gets only one, or none.
    pair: S,
}

impl<S: Sets> Plan<S> {
    /// The plan of the side that has just moved to `node`, given whether it plays the last disc.
    #[inline(always)]
    pub fn new(grid: &Grid<S>, node: &Node<S>, moves_last: bool) -> Self {
        if moves_last {
            Self::claim_even(grid, node, grid.last_movers_cells)
        } else {
            Self::odd_threat(grid, node)
        }
    }

    /// Claimeven. Pair each column's empty holes from the top, and always answer directly above the
    /// leader: the follower gets the `upper` hole of every pair.
    ///
    /// Baseinverse. A column with an odd number has its playable hole left over. There is an even
    /// number of those, so they are paired too, and one is answered with its partner.
    ///
    /// Aftereven. A threat on a claimed hole wins, so nothing above it is ever played.
    #[inline(always)]
    fn claim_even(grid: &Grid<S>, node: &Node<S>, upper: S) -> Self {
        let playable = grid.playable(node.discs);
        let claimed = grid.empty(node.discs) & upper & !playable;
        let left_over = playable & upper;
        Self {
            claimed,
            in_time: grid.up_to_lowest(node.threats.other & claimed),
            pair: left_over ^ left_over.rest().rest(),
        }
    }

    /// The leader dare not play under a threat on one of the follower's own rows, so that column in
    /// effect ends two holes below it. That takes an odd number of holes out of the game and makes
    /// the follower the last to move, who claims until the leader has no other move. With no such
    /// threat, the follower claims nothing.
    #[inline(always)]
    fn odd_threat(grid: &Grid<S>, node: &Node<S>) -> Self {
        let threat =
            (node.threats.other & !grid.last_movers_cells & !grid.playable(node.discs)).first();
        let its_top = grid.spare_bits() & !grid.up_to_lowest(threat);
        let its_column = its_top.minus(its_top >> (grid.stride - 1));
        let plan = Self::claim_even(grid, node, grid.last_movers_cells ^ its_column);
        Self {
            claimed: threat.if_any(plan.claimed, S::none()),
            in_time: threat.if_any(plan.in_time, grid.holes),
            pair: threat.if_any(plan.pair, S::none()),
        }
    }

    /// The first cells of the lines that the leader might still make.
    #[inline(always)]
    pub fn leaders_lines(&self, grid: &Grid<S>, node: &Node<S>) -> S {
        let cells = node.discs.own | (grid.empty(node.discs) & !self.claimed & self.in_time);
        // Vertical. With nothing to claim, the follower is free to answer above the leader's disc,
        // which breaks every line in a column.
        let upright = self.claimed.if_any(grid.line_starts(cells, 1), S::none());
        upright
            | grid.lines_across(cells & !self.pair.first())
            | grid.lines_across(cells & !self.pair.rest())
    }

    /// A cell for each line that the plan gives the follower.
    #[inline(always)]
    pub fn followers_lines(&self, grid: &Grid<S>, node: &Node<S>) -> S {
        (node.threats.other & self.claimed) | grid.lines_across(node.discs.other | self.claimed)
    }
}

/// The follower's score at least, provided that its plan leaves the leader no lines in `node`.
#[inline(always)]
pub fn score<B: Bits>(grid: &Grid<B>, node: &Node<B>) -> i32 {
    let plan = Plan::new(grid, node, grid.empty(node.discs).count().is_multiple_of(2));
    let never_played = (grid.holes & !plan.in_time).count() as i32;
    if plan.followers_lines(grid, node).any() { win_with(never_played + 1) } else { 0 }
}
