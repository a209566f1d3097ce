//! A network in floating point, which learns by stochastic gradient descent.

use rand::{Rng, RngExt};

use crate::{
    bitboard::{bits::Bits, children::Children, node::Node},
    network::{
        Network, PART, Row, UNIT,
        inputs::{Kind, MoveInputs, NodeInputs},
        layout::{CONTEXT, EMPTY_HOLES, FIRST_PLANE, Layout, OUTPUT},
    },
};

/// The most by which a rare input's steps are lengthened.
const MOST_BOOST: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
struct Weights<const PARTS: usize>([[f32; PART]; PARTS]);

pub struct Model<const PARTS: usize> {
    rows: Vec<Weights<PARTS>>,
    /// For each row, how often it has learned since it was last counted, and by how much its steps
    /// are lengthened.
    uses: Vec<u32>,
    boosts: Vec<f32>,
    // What the last forward pass saw, for the backward pass.
    shared_rows: Vec<usize>,
    moves: Vec<(MoveInputs, Weights<PARTS>)>,
    scores: Vec<f32>,
}

impl<const PARTS: usize> Weights<PARTS> {
    const ZERO: Self = Self([[0.0; PART]; PARTS]);

    #[inline(always)]
    fn units(&self) -> &[f32] {
        self.0.as_flattened()
    }

    #[inline(always)]
    fn add(&mut self, other: &Self, times: f32) {
        for (sum, term) in self.0.as_flattened_mut().iter_mut().zip(other.units()) {
            *sum += term * times;
        }
    }

    /// These where `gate` is positive, and zero elsewhere.
    #[inline(always)]
    fn where_positive(mut self, gate: &Self) -> Self {
        for (unit, &gate) in self.0.as_flattened_mut().iter_mut().zip(gate.units()) {
            *unit = if gate > 0.0 { *unit } else { 0.0 };
        }
        self
    }

    /// The order of the additions is fixed, so that every instruction set rounds alike.
    #[inline(always)]
    fn dot(&self, other: &Self) -> f32 {
        let mut sums = [0.0; 16];
        for (a, b) in self.units().as_chunks::<16>().0.iter().zip(other.units().as_chunks::<16>().0)
        {
            for index in 0..16 {
                sums[index] += a[index] * b[index];
            }
        }
        sums.iter().sum()
    }
}

impl<const PARTS: usize> Model<PARTS> {
    /// A random output row and a random bias, the same for every cell and stage, tell the hidden units
    /// apart. Other rows start at zero, and stay there if their input never occurs, which keeps the
    /// file small.
    pub fn new(layout: Layout, Kind { roles, planes }: Kind, rng: &mut impl Rng) -> Self {
        let mut random = || {
            Weights([[(); PART]; PARTS].map(|part| part.map(|()| rng.random_range(-0.07..0.07))))
        };
        let mut rows = vec![Weights::ZERO; layout.rows(planes)];
        rows[layout.row(OUTPUT, 0)..layout.row(OUTPUT + 1, 0)].fill(random());
        rows[EMPTY_HOLES..CONTEXT].fill(random());
        let rows = rows.repeat(roles);
        let (uses, boosts) = (vec![0; rows.len()], vec![1.0; rows.len()]);
        let (shared_rows, moves, scores) = Default::default();
        Self { rows, uses, boosts, shared_rows, moves, scores }
    }

    /// Takes the weights of `network`. `None` if it has another layout.
    pub fn copy(&mut self, network: &Network<PARTS>) -> Option<()> {
        let unround = |weight: i16| f32::from(weight) / UNIT as f32;
        let rows = network.rows.iter().map(|row| Weights(row.0.map(|part| part.map(unround))));
        (rows.len() == self.rows.len()).then(|| self.rows = rows.collect())
    }

    /// Lengthens the steps of the inputs that had fewer than the usual uses since the last call, and
    /// shortens the others'. A step that common inputs can bear teaches rare ones next to nothing.
    pub fn boost_rare_inputs(&mut self, usual_uses: usize) {
        for (boost, uses) in self.boosts.iter_mut().zip(&mut self.uses) {
            let rarity = (usual_uses + 1) as f32 / (std::mem::take(uses) + 1) as f32;
            *boost = rarity.sqrt().min(MOST_BOOST);
        }
    }

    pub fn forget_boosts(&mut self) {
        self.boosts.fill(1.0);
    }

    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        self.rows.iter_mut().flat_map(|row| row.0.as_flattened_mut())
    }

    pub fn quantised(&self) -> Network<PARTS> {
        let round = |weight: f32| (weight * UNIT as f32).round() as i16;
        let rows = self.rows.iter().map(|row| Row(row.0.map(|part| part.map(round))));
        Network { rows: rows.collect() }
    }

    /// The scores of the safe moves, from the left. `places` has the model's row for each row of a
    /// network for this board.
    #[inline(always)]
    pub fn forward<B: Bits, const PLANES: usize, const ROWS: usize>(
        &mut self,
        places: &[u32],
        inputs: &NodeInputs<B, PLANES, ROWS>,
        node: &Node<B>,
        children: &Children<B>,
    ) -> &[f32] {
        let layout = inputs.surroundings.layout();
        let place = |row: usize| places[inputs.role * layout.rows(PLANES) + row] as usize;
        self.shared_rows.clear();
        self.shared_rows.extend(inputs.rows.map(place));
        for (plane, cells) in inputs.planes.into_iter().enumerate() {
            for cell in cells.cells() {
                self.shared_rows
                    .push(place(layout.row(FIRST_PLANE + plane, cell.first_index() as usize)));
            }
        }
        let mut shared = Weights::ZERO;
        for &row in &self.shared_rows {
            shared.add(&self.rows[row], 1.0);
        }
        self.moves.clear();
        self.scores.clear();
        for lane in children.safe.iter() {
            let MoveInputs { rows, output } = inputs.surroundings.of_move(node, children, lane);
            let (inputs, mut sum) =
                (MoveInputs { rows: rows.map(place), output: place(output) }, shared);
            for row in inputs.rows {
                sum.add(&self.rows[row], 1.0);
            }
            let hidden = sum.where_positive(&sum);
            self.scores.push(hidden.dot(&self.rows[inputs.output]));
            self.moves.push((inputs, hidden));
        }
        &self.scores
    }

    /// Moves the weights so as to raise each score of the last [`Self::forward`] by its step.
    #[inline(always)]
    pub fn backward(&mut self, steps: &[f32]) {
        let mut shared_slope = Weights::ZERO;
        for ((inputs, hidden), &step) in self.moves.iter().zip(steps) {
            let slope = self.rows[inputs.output].where_positive(hidden);
            self.rows[inputs.output].add(hidden, step);
            for row in inputs.rows {
                self.rows[row].add(&slope, step * self.boosts[row]);
                self.uses[row] += 1;
            }
            shared_slope.add(&slope, step);
        }
        for &row in &self.shared_rows {
            self.rows[row].add(&shared_slope, self.boosts[row]);
            self.uses[row] += 1;
        }
    }
}
