//! Monte Carlo tree search, guided by the learned evaluation.
//!
//! A position that is reached in several ways has one vertex, so the tree is really a graph. A vertex's
//! value is worked out afresh from its moves at each visit, which keeps it right for all its parents.

use std::hint::select_unpredictable;

use rustc_hash::FxHashMap;

use crate::{
    Stop,
    bitboard::{grid::Discs, node::Node},
    evaluation::{Evaluator, Worth},
};

/// How much the search favours moves that it has seldom tried.
const EXPLORATION: f32 = 0.7;
/// A move's share of that favour is in proportion to its odds, raised to this power.
const SHARPNESS: f32 = 1.5;
/// In a vertex's value, a move counts by its visits up to about this many, and beyond that by their
/// square. So a few lucky playouts are averaged away, and a well-tried best move prevails.
const TRUSTED_VISITS: f32 = 50.0;
/// About 50 MB.
const MOST_VERTICES: usize = 200_000;
const VISITS_BETWEEN_CLOCK_CHECKS: u32 = 32;
const ROOT: u32 = 0;
/// No move leads to the root.
const UNEXPANDED: u32 = ROOT;

/// A move, as the search has found it so far.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    /// The share of the points for the side that plays it.
    pub points: f32,
    pub visits: u32,
    pub is_proven: bool,
    prior: f32,
    child: u32,
    bit: u8,
}

/// A position. Its moves lie side by side in the list of edges.
#[derive(Clone, Copy)]
struct Vertex {
    first_edge: u32,
    edges: u8,
    /// The network's share of the points for the best of its moves.
    by_network: f32,
    /// The same with playouts. It counts as one visit.
    estimate: f32,
    visits: u32,
}

pub struct Tree {
    evaluator: Evaluator,
    root: Discs<u128>,
    vertices: Vec<Vertex>,
    edges: Vec<Edge>,
    by_key: FxHashMap<u128, u32>,
}

impl Edge {
    pub fn cell(&self) -> u128 {
        1 << self.bit
    }

    pub fn is_won(&self) -> bool {
        self.is_proven && self.points == 1.0
    }

    pub fn is_lost(&self) -> bool {
        self.is_proven && self.points == 0.0
    }
}

impl Tree {
    pub fn new(evaluator: Evaluator, root: &Node<u128>) -> Self {
        let (vertices, edges, by_key) = Default::default();
        let mut tree = Self { evaluator, root: root.discs, vertices, edges, by_key };
        tree.find(root.discs);
        tree
    }

    /// The root's safe moves. Where a rule proves a win, only that move.
    pub fn moves(&self) -> &[Edge] {
        self.edges(ROOT)
    }

    /// The share of the points for the side to move at the root.
    pub fn points(&self) -> f32 {
        self.value(ROOT).0
    }

    /// A proven win, or else the move that has had the most visits and is not lost. If all are lost,
    /// that is the one that took longest to refute.
    pub fn best(&self) -> Edge {
        let merit =
            |edge: &Edge| (edge.is_won(), !edge.is_lost(), edge.visits, edge.points.to_bits());
        self.moves().iter().copied().max_by_key(merit).expect("a node has a safe move")
    }

    /// Takes some of the root's moves as lost.
    pub fn rule_out(&mut self, is_bad: impl Fn(&Edge) -> bool) {
        let count = self.moves().len();
        for edge in self.edges[..count].iter_mut().filter(|edge| is_bad(edge)) {
            (edge.points, edge.is_proven) = (0.0, true);
        }
    }

    /// Makes up to this many more visits. It ends early when the root is proven or the tree is full.
    pub fn search(&mut self, visits: u32, stop: &Stop) {
        for _ in 0..visits.div_ceil(VISITS_BETWEEN_CLOCK_CHECKS) {
            if self.value(ROOT).1 || self.vertices.len() > MOST_VERTICES || stop.is_due() {
                break;
            }
            for _ in 0..VISITS_BETWEEN_CLOCK_CHECKS {
                self.visit(ROOT, self.root);
            }
        }
    }

