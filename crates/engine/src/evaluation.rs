//! The learned evaluation: for each move, the share of the points that it is expected to bring.
//! The rest of the engine sees its network and its playouts only through [`Evaluator`].

use std::sync::Arc;

use fourline_rules::Shape;

use crate::{
    bitboard::{
        children::{Children, LANES, columns},
        cpu::{Compiled, Cpu, Routine},
        geometry::General,
        grid::Grid,
        node::Node,
        vector::Vector,
        zugzwang,
    },
    network::{EvaluationNetwork, UNIT, inputs, shipped},
    playouts::Playouts,
};

/// The weight that playouts have beside the network, on an empty board and on a full one.
const PLAYOUTS_WEIGHTS: [f32; 2] = [0.1, 0.7];

/// What a move is worth to the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Worth {
    /// Points by the rules: 1 for a win, a half for a draw.
    Proven(f32),
    /// The network's log of the odds of taking the points.
    Estimated(f32),
}

impl Worth {
    pub fn points(self) -> f32 {
        match self {
            Self::Proven(points) => points,
            Self::Estimated(log_odds) => points(log_odds),
        }
    }
}

/// The share of the points that these odds stand for.
#[inline(always)]
pub fn points(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The inverse of [`points`], with certainty taken as odds of 99 to 1.
pub fn log_odds(points: f32) -> f32 {
    let points = points.clamp(0.01, 0.99);
    (points / (1.0 - points)).ln()
}

#[derive(Clone)]
pub struct Evaluator {
    pub grid: Grid<u128>,
    network: Arc<EvaluationNetwork>,
    playouts: Playouts,
    columns: [u128; LANES],
    compiled: Compiled<Self>,
    moves: Vec<(u128, Worth)>,
}

impl Evaluator {
    /// With the weights that are built in.
    pub fn new(shape: Shape, cpu: Cpu) -> Self {
        Self::with_network(Grid::new(shape), shipped::evaluation(shape), cpu)
    }

    pub fn with_network(grid: Grid<u128>, network: Arc<EvaluationNetwork>, cpu: Cpu) -> Self {
        let (playouts, columns) = (Playouts::new(grid, cpu), columns(&grid));
        Self { grid, network, playouts, columns, compiled: cpu.compile(), moves: Vec::new() }
    }

    /// The safe moves from the left, each as its cell. Where a rule proves a win, only that move.
    pub fn evaluate(&mut self, node: &Node<u128>) -> &[(u128, Worth)] {
        self.moves.clear();
        self.compiled.run(self, node, ());
        &self.moves
    }

    /// The share of the points for the side to move, if it plays the move that looks best.
    pub fn points(&mut self, node: &Node<u128>) -> f32 {
        self.evaluate(node).iter().map(|(_, worth)| worth.points()).fold(0.0, f32::max)
    }

    /// Corrects the network's `points` by playouts, which count for more as the board fills.
    pub fn with_playouts(&mut self, node: &Node<u128>, points: f32) -> f32 {
        let filled = node.discs.filled().count_ones() as f32 / self.grid.holes.count_ones() as f32;
        let [at_start, at_end] = PLAYOUTS_WEIGHTS;
        points + (at_start + (at_end - at_start) * filled) * (self.playouts.points(node) - points)
    }
}

impl Routine for Evaluator {
    type Cells = u128;
    type Input = ();
    type Output = ();

    #[inline(always)]
    fn run<V: Vector<u128>>(&mut self, node: &Node<u128>, (): ()) {
        let (grid, mut children) = (&self.grid, Children::none());
        children.fill::<_, V>(&General(*grid), &self.columns, node);
        // The last two discs cannot win, since neither side can at once.
        if grid.empty(node.discs).count_ones() <= 2 {
            let draw = |lane: usize| (children.cell[lane], Worth::Proven(0.5));
            return self.moves.extend(children.safe.iter().map(draw));
        }
        let wins_by_plan = |&lane: &usize| zugzwang::score(grid, &children.node(node, lane)) > 0;
        let mut wins =
            children.winning.iter().chain(children.unbeatable.iter().filter(wins_by_plan));
        if let Some(lane) = wins.next() {
            return self.moves.push((children.cell[lane], Worth::Proven(1.0)));
        }
        let inputs = inputs::for_evaluation(grid, node);
        let shared = self.network.accumulate::<V::Numbers, _, _, _>(&inputs);
        for lane in children.safe.iter() {
            let score = shared.score(&inputs.surroundings.of_move(node, &children, lane));
            self.moves.push((children.cell[lane], Worth::Estimated(score as f32 / UNIT as f32)));
        }
    }
}
