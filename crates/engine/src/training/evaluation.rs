//! Trains the evaluation by temporal differences: it plays itself, and learns from what came next.

use std::{collections::VecDeque, io, path::Path, rc::Rc, sync::Arc};

use fourline_rules::Shape;
use rand::{Rng, RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};

use super::{
    board::Board,
    checkpoint::Checkpoint,
    model::Model,
    self_play::{Example, SelfPlay},
};
use crate::{
    bitboard::{
        children::LANES,
        cpu::{Cpu, Routine},
        grid::Grid,
        node::Node,
        vector::Vector,
    },
    evaluation::{Evaluator, points},
    network::{
        EVALUATION_PARTS, Network, general,
        inputs::{self, EVALUATION},
        layout::Layout,
    },
};

/// The size of a step at the start. It falls evenly to nothing.
const LEARNING_RATE: f32 = 0.003;
/// Play and learning take turns, a batch of examples at a time.
const BATCHES_IN_A_ROUND: u32 = 50;
/// After each batch, the model learns from this many of the latest.
const BATCHES_KEPT: usize = 4;
/// A batch is played on this many boards, which differ only for the general evaluation.
const BOARDS_IN_A_BATCH: usize = 20;

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// `None` trains the general evaluation, on random boards.
    pub shape: Option<Shape>,
    pub seed: u32,
    pub rounds: u32,
    /// About how many positions to play in each round.
    pub positions: usize,
}

/// Carries on from the checkpoint at `path`, which it saves after each round, and returns the file
/// of weights. It begins with the file of weights `start`, or else knows nothing. `report` gets the
/// number of each round and its mean squared error.
pub fn train(
    plan: Plan,
    start: Option<&[u8]>,
    path: &Path,
    report: &mut dyn FnMut(u32, f64),
) -> io::Result<Vec<u8>> {
    // Each round has random numbers of its own, so a run that was stopped ends with the same weights.
    let rng_of = |round: u32| StdRng::seed_from_u64(u64::from(plan.seed) << 32 | u64::from(round));
    let layout = plan.shape.map_or(general::LAYOUT, |shape| Layout::of(&Grid::<u128>::new(shape)));
    let mut model = Model::new(layout, EVALUATION, &mut rng_of(0));
    if let Some(bytes) = start {
        let copied = Network::from_bytes(bytes).and_then(|network| model.copy(&network));
        copied.ok_or(io::Error::other(
            "the weights to start from are damaged, or for a board of another size",
        ))?;
    }
    let mut learner = Learner { model };
    let heading = format!("Fourline evaluation: {plan:?}, from {:?}\n", start.map(crc32fast::hash));
    let checkpoint = Checkpoint { path, heading };
    for round in checkpoint.restore(&mut learner.model)? + 1..=plan.rounds {
        let error = learner.round(plan, round, &mut rng_of(round));
        checkpoint.save(&mut learner.model, round)?;
        report(round, error);
    }
    Ok(learner.model.quantised().to_bytes())
}

/// Most often a rectangle for four in a row, as people's own boards are.
fn random_shape(rng: &mut impl Rng) -> Shape {
    let connect = [3, 4, 4, 4, 4, 4, 5, 5, 5, 6][rng.random_range(0..10)];
    loop {
        let size = connect.max(4)..=12;
        let (width, height) = (rng.random_range(size.clone()), rng.random_range(size));
        let missing = if rng.random_bool(0.2) { 0.1 } else { 0.0 };
        let shape = Shape::new(width, height, connect)
            .and_then(|shape| shape.without(shape.cells().filter(|_| rng.random_bool(missing))));
        // The small tables of the proofs need 8 bits to spare in a word.
        if let Ok(shape) = shape
            && width * (height + 1) <= 120
        {
            return shape;
        }
    }
}

struct Learner {
    model: Model<EVALUATION_PARTS>,
}

impl Learner {
    /// Returns the mean squared error.
    fn round(&mut self, plan: Plan, round: u32, rng: &mut impl Rng) -> f64 {
        let compiled = Cpu::fastest().compile::<Self>();
        let (mut batches, mut errors, mut steps) = (VecDeque::new(), 0.0, 0.0);
        // Nothing but the weights passes from round to round, since a checkpoint has nothing else.
        self.model.forget_boosts();
        for batch in 0..BATCHES_IN_A_ROUND {
            batches.truncate(BATCHES_KEPT - 1);
            batches.push_front(self.play_batch(plan, rng));
            let mut examples: Vec<_> = batches.iter().flatten().collect();
            examples.shuffle(rng);
            let done = (round - 1) as f32 + batch as f32 / BATCHES_IN_A_ROUND as f32;
            let rate = LEARNING_RATE * (1.0 - done / plan.rounds as f32);
            let uses_in_each_role = examples.len() / EVALUATION.roles;
            for (board, example) in examples {
                let mut values = example.values;
                let node = board.node_or_mirror(example.discs, &mut values, rng);
                errors += f64::from(compiled.run(self, &node, (board.clone(), values, rate)));
                steps += 1.0;
            }
            self.model.boost_rare_inputs(uses_in_each_role);
        }
        errors / steps
    }

    fn play_batch(&self, plan: Plan, rng: &mut impl Rng) -> Vec<(Rc<Board>, Example)> {
        let (network, mut batch) = (self.model.quantised(), Vec::new());
        for boards in 1..=BOARDS_IN_A_BATCH {
            let board = Rc::new(match plan.shape {
                Some(shape) => Board::own(Grid::new(shape), EVALUATION),
                None => Board::general(Grid::new(random_shape(rng)), EVALUATION),
            });
            let network = Arc::new(network.select(&board.places));
            let mut games =
                SelfPlay::new(Evaluator::with_network(board.grid, network, Cpu::fastest()));
            let wanted = plan.positions / BATCHES_IN_A_ROUND as usize * boards / BOARDS_IN_A_BATCH;
            // On a board where the rules settle every game at once, there is nothing to learn.
            for _ in 0..wanted {
                batch.extend(games.play(rng).into_iter().map(|example| (board.clone(), example)));
                if batch.len() >= wanted {
                    break;
                }
            }
        }
        batch
    }
}

impl Routine for Learner {
    type Cells = u128;
    type Input = (Rc<Board>, [f32; LANES], f32);
    type Output = f32;

    /// One step towards the values of a node's moves. Returns their mean squared error before it.
    #[inline(always)]
    fn run<V: Vector<u128>>(
        &mut self,
        node: &Node<u128>,
        (board, values, rate): Self::Input,
    ) -> f32 {
        let (inputs, children) =
            (inputs::for_evaluation(&board.grid, node), board.children::<V>(node));
        let scores = self.model.forward(&board.places, &inputs, node, &children);
        let (mut steps, mut squares) = ([0.0; LANES], 0.0);
        for ((step, &score), value) in steps.iter_mut().zip(scores).zip(values) {
            let error = value - points(score);
            (*step, squares) = (rate * error, squares + error * error / scores.len() as f32);
        }
        self.model.backward(&steps);
        squares
    }
}