    /// The index of a position, which is added if it is new.
    fn find(&mut self, discs: Discs<u128>) -> u32 {
        let (grid, index) = (self.evaluator.grid, self.vertices.len() as u32);
        let found = *self.by_key.entry(grid.key(discs)).or_insert(index);
        if found != index {
            return found;
        }
        let first_edge = self.edges.len();
        let node = Node::new(&grid, discs).expect("a move that leaves no safe reply is proven");
        for &(cell, worth) in self.evaluator.evaluate(&node) {
            let (prior, is_proven) = match worth {
                Worth::Proven(_) => (1.0, true),
                Worth::Estimated(log_odds) => {
                    ((log_odds.clamp(-12.0, 12.0) * SHARPNESS).exp(), false)
                }
            };
            let (points, bit) = (worth.points(), cell.trailing_zeros() as u8);
            self.edges.push(Edge { points, visits: 0, is_proven, prior, child: UNEXPANDED, bit });
        }
        let edges = &mut self.edges[first_edge..];
        let total: f32 = edges.iter().map(|edge| edge.prior).sum();
        edges.iter_mut().for_each(|edge| edge.prior /= total);
        let by_network = edges.iter().map(|edge| edge.points).fold(0.0, f32::max);
        let estimate = if edges[0].is_proven {
            by_network
        } else {
            self.evaluator.with_playouts(&node, by_network)
        };
        self.vertices.push(Vertex {
            first_edge: first_edge as u32,
            edges: edges.len() as u8,
            by_network,
            estimate,
            visits: 0,
        });
        index
    }

    fn edges(&self, index: u32) -> &[Edge] {
        let vertex = self.vertices[index as usize];
        &self.edges[vertex.first_edge as usize..][..vertex.edges.into()]
    }

    /// The share of the points for the side to move, and whether that is proven.
    fn value(&self, index: u32) -> (f32, bool) {
        let (mut sum, mut weights) = (self.vertices[index as usize].estimate, 1.0);
        let (mut best_proven, mut is_open) = (0.0f32, false);
        for edge in self.edges(index) {
            let visits = if edge.is_lost() { 0.0 } else { edge.visits as f32 };
            let weight = visits * (1.0 + visits / TRUSTED_VISITS);
            (sum, weights) = (sum + weight * edge.points, weights + weight);
            best_proven = best_proven.max(if edge.is_proven { edge.points } else { 0.0 });
            is_open |= !edge.is_proven;
        }
        let is_proven = best_proven == 1.0 || !is_open;
        (if is_proven { best_proven } else { (sum / weights).max(best_proven) }, is_proven)
    }

    /// Follows the most promising moves down to a new position, and brings its value back up.
    fn visit(&mut self, index: u32, discs: Discs<u128>) {
        let place = self.vertices[index as usize].first_edge as usize + self.most_promising(index);
        let mut edge = self.edges[place];
        if !edge.is_proven {
            let after = discs.after(edge.cell());
            if edge.child == UNEXPANDED {
                edge.child = self.find(after);
            } else if self.vertices[edge.child as usize].visits < edge.visits {
                // Otherwise it has had visits by another way, which this one can catch up with.
                self.visit(edge.child, after);
            }
            let (points, is_proven) = self.value(edge.child);
            (edge.points, edge.is_proven) = (1.0 - points, is_proven);
        }
        edge.visits += 1;
        self.edges[place] = edge;
        self.vertices[index as usize].visits += 1;
    }

    /// The number of the edge with the highest value and bonus, by the PUCT rule.
    fn most_promising(&self, index: u32) -> usize {
        let vertex = self.vertices[index as usize];
        let doubt = EXPLORATION * (vertex.visits as f32 + 1.0).sqrt();
        // The network is taken to be as wrong about an untried move as it has been about the position.
        let error = self.value(index).0 - vertex.by_network;
        let (mut chosen, mut most) = (0, f32::MIN);
        for (number, edge) in self.edges(index).iter().enumerate() {
            let bonus = doubt * edge.prior / (edge.visits + 1) as f32;
            // Not below zero, or a move that is proven to lose would be chosen over this one.
            let hope = (edge.points + if edge.visits == 0 { error } else { 0.0 }).max(0.0) + bonus;
            let promise = if edge.is_proven { edge.points } else { hope };
            chosen = select_unpredictable(promise > most, number, chosen);
            most = most.max(promise);
        }
        chosen
    }
}
