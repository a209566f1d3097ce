//! Where one side can still make a line, and how near it is to one.

use crate::bitboard::{bits::Bits, grid::Grid};

/// Each array has a set of cells for each of the three directions that cross columns.
#[derive(Clone, Copy)]
pub struct Lines<B> {
    /// The cells of the lines in which the opponent has no disc.
    pub open: [B; 3],
    /// The empty holes of the open lines that lack at most two discs: where threats can arise.
    pub two_short: [B; 3],
    /// The same for exactly three discs, in any direction. Only lines of five or more have them.
    pub three_short: B,
}

impl<B: Bits> Lines<B> {
    #[inline(always)]
    pub fn new(grid: &Grid<B>, discs: B, empty: B) -> Self {
        let mut lines = Self { open: [B::NONE; 3], two_short: [B::NONE; 3], three_short: B::NONE };
        for direction in 0..3 {
            // The remainder changes nothing, but tells the compiler that the shifts are short.
            let step = (grid.stride - 1 + direction as u32) % 16;
            // lacking[n]: the first cells of the lines with more than n empty holes.
            let (mut lacking, mut along) = ([B::NONE; 4], empty);
            for _ in 0..grid.connect {
                for n in (1..4).rev() {
                    lacking[n] = lacking[n] | (lacking[n - 1] & along);
                }
                lacking[0] = lacking[0] | along;
                along = along >> step;
            }
            let open = grid.line_starts(discs | empty, step);
            lines.open[direction] = grid.line_cells(open, step);
            lines.two_short[direction] = grid.line_cells(open & !lacking[2], step) & empty;
            if grid.connect > 4 {
                let three_short = grid.line_cells(open & lacking[2] & !lacking[3], step) & empty;
                lines.three_short = lines.three_short | three_short;
            }
        }
        lines
    }
}

/// The cells that any direction has.
#[inline(always)]
pub fn union<B: Bits>(directions: [B; 3]) -> B {
    directions[0] | directions[1] | directions[2]
}

/// What one side would have if zugzwang gave it every empty hole on its own `rows`: on 7×6, the odd
/// ones for Red and the even ones for Yellow. Upright lines hardly count, since the rows alternate.
pub struct Share<B> {
    /// The empty holes of the lines that it would then have.
    pub lines: B,
    /// The holes on the opponent's rows that would then be its threats.
    pub threats: B,
}

impl<B: Bits> Share<B> {
    #[inline(always)]
    pub fn new(grid: &Grid<B>, discs: B, empty: B, rows: B) -> Self {
        let (cells, mut lines) = (discs | (empty & rows), B::NONE);
        for step in [grid.stride - 1, grid.stride, grid.stride + 1] {
            lines = lines | grid.line_cells(grid.line_starts(cells, step), step);
        }
        Self { lines: lines & empty, threats: grid.completions(cells) & empty & !rows }
    }
}
