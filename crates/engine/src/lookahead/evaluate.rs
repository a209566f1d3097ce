//! An estimate of who is ahead in a quiet position.

use crate::{
    bits::Bits,
    grid::{Discs, Grid},
};

/// How much of the game's theory an estimate uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Insight {
    /// Open lines, which favour the middle, and stacked threats.
    Basic,
    /// Also every threat, by whether its row is odd or even.
    Parity,
}

const THREAT: i32 = 16;
const THREAT_ON_OWN_ROW: i32 = 30;
const STACKED_THREATS: i32 = 150;
const ZUGZWANG: i32 = 90;

/// The advantage of the side to move.
pub fn evaluate<B: Bits>(grid: &Grid<B>, discs: Discs<B>, insight: Insight) -> i32 {
    let empty = grid.empty(discs);
    let [own, other] = [discs.own, discs.other].map(|side| grid.completions(side) & empty);
    // A threat directly above one of the opponent's is hardly ever reached.
    let [own, other] = [own & !grid.above(other), other & !grid.above(own)];

    let stacked = |threats: B| i32::from((threats & grid.above(threats)).any());
    let basic = open_lines(grid, discs.own, empty) - open_lines(grid, discs.other, empty)
        + STACKED_THREATS * (stacked(own) - stacked(other));
    match insight {
        Insight::Basic => basic,
        Insight::Parity if empty.count() % 2 == 1 => basic + last_movers_lead(grid, own, other),
        Insight::Parity => basic - last_movers_lead(grid, other, own),
    }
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
    let lead = |last: B, other: B| last.count() as i32 - other.count() as i32;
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
