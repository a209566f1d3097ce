//! An estimate of who is ahead in a quiet position.

use crate::bitboard::{
    bits::Bits,
    grid::{Discs, Grid},
};

/// What an estimate counts besides open lines, which favour the middle, and stacked threats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Insight {
    /// Nothing more.
    Minimal,
    /// The number of threats, and the lines that follow-up cannot spoil.
    Basic,
    /// Every threat, by whether its row is odd or even. It takes a deep search to find such threats.
    Parity,
    /// Odd and even threats, and the lines that follow-up cannot spoil.
    Full,
}

/// A threat's value where its row is not considered.
const PLAIN_THREAT: i32 = 32;
const THREAT: i32 = 16;
const THREAT_ON_OWN_ROW: i32 = 30;
const STACKED_THREATS: i32 = 150;
const ZUGZWANG: i32 = 90;
const LINES_ON_OWN_ROWS: i32 = 2;

/// The advantage of the side to move.
pub fn evaluate<B: Bits>(grid: &Grid<B>, discs: Discs<B>, insight: Insight) -> i32 {
    let empty = grid.empty(discs);
    let moves_last = empty.count() % 2 == 1;
    let [own, other] = [discs.own, discs.other].map(|side| grid.completions(side) & empty);
    // A threat directly above one of the opponent's is hardly ever reached.
    let [own, other] = [own & !grid.above(other), other & !grid.above(own)];

    let stacked = |threats: B| i32::from((threats & grid.above(threats)).any());
    let common = open_lines(grid, discs.own, empty) - open_lines(grid, discs.other, empty)
        + STACKED_THREATS * (stacked(own) - stacked(other));
    let parity = || match moves_last {
        true => last_movers_lead(grid, own, other),
        false => -last_movers_lead(grid, other, own),
    };
    let own_rows = || LINES_ON_OWN_ROWS * lead_on_own_rows(grid, discs, moves_last);
    match insight {
        Insight::Minimal => common,
        Insight::Basic => common + PLAIN_THREAT * lead(own, other) + own_rows(),
        Insight::Parity => common + parity(),
        Insight::Full => common + parity() + own_rows(),
    }
}

/// How many more cells `ahead` has than `behind`.
fn lead<B: Bits>(ahead: B, behind: B) -> i32 {
    ahead.count() as i32 - behind.count() as i32
}

/// The mover's lead in open lines whose empty holes all lie on their owner's rows.
///
/// Follow-up is answering each disc in the same column. It takes every second hole, and so spoils
/// most open lines, but too slowly for a shallow search to see. A player that values all lines alike
/// builds the ones that it can never finish, and draws with an opponent who only copies it.
fn lead_on_own_rows<B: Bits>(grid: &Grid<B>, discs: Discs<B>, moves_last: bool) -> i32 {
    let empty = grid.empty(discs);
    let own = empty & if moves_last { grid.last_movers_cells } else { !grid.last_movers_cells };
    open_lines(grid, discs.own, own) - open_lines(grid, discs.other, empty ^ own)
}

/// Values the lines that `discs` can still complete, each by how many of them it holds.
fn open_lines<B: Bits>(grid: &Grid<B>, discs: B, empty: B) -> i32 {
    let mut value = 0;
    for step in grid.steps() {
        // at_least[n]: the open lines that hold n discs or more.
        let mut at_least = [B::NONE; 5];
        at_least[0] = grid.line_starts(discs | empty, step);
        let mut shifted = discs;
        for _ in 0..grid.connect {
            for n in (1..at_least.len()).rev() {
                at_least[n] = at_least[n] | (at_least[n - 1] & shifted);
            }
            shifted = shifted >> step;
        }
        // Columns are easily blocked, so they count for less.
        let weight = if step == 1 { 1 } else { 2 };
        for n in 1..grid.connect - 1 {
            value += weight * n * at_least[n as usize].count();
        }
    }
    value as i32
}

/// Compares the threats of whoever would play the last disc (Yellow, on 7×6) with the other side's.
///
/// As the board fills, each side is handed every second row. A threat on such a row wins in the
/// end, and when both have one, the side that does not move last runs out of moves later.
fn last_movers_lead<B: Bits>(grid: &Grid<B>, last: B, other: B) -> i32 {
    let (last_good, other_good) = (last & grid.last_movers_cells, other & !grid.last_movers_cells);
    let zugzwang = if (other_good & !anywhere_above(grid, last_good)).any() {
        -1
    } else {
        i32::from(last_good.any())
    };
    THREAT * lead(last, other)
        + THREAT_ON_OWN_ROW * lead(last_good, other_good)
        + ZUGZWANG * zugzwang
}

fn anywhere_above<B: Bits>(grid: &Grid<B>, cells: B) -> B {
    let (mut all, mut layer) = (B::NONE, grid.above(cells));
    while layer.any() {
        all = all | layer;
        layer = grid.above(layer);
    }
    all
}
