//! Move ordering on 7×6 by a small neural network, which predicts the move with the shortest proof.
//!
//! The arithmetic is in integers, so every processor searches the same nodes.

pub mod inputs;

use self::inputs::{HIDDEN, MoveInputs, NodeInputs, ROLES, ROWS, plane_row};
use crate::bitboard::{bits::Bits, children::Children, node::Node};

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; HIDDEN]);

/// The file holds each role's rows as little-endian numbers, in which 256 stands for 1.
static WEIGHTS: [[Row; ROWS]; ROLES] = {
    let numbers = include_bytes!("weights.bin").as_chunks().0;
    assert!(numbers.len() == ROLES * ROWS * HIDDEN);
    let mut weights = [[Row([0; HIDDEN]); ROWS]; ROLES];
    let mut index = 0;
    while index < numbers.len() {
        let row = index / HIDDEN;
        weights[row / ROWS][row % ROWS].0[index % HIDDEN] = i16::from_le_bytes(numbers[index]);
        index += 1;
    }
    weights
};

/// The part of the hidden layer that all of a node's moves share.
pub struct Judge {
    rows: &'static [Row; ROWS],
    shared: Row,
}

impl Row {
    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for (sum, term) in self.0.iter_mut().zip(other.0) {
            *sum = sum.wrapping_add(term);
        }
    }
}

impl Judge {
    #[inline(always)]
    pub fn new(node: &Node<u64>, target: i32) -> Self {
        let inputs = NodeInputs::new(node, target);
        let rows = &WEIGHTS[inputs.role];
        let mut shared = rows[inputs.rows[0]];
        shared.add(&rows[inputs.rows[1]]);
        for (plane, cells) in inputs.planes.into_iter().enumerate() {
            for cell in cells.cells() {
                shared.add(&rows[plane_row(plane, cell.first_index() as usize)]);
            }
        }
        Self { rows, shared }
    }

    /// The log of the odds that this is the move to try, in units of 1/256.
    #[inline(always)]
    pub fn promise(&self, node: &Node<u64>, children: &Children<u64>, lane: usize) -> i32 {
        let (inputs, mut hidden) = (MoveInputs::new(node, children, lane), self.shared);
        for row in inputs.rows {
            hidden.add(&self.rows[row]);
        }
        let mut sum = 0i32;
        for (unit, weight) in hidden.0.iter().zip(&self.rows[inputs.output].0) {
            sum = sum.wrapping_add(i32::from((*unit).max(0)) * i32::from(*weight));
        }
        sum >> 8
    }
}
