//! Small neural networks that give each move of a node a score.
//!
//! The hidden layer is a sum of rows of weights: one row for each input that is present. Its positive
//! part, times the move's output row, is the score. The arithmetic is in integers, so every processor
//! finds the same scores.

mod file;
pub mod general;
pub mod inputs;
pub mod layout;
mod lines;
mod parity;
pub mod shipped;

use self::{
    inputs::{MoveInputs, NodeInputs},
    layout::FIRST_PLANE,
};
use crate::bitboard::{bits::Bits, numbers::Numbers};

/// The integer that stands for 1, in weights and in scores.
pub const UNIT: i32 = 256;
/// A hidden layer is a number of parts, each of this many units.
pub const PART: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Row<const PARTS: usize>(pub [[i16; PART]; PARTS]);

/// The rows of each role in turn, for one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network<const PARTS: usize> {
    pub rows: Vec<Row<PARTS>>,
}

/// Judges moves by the points that they bring.
pub type EvaluationNetwork = Network<EVALUATION_PARTS>;
pub const EVALUATION_PARTS: usize = 2;
/// Judges moves by how short their proofs are. It runs at many more nodes, so it is smaller.
pub type OrderNetwork = Network<ORDER_PARTS>;
pub const ORDER_PARTS: usize = 1;

/// The part of the hidden layer that all of a node's moves share.
#[derive(Clone, Copy)]
pub struct Accumulator<'a, N, const PARTS: usize> {
    rows: &'a [Row<PARTS>],
    sums: [N; PARTS],
}

impl<const PARTS: usize> Network<PARTS> {
    #[inline(always)]
    pub fn accumulate<N: Numbers, B: Bits, const PLANES: usize, const ROWS: usize>(
        &self,
        inputs: &NodeInputs<B, PLANES, ROWS>,
    ) -> Accumulator<'_, N, PARTS> {
        let layout = inputs.surroundings.layout();
        let rows = &self.rows[inputs.role * layout.rows(PLANES)..][..layout.rows(PLANES)];
        let mut hidden = Accumulator { rows, sums: [N::load(&[0; PART]); PARTS] };
        for row in inputs.rows {
            hidden.add(row);
        }
        for plane in 0..PLANES {
            let cells: u128 = inputs.planes[plane].into();
            for (first, mut word) in [(0, cells as u64), (64, (cells >> 64) as u64)] {
                while word != 0 {
                    hidden
                        .add(layout.row(FIRST_PLANE + plane, first + word.first_index() as usize));
                    word &= word - 1;
                }
            }
        }
        hidden
    }
}

impl<N: Numbers, const PARTS: usize> Accumulator<'_, N, PARTS> {
    #[inline(always)]
    fn add(&mut self, row: usize) {
        for (sum, terms) in self.sums.iter_mut().zip(&self.rows[row].0) {
            *sum = sum.plus(N::load(terms));
        }
    }

    /// The log of some odds, in which [`UNIT`] stands for 1.
    #[inline(always)]
    pub fn score(mut self, inputs: &MoveInputs) -> i32 {
        for row in inputs.rows {
            self.add(row);
        }
        let mut score = 0i32;
        for (sum, weights) in self.sums.iter().zip(&self.rows[inputs.output].0) {
            score = score.wrapping_add(sum.positive_dot(N::load(weights)));
        }
        score >> UNIT.ilog2()
    }
}
