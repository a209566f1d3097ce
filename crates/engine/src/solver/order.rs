//! Which move to try first. This can cost time, but never changes a score.

use super::{
    network::Judge,
    question::{Question, Size},
};
use crate::bitboard::{
    bits::Bits,
    children::{Children, LANES},
    geometry::Geometry,
    grid::Grid,
    node::Node,
};

/// The network takes as long as the rest of a node, so small proofs do without it.
const NETWORK_IF_HOPEFUL: Size = Size { empty: 12, horizon: 4 };
const NETWORK: Size = Size { empty: 20, horizon: 10 };

/// For each cell, how many lines pass through it.
pub struct Centrality([u8; 128]);

impl Centrality {
    pub fn new<B: Bits>(grid: &Grid<B>) -> Self {
        let mut lines = [0; 128];
        for cell in grid.holes.cells() {
            lines[cell.first_index() as usize] = grid.lines_through(cell) as u8;
        }
        Self(lines)
    }
}

pub struct Order<'a, B> {
    centrality: &'a Centrality,
    /// For each number of empty holes, the move that last settled a node. Answering neighbouring
    /// positions alike also makes them meet again in the table.
    killers: [B; 128],
}

impl<'a, B: Bits> Order<'a, B> {
    pub fn new(centrality: &'a Centrality) -> Self {
        Self { centrality, killers: [B::NONE; 128] }
    }

    #[inline(always)]
    pub fn note_success(&mut self, node: &Node<B>, cell: B, empty: i32) {
        let killer = &mut self.killers[empty as usize % 128];
        *killer = node.moves.rest().if_any(cell, *killer);
    }

    /// Gives each safe move a rank whose low bits are its lane.
    #[inline(always)]
    pub fn rank<G: Geometry<Cells = B>>(
        &self,
        geometry: &G,
        node: &Node<B>,
        children: &Children<B>,
        question: Question,
        size: Size,
        ranks: &mut [i32; LANES],
    ) {
        let killer = self.killers[size.empty as usize % 128];
        let mut put = |lane: usize, promise: i32, killer_bonus: i32| {
            let bonus = killer_bonus * i32::from(children.cell[lane] == killer);
            ranks[lane] = (promise + bonus) * LANES as i32 + lane as i32;
        };
        let is_large = size.exceeds(if question.is_hopeful { NETWORK_IF_HOPEFUL } else { NETWORK });
        if !node.moves.several() {
            put(children.safe.first(), 0, 0);
        } else if let Some((node, children)) = G::as_standard(node, children).filter(|_| is_large) {
            let judge = Judge::new(node, question.target);
            for lane in children.safe.iter() {
                put(lane, judge.promise(node, children, lane), 300);
            }
        } else {
            for lane in children.safe.iter() {
                put(lane, self.promise(&geometry.grid(), node, children, lane), 12);
            }
        }
    }

    /// Favours threats, lines that zugzwang would keep or deny, and the middle.
    #[inline(always)]
    fn promise(&self, grid: &Grid<B>, node: &Node<B>, children: &Children<B>, lane: usize) -> i32 {
        // A threat directly above one of the opponent's is hardly ever reached.
        let threats = children.threats[lane] & !grid.above(node.threats.other);
        20 * threats.count() as i32 + 10 * children.followers_lines[lane].count() as i32
            - 6 * children.leaders_lines[lane].count() as i32
            + 4 * i32::from(self.centrality.0[children.cell[lane].first_index() as usize % 128])
    }
}
