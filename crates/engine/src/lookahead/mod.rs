//! A search that stops short of the end of the game and estimates who is ahead.

mod evaluate;
mod search;

use std::cmp::Reverse;

use rand::{Rng, RngExt};

use self::{
    evaluate::Insight,
    search::{DECIDED, Search, WIN},
};
use crate::{
    Stop,
    bitboard::{
        bits::Bits,
        grid::{Discs, Grid},
    },
};

/// How far a level looks and what it understands.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The most moves to look ahead, not counting forced ones.
    depth: u32,
    nodes: u64,
    insight: Insight,
    /// The largest random bonus that a move gets, so that near-equal moves take turns.
    whim: i32,
}

impl Style {
    pub const NORMAL: Self = Self { depth: 2, nodes: 20_000, insight: Insight::Basic, whim: 36 };
    pub const HARD: Self = Self { depth: 128, nodes: 50_000, insight: Insight::Parity, whim: 8 };
    /// Plays for Normal in the games that puzzles come from. Any change would change the puzzles.
    pub const PUZZLES: Self = Self { insight: Insight::Minimal, whim: 14, ..Self::NORMAL };

    /// A search that always goes `depth` moves ahead, however many nodes that takes. Its random
    /// bonus shrinks with depth, from Normal's at depth 2, which spaces the depths more evenly.
    pub const fn fixed_depth(depth: u32) -> Self {
        Self { depth, nodes: u64::MAX, insight: Insight::Full, whim: 72 / depth as i32 }
    }
}

/// The best of `among` found by deepening one move at a time. The side to move has no immediate win.
pub fn choose<B: Bits>(
    grid: &Grid<B>,
    discs: Discs<B>,
    among: B,
    style: Style,
    stop: &Stop,
    rng: &mut impl Rng,
) -> B {
    let mut moves: Vec<_> = plausible_moves(grid, discs, among)
        .cells()
        .map(|cell| (cell, rng.random_range(0..=style.whim)))
        .collect();
    moves.sort_by_key(|&(cell, whim)| Reverse(grid.lines_through(cell) as i32 * 4 + whim));
    if moves.len() == 1 || !grid.safe_moves(discs).any() {
        return moves[0].0;
    }

    let mut search = Search::new(grid, style, stop);
    for depth in 1..=style.depth.min(grid.empty(discs).count()) {
        // The best move so far goes first, so a round that is cut short still leaves it in front.
        let mut best = -WIN;
        for index in 0..moves.len() {
            let (cell, whim) = moves[index];
            let floor = if best.abs() < DECIDED { best - whim } else { best };
            let Some(score) = search.score_move(discs, cell, depth, floor) else {
                return moves[0].0;
            };
            if score > floor {
                best = if score.abs() < DECIDED { score + whim } else { score };
                moves[..=index].rotate_right(1);
            }
        }
        if best.abs() >= DECIDED {
            break;
        }
    }
    moves[0].0
}

/// The safe moves. In a lost cause, a block at least makes the opponent find the other win.
fn plausible_moves<B: Bits>(grid: &Grid<B>, discs: Discs<B>, among: B) -> B {
    let preferred = [grid.safe_moves(discs), grid.completions(discs.other)];
    preferred.into_iter().map(|moves| moves & among).find(|moves| moves.any()).unwrap_or(among)
}
