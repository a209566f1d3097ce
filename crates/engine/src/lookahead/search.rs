//! Alpha-beta search to a given depth, with a transposition table.

use std::cmp::Reverse;

use super::{Style, evaluate::evaluate};
use crate::{
    Stop,
    bitboard::{
        bits::Bits,
        grid::{Discs, Grid},
    },
};

/// More than any score.
pub const WIN: i32 = 30_000;
/// Scores from here up are forced wins: the more holes left empty, the higher.
pub const DECIDED: i32 = 20_000;

const NODES_BETWEEN_CLOCK_CHECKS: u64 = 256;
const MAX_TABLE_ENTRIES: u64 = 1 << 16;

#[derive(Clone, Copy, Default)]
struct Entry<B> {
    key: B,
    at_least: i16,
    at_most: i16,
    depth: u8,
    best_index: u8,
}

pub struct Search<'a, B> {
    grid: &'a Grid<B>,
    style: Style,
    stop: &'a Stop,
    nodes: u64,
    table: Vec<Entry<B>>,
    /// For each cell, how promising a move there has proved.
    merit: [u32; 128],
}

impl<'a, B: Bits> Search<'a, B> {
    pub fn new(grid: &'a Grid<B>, style: Style, stop: &'a Stop) -> Self {
        let mut merit = [0; 128];
        for cell in grid.holes.cells() {
            merit[cell.first_index() as usize] = grid.lines_through(cell) * 8;
        }
        let entries = (style.nodes / 4).min(MAX_TABLE_ENTRIES).next_power_of_two() as usize;
        Self { grid, style, stop, nodes: 0, table: vec![Entry::default(); entries], merit }
    }

    /// The score of the safe move `cell` if it is above `floor`, or else at most `floor`. `None`
    /// means that the budget or the time ran out.
    pub fn score_move(&mut self, discs: Discs<B>, cell: B, depth: u32, floor: i32) -> Option<i32> {
        self.score(discs.after(cell), depth - 1, -WIN, -floor).map(|score| -score)
    }

    /// The side to move has no immediate win, since only safe moves lead here.
    fn score(&mut self, discs: Discs<B>, depth: u32, alpha: i32, beta: i32) -> Option<i32> {
        self.nodes += 1;
        let look_at_clock = self.nodes.is_multiple_of(NODES_BETWEEN_CLOCK_CHECKS);
        if self.nodes > self.style.nodes || (look_at_clock && self.stop.is_due()) {
            return None;
        }

        // 1. The end of the game, a forced move (which costs no depth), or the horizon.
        let empty = self.grid.empty(discs).count() as i32;
        let moves = self.grid.safe_moves(discs);
        if !moves.any() {
            return Some(if empty == 0 { 0 } else { -DECIDED - empty });
        }
        if !moves.several() {
            return self.score(discs.after(moves), depth, -beta, -alpha).map(|score| -score);
        }
        if depth == 0 {
            return Some(evaluate(self.grid, discs, self.style.insight));
        }

        // 2. What an earlier visit found.
        let key = self.grid.key(discs);
        let slot = (key.scatter() >> 40) as usize & (self.table.len() - 1);
        let known = Some(self.table[slot]).filter(|entry| entry.key == key);
        if let Some(entry) = known.filter(|entry| u32::from(entry.depth) >= depth) {
            let (at_least, at_most) = (i32::from(entry.at_least), i32::from(entry.at_most));
            if at_least >= beta || at_least == at_most {
                return Some(at_least);
            }
            if at_most <= alpha {
                return Some(at_most);
            }
        }

        // 3. The moves, most promising first. After the first, each is only asked to beat it.
        let mut order = [(Reverse(0), B::NONE); 12];
        for (place, cell) in order.iter_mut().zip(moves.cells()) {
            let index = cell.first_index() as usize;
            let was_best = known.is_some_and(|entry| usize::from(entry.best_index) == index);
            *place = (Reverse(if was_best { u32::MAX } else { self.merit[index] }), cell);
        }
        let order = &mut order[..moves.count() as usize];
        order.sort_unstable();

        let (mut best, mut best_index) = (-WIN, 0);
        for &(_, cell) in order.iter() {
            let (child, floor) = (discs.after(cell), alpha.max(best));
            let ceiling = if best == -WIN { beta } else { floor + 1 };
            let mut score = -self.score(child, depth - 1, -ceiling, -floor)?;
            if (ceiling..beta).contains(&score) {
                score = -self.score(child, depth - 1, -beta, -floor)?;
            }
            if score > best {
                (best, best_index) = (score, cell.first_index() as u8);
            }
            if best >= beta {
                self.merit[usize::from(best_index)] += depth;
                break;
            }
        }

        self.table[slot] = Entry {
            key,
            at_least: if best > alpha { best } else { -WIN } as i16,
            at_most: if best < beta { best } else { WIN } as i16,
            depth: depth as u8,
            best_index,
        };
        Some(best)
    }
}
