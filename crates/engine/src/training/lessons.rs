//! Lessons for the move order: nodes of real proofs, with what each of their moves costs to prove.

use std::array;

use fourline_rules::Shape;
use rand::{Rng, RngExt, SeedableRng, rngs::StdRng};

use super::self_play;
use crate::{
    bitboard::{
        bits::Bits,
        geometry::{Four, General, Geometry, preset_index},
        grid::{Discs, Grid},
        node::Node,
    },
    solver::{meter::Meter, order::Guide},
};

/// The most nodes of a proof from which lessons are picked.
const PROOF_NODES: u64 = 100_000;
/// The chance that a node of 128 nodes' work or more is picked. Smaller ones are far more common, so
/// their chance is lower.
const PICKED: f64 = 0.02;
/// A move that costs this many times the best is not measured further.
const HOPELESS: u64 = 3;
/// The widest preset has this many columns.
pub const MOST_MOVES: usize = 10;

/// A node at which some move reaches the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub key: u128,
    /// The board's place among [`Shape::PRESETS`].
    pub preset: u32,
    pub target: i32,
    /// For each safe move from the left, the nodes that its proof took, or 0 if it failed or was
    /// hopeless.
    pub costs: [u32; MOST_MOVES],
}

impl Lesson {
    /// A file of lessons has their fields in order, little-endian.
    pub const BYTES: usize = 24 + 4 * MOST_MOVES;

    pub fn cheapest(&self) -> u32 {
        self.costs.into_iter().filter(|&cost| cost > 0).min().unwrap_or(1)
    }

    pub fn to_bytes(self) -> Vec<u8> {
        let Self { key, preset, target, costs } = self;
        let costs = costs.map(u32::to_le_bytes);
        [&key.to_le_bytes()[..], &preset.to_le_bytes(), &target.to_le_bytes(), costs.as_flattened()]
            .concat()
    }

    pub fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let (key, rest) = (bytes.as_chunks().0[0], bytes[16..].as_chunks().0);
        Self {
            key: u128::from_le_bytes(key),
            preset: u32::from_le_bytes(rest[0]),
            target: i32::from_le_bytes(rest[1]),
            costs: array::from_fn(|number| u32::from_le_bytes(rest[2 + number])),
        }
    }
}

/// Lessons without end, from proofs in which the shipped network orders the moves. `None` if the
/// board is not a preset.
pub fn collect(shape: Shape, seed: u32) -> Option<Box<dyn Iterator<Item = Lesson>>> {
    let preset = preset_index(shape)? as u32;
    let (wide, rng) = (Grid::of(shape), StdRng::seed_from_u64(seed.into()));
    // A meter's small tables need 8 bits to spare in a word.
    Some(match (wide.width * wide.stride <= 56, wide.connect == 4) {
        (true, true) => Teacher::new(Four(Grid::<u64>::new(shape)), preset).lessons(rng),
        (false, true) => Teacher::new(Four(wide), preset).lessons(rng),
        (_, false) => Teacher::new(General(wide), preset).lessons(rng),
    })
}

struct Teacher<G: Geometry> {
    preset: u32,
    grid: Grid<G::Cells>,
    meter: Meter<G>,
}

impl<G: Geometry + 'static> Teacher<G> {
    fn new(geometry: G, preset: u32) -> Self {
        let shape = Shape::PRESETS[preset as usize];
        let guide = Guide::without_evaluation(shape);
        Self { preset, grid: geometry.grid(), meter: Meter::new(geometry, guide) }
    }

    fn lessons(mut self, mut rng: StdRng) -> Box<dyn Iterator<Item = Lesson>> {
        Box::new(std::iter::repeat_with(move || self.of_one_proof(&mut rng)).flatten())
    }

    /// Tests a random position against a random target near a draw.
    fn of_one_proof(&mut self, rng: &mut impl Rng) -> Vec<Lesson> {
        let (wide, holes) =
            (Grid::of(Shape::PRESETS[self.preset as usize]), self.grid.holes.count());
        let length = rng.random_range(holes / 8..=holes / 2);
        let Some(root) = self_play::opening(&wide, length, rng) else { return Vec::new() };
        let (root, target) = (root.cast(), rng.random_range(-3..=3) + rng.random_range(-2..=3));
        self.meter.test(&root, target, PROOF_NODES);
        let mut picked = Vec::new();
        for entry in self.meter.entries().filter(|entry| (2..=12).contains(&entry.work)) {
            let discs = self.grid.discs_of(G::Cells::narrow(entry.key));
            let is_roots_turn = (discs.filled() ^ root.discs.filled()).count().is_multiple_of(2);
            let target = if is_roots_turn { target } else { 1 - target };
            let chance = PICKED * 0.75f64.powi(7 - entry.work.min(7) as i32);
            if entry.bounds.least >= target && rng.random_bool(chance) {
                picked.push((discs, target, 1 << entry.work));
            }
        }
        picked
            .into_iter()
            .filter_map(|(discs, target, work)| self.teach(discs, target, work))
            .collect()
    }

    /// Measures each move by itself. `work` is about what the node took with the table's help.
    fn teach(&mut self, discs: Discs<G::Cells>, target: i32, work: u64) -> Option<Lesson> {
        let node = Node::new(&self.grid, discs).ok().filter(|node| node.moves.several())?;
        let (_, mut cheapest) = self.meter.test(&node, target, 8 * work)?;
        let key = self.grid.key(discs).into();
        let mut lesson = Lesson { key, preset: self.preset, target, costs: [0; MOST_MOVES] };
        for (cost, cell) in lesson.costs.iter_mut().zip(node.moves.cells()) {
            let child = node.after(&self.grid, cell);
            if let Some((false, nodes)) = self.meter.test(&child, 1 - target, cheapest * HOPELESS) {
                (*cost, cheapest) = (nodes as u32, nodes.min(cheapest));
            }
        }
        lesson.costs.iter().any(|&cost| cost > 0).then_some(lesson)
    }
}
