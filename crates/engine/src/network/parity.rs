//! Threats counted by the parity of their rows, which decides who wins once the other holes are full.
//!
//! The outcome swings with each threat that is added, so a network is slow to learn it from the cells.
//! The names are those of 7×6: even rows go to the side that plays the last disc, and odd rows to the
//! other side.

use crate::bitboard::{
    bits::Bits,
    grid::{Discs, Grid},
};

/// How many numbers [`summary`] can give.
pub const SUMMARIES: usize = 3 * 3 * 3 * 3 * 2;

/// One number for the `threats` of both sides, given whether the side to move plays the last disc.
#[inline(always)]
pub fn summary<B: Bits>(grid: &Grid<B>, threats: Discs<B>, moves_last: bool) -> usize {
    // A threat directly above one of the opponent's is hardly ever reached.
    let own = threats.own & !grid.above(threats.other);
    let other = threats.other & !grid.above(threats.own);
    let (odd_sides, even_sides) = if moves_last { (other, own) } else { (own, other) };
    let (even, odd) = (grid.last_movers_cells, !grid.last_movers_cells);
    // The odd side's threats on even rows stop nobody from filling a column.
    let stops = (odd_sides & odd) | even_sides;
    let lowest = grid.up_to_lowest(stops) & stops;
    let up_to_two = |cells: B| cells.count().min(2) as usize;
    let any = |cells: B| cells.count().min(1) as usize;
    let mut number = up_to_two(lowest & odd & odd_sides & !even_sides);
    number = number * 3 + up_to_two(lowest & odd & even_sides & !odd_sides);
    number = number * 3 + up_to_two(lowest & odd & odd_sides & even_sides);
    number = number * 3 + any(even_sides & even) + any(lowest & even);
    number * 2 + any(odd_sides & even)
}

#[cfg(test)]
mod tests {
    use fourline_rules::Shape;

    use super::*;

    /// Threats on 7×6 as pairs of a column and a row, each from 1.
    fn of(red: &[(u32, u32)], yellow: &[(u32, u32)]) -> usize {
        let cells = |cells: &[(u32, u32)]| -> u128 {
            cells.iter().map(|(column, row)| 1 << ((column - 1) * 7 + row - 1)).sum()
        };
        let (grid, red, yellow) = (Grid::of(Shape::STANDARD), cells(red), cells(yellow));
        let reds_turn = summary(&grid, Discs { own: red, other: yellow }, false);
        assert_eq!(summary(&grid, Discs { own: yellow, other: red }, true), reds_turn);
        reds_turn
    }

    #[test]
    fn only_the_parity_of_a_threat_and_what_lies_under_it_matter() {
        assert_eq!(of(&[(1, 3)], &[(4, 2)]), of(&[(7, 5)], &[(2, 6)]));
        assert_ne!(of(&[(1, 3)], &[]), of(&[(1, 4)], &[]));
        assert_ne!(of(&[(1, 3)], &[(1, 3)]), of(&[(1, 3)], &[(2, 3)]));
        assert_eq!(of(&[(1, 5)], &[(1, 2)]), of(&[], &[(1, 2)]));
        assert_eq!(of(&[(1, 3)], &[(1, 4)]), of(&[(1, 3)], &[]));
    }

    #[test]
    fn the_most_threats_give_the_last_number() {
        let red = [(1, 3), (2, 3), (5, 3), (6, 3), (1, 6)];
        let yellow = [(3, 3), (4, 3), (5, 3), (6, 3), (7, 2)];
        assert_eq!(of(&red, &yellow), SUMMARIES - 1);
    }
}
