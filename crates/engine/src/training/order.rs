//! Fits the network that orders the solver's moves to lessons.

use std::{array, rc::Rc};

use fourline_rules::Shape;
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};

use super::{
    board::Board,
    lessons::{Lesson, MOST_MOVES},
    model::Model,
};
use crate::{
    bitboard::{
        cpu::{Cpu, Routine},
        grid::Grid,
        node::Node,
        vector::Vector,
    },
    network::{
        ORDER_PARTS, general,
        inputs::{self, ORDER},
    },
};

/// The size of a step at the start. It falls evenly to nothing.
const LEARNING_RATE: f32 = 0.007;
/// How often each lesson is learned.
const EPOCHS: usize = 4;

/// Returns the file of weights.
pub fn fit(mut lessons: Vec<Lesson>, seed: u32) -> Vec<u8> {
    let rng = &mut StdRng::seed_from_u64(seed.into());
    let board = |&shape| Rc::new(Board::general(Grid::of(shape), ORDER));
    let boards: Vec<_> = Shape::PRESETS.iter().map(board).collect();
    let mut learner = Learner { model: Model::new(general::LAYOUT, ORDER, rng) };
    let compiled = Cpu::fastest().compile::<Learner>();
    for epoch in 0..EPOCHS {
        lessons.shuffle(rng);
        for (step, mut lesson) in lessons.iter().copied().enumerate() {
            let board = &boards[lesson.preset as usize];
            let node =
                board.node_or_mirror(board.grid.discs_of(lesson.key), &mut lesson.costs, rng);
            // Costly nodes are few, and matter as much.
            let importance = (lesson.cheapest() as f32 / 20.0).powf(0.25).min(6.0);
            let done = (epoch as f32 + step as f32 / lessons.len() as f32) / EPOCHS as f32;
            let rate = LEARNING_RATE * importance * (1.0 - done);
            compiled.run(&mut learner, &node, (board.clone(), lesson, rate));
        }
    }
    learner.model.quantised().to_bytes()
}

struct Learner {
    model: Model<ORDER_PARTS>,
}

impl Routine for Learner {
    type Cells = u128;
    type Input = (Rc<Board>, Lesson, f32);
    type Output = ();

    /// One step towards a higher chance of choosing a cheap move, with scores read as a softmax.
    #[inline(always)]
    fn run<V: Vector<u128>>(&mut self, node: &Node<u128>, (board, lesson, rate): Self::Input) {
        let inputs = inputs::for_order(&board.grid, node, lesson.target);
        let scores = self.model.forward(&board.places, &inputs, node, &board.children::<V>(node));
        let cheapest = lesson.cheapest() as f32;
        let merits =
            lesson.costs.map(|cost| if cost > 0 { (cheapest / cost as f32).powi(2) } else { 0.0 });
        let mut odds = [0.0; MOST_MOVES];
        for (odds, score) in odds.iter_mut().zip(scores) {
            *odds = score.clamp(-60.0, 60.0).exp();
        }
        let all: f32 = odds.iter().sum();
        let good: f32 = odds.iter().zip(merits).map(|(odds, merit)| odds * merit).sum();
        let steps: [f32; MOST_MOVES] =
            array::from_fn(|n| rate * odds[n] * (merits[n] / good - 1.0 / all));
        self.model.backward(&steps);
    }
}
