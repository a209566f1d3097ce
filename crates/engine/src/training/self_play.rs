//! Games of the evaluation against itself, turned into examples for it to learn from.

use rand::{Rng, RngExt, seq::IteratorRandom};

use crate::{
    bitboard::{
        bits::Bits,
        children::LANES,
        geometry::General,
        grid::{Discs, Grid},
        node::Node,
    },
    evaluation::{Evaluator, Worth},
    solver::{meter::Meter, order::Guide},
};

/// The share of moves that are played at random, so that bad ones are learned too.
const RANDOM_MOVES: f32 = 0.03;
/// Moves whose values differ by about this much take turns.
const TEMPERATURE: f32 = 0.01;
/// How much of a move's value comes from the rest of the game, rather than from the next position.
const LAMBDA: f32 = 0.95;
/// What follows a move that is this much worse than the best says nothing about the position.
const MISTAKE: f32 = 0.1;
/// The most nodes that the solver may spend on a test.
const PROOF_NODES: u64 = 100;

/// A position, and for each of its safe moves from the left, the share of the points to learn.
#[derive(Clone, Copy)]
pub struct Example {
    pub discs: Discs<u128>,
    pub values: [f32; LANES],
}

pub struct SelfPlay {
    grid: Grid<u128>,
    evaluator: Evaluator,
    meter: Meter<General<u128>>,
}

impl SelfPlay {
    pub fn new(evaluator: Evaluator) -> Self {
        let grid = evaluator.grid;
        let guide = Guide::without_networks(&grid);
        Self { grid, evaluator, meter: Meter::new(General(grid), guide) }
    }

    /// Plays one game, until a rule settles it. Each position after the opening is an example.
    pub fn play(&mut self, rng: &mut impl Rng) -> Vec<Example> {
        let length = self.grid.holes.count() as f32 / 4.0 * rng.random::<f32>().powi(2);
        let Some(mut node) = opening(&self.grid, length as u32, rng) else { return Vec::new() };
        let mut game = Vec::new();
        let result = loop {
            if let (_, Worth::Proven(points)) = self.evaluator.evaluate(&node)[0] {
                break points;
            }
            let mut values = [0.0; LANES];
            for (value, cell) in values.iter_mut().zip(node.moves.cells()) {
                *value = 1.0 - self.evaluator.points(&node.after(&self.grid, cell));
            }
            let played = choose(&values[..node.moves.count() as usize], rng);
            game.push((Example { discs: node.discs, values }, played));
            node =
                node.after(&self.grid, node.moves.cells().nth(played).expect("it is a safe move"));
        };
        self.look_back(&mut game, result);
        game.into_iter().map(|(example, _)| example).collect()
    }

    /// From the end backwards, the solver proves as many positions as it can. In the others, the move
    /// that was played learns from what followed it. `next` is for the side to move at the end.
    fn look_back(&mut self, game: &mut [(Example, usize)], mut next: f32) {
        let mut is_proven = true;
        for (example, played) in game.iter_mut().rev() {
            is_proven = is_proven && self.prove(example).is_some();
            let best = example.values.into_iter().fold(0.0, f32::max);
            let value = &mut example.values[*played];
            let change = if is_proven { 0.0 } else { LAMBDA * (1.0 - next - *value) };
            next = if best - *value < MISTAKE { (best + change).clamp(0.0, 1.0) } else { best };
            *value += change;
        }
    }

    /// Replaces the values by exact ones, up to the first move that the solver cannot settle.
    fn prove(&mut self, example: &mut Example) -> Option<()> {
        let node = Node::new(&self.grid, example.discs).ok()?;
        for (value, cell) in example.values.iter_mut().zip(node.moves.cells()) {
            let child = node.after(&self.grid, cell);
            let mut reaches = |target| Some(self.meter.test(&child, target, PROOF_NODES)?.0);
            *value = if reaches(1)? {
                0.0
            } else if reaches(0)? {
                0.5
            } else {
                1.0
            };
        }
        Some(())
    }
}

/// The index of one of the best values, or now and then of any.
fn choose(values: &[f32], rng: &mut impl Rng) -> usize {
    if rng.random::<f32>() < RANDOM_MOVES {
        return rng.random_range(0..values.len());
    }
    // The largest of the values with Gumbel noise added is a draw from their softmax.
    let noisy = values.iter().map(|value| value - TEMPERATURE * (-rng.random::<f32>().ln()).ln());
    noisy.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
}

/// Random safe moves, with more or less of a liking for the middle. `None` if they run out.
pub fn opening(grid: &Grid<u128>, length: u32, rng: &mut impl Rng) -> Option<Node<u128>> {
    let discs = (0..length).try_fold(Discs { own: 0, other: 0 }, |discs, _| {
        let choices = rng.random_range(1..=3);
        let moves = (0..choices).filter_map(|_| grid.safe_moves(discs).cells().choose(rng));
        Some(discs.after(moves.max_by_key(|&cell| grid.lines_through(cell))?))
    })?;
    Node::new(grid, discs).ok()
}
