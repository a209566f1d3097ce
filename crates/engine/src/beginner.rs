//! The `easy` level: a player who does not look ahead.

use rand::{Rng, RngExt, seq::IndexedRandom};

use crate::bitboard::{
    bits::Bits,
    grid::{Discs, Grid},
};

/// How often a beginner notices that the opponent is about to win.
const ATTENTION: f64 = 0.4;

/// Blocks some of the time, and otherwise plays anywhere with a liking for the middle.
pub fn choose<B: Bits>(grid: &Grid<B>, discs: Discs<B>, rng: &mut impl Rng) -> B {
    let playable = grid.playable(discs);
    let blocks = playable & grid.completions(discs.other);
    let moves = if blocks.any() && rng.random_bool(ATTENTION) { blocks } else { playable };
    *moves
        .cells()
        .collect::<Vec<_>>()
        .choose_weighted(rng, |&cell| grid.lines_through(cell) + 8)
        .expect("an unfinished game has a move")
}
