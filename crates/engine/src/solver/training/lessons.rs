//! Lessons for the network: nodes of real proofs, with what each of their moves costs to prove.

use std::{
    io::{self, Write},
    sync::atomic::{AtomicU64, Ordering},
};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IteratorRandom};

use crate::{
    Stop,
    bitboard::{
        bits::Bits,
        cpu::Cpu,
        geometry::{Geometry, Standard},
        grid::Discs,
        node::Node,
    },
    solver::{
        Progress,
        order::Centrality,
        root::next_target,
        search::{Search, Setting},
        table::{Bounds, Table},
        team::Team,
    },
};

/// A move that costs this many times the best is not measured further.
const HOPELESS: u64 = 3;

/// A node at which some move reaches the target.
#[derive(Clone, Copy)]
pub struct Lesson {
    pub discs: Discs<u64>,
    pub target: i32,
    /// For each column, the nodes that its proof took, or 0 if it failed or was hopeless.
    pub costs: [u32; 7],
}

impl Lesson {
    pub const BYTES: usize = 48;

    pub fn cheapest(&self) -> u32 {
        self.costs.into_iter().filter(|&cost| cost > 0).min().unwrap_or(1)
    }

    /// 1 for the cheapest move, and down to 0 for one that fails.
    pub fn merit(&self, column: usize) -> f32 {
        match self.costs[column] {
            0 => 0.0,
            cost => (self.cheapest() as f32 / cost as f32).powi(2),
        }
    }

    pub fn mirrored(mut self) -> Self {
        let [own, other] =
            [self.discs.own, self.discs.other].map(|side| Standard.grid().mirror(side));
        self.costs.reverse();
        Self { discs: Discs { own, other }, ..self }
    }

    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let discs = [self.discs.own, self.discs.other].map(u64::to_le_bytes);
        let costs = self.costs.map(u32::to_le_bytes);
        out.write_all(
            &[discs.as_flattened(), &self.target.to_le_bytes(), costs.as_flattened()].concat(),
        )
    }

    pub fn read(bytes: &[u8; Self::BYTES]) -> Self {
        let (discs, rest) = (bytes.as_chunks().0, bytes[16..].as_chunks().0);
        Self {
            discs: Discs { own: u64::from_le_bytes(discs[0]), other: u64::from_le_bytes(discs[1]) },
            target: i32::from_le_bytes(rest[0]),
            costs: std::array::from_fn(|column| u32::from_le_bytes(rest[1 + column])),
        }
    }
}

struct Teacher<W> {
    slots: Vec<AtomicU64>,
    centrality: Centrality,
    rng: StdRng,
    out: W,
}

/// Writes lessons from random openings until `stop` is due. Most come from positions that take up
/// to `typical` nodes to solve.
pub fn collect(seed: u64, typical: u64, stop: &Stop, out: impl Write) -> io::Result<()> {
    let slots = (0..1 << 20).map(|_| AtomicU64::new(0)).collect();
    let centrality = Centrality::new(&Standard.grid());
    let mut teacher = Teacher { slots, centrality, rng: StdRng::seed_from_u64(seed), out };
    while !stop.is_due() {
        let Some(root) = teacher.opening() else { continue };
        // Larger proofs are tried as much less often as they take longer.
        let limit = (typical as f64 / teacher.rng.random_range(0.07..1.0f64).powf(1.3)) as u64;
        let Some(score) = teacher.solve(&root, limit) else { continue };
        let near_the_draw = teacher.rng.random_range(0..=1);
        for target in [score, score + 1, near_the_draw] {
            teacher.explore(&root, target, limit)?;
        }
    }
    teacher.out.flush()
}

impl<W: Write> Teacher<W> {
    /// Random safe moves, with more or less of a liking for the middle.
    fn opening(&mut self) -> Option<Node<u64>> {
        let grid = Standard.grid();
        let mut node = Node::new(&grid, Discs { own: 0, other: 0 }).ok()?;
        let choices = self.rng.random_range(1..=3);
        for _ in 0..self.rng.random_range(4..=22) {
            let moves = (0..choices).filter_map(|_| node.moves.cells().choose(&mut self.rng));
            node = node.after(&grid, moves.max_by_key(|&cell| grid.lines_through(cell))?);
        }
        node.moves.any().then_some(node)
    }

    /// What `work` finds with an empty table and at most `limit` nodes, and how many it took.
    fn measure(
        &self,
        limit: u64,
        work: impl FnOnce(&mut Search<Standard>) -> Option<i32>,
    ) -> Option<(i32, u64)> {
        let slots = &self.slots[..(limit as usize).clamp(256, self.slots.len())];
        slots.iter().for_each(|slot| slot.store(0, Ordering::Relaxed));
        let table = Table::new(slots, &Standard.grid());
        let setting = Setting {
            geometry: Standard,
            cpu: Cpu::fastest(),
            table,
            centrality: &self.centrality,
            book: None,
        };
        let (stop, progress) = (Stop::never(), Progress::default());
        progress.begin(Bounds::UNKNOWN);
        let team = Team::new(&stop, &progress, limit, 1);
        Some((work(&mut Search::new(&setting, table, &team))?, progress.nodes()))
    }

    fn solve(&self, node: &Node<u64>, limit: u64) -> Option<i32> {
        let (mut bounds, empty) =
            (Bounds::UNKNOWN, Standard.grid().empty(node.discs).count() as i32);
        let solved = self.measure(limit, |search| {
            while let Some(target) = next_target(bounds, Bounds::UNKNOWN, empty) {
                bounds = bounds.learn(search.test(node, target)?, target);
            }
            Some(bounds.least)
        });
        solved.map(|(score, _)| score)
    }

    /// Walks down a proof: by the best move where one will do, and by a few where all must fail.
    fn explore(&mut self, node: &Node<u64>, target: i32, limit: u64) -> io::Result<()> {
        let Some((answer, cost @ 4..)) = self.measure(limit, |search| search.test(node, target))
        else {
            return Ok(());
        };
        let next = if answer >= target && node.moves.several() {
            Vec::from_iter(self.teach(node, target, cost)?)
        } else {
            node.moves.cells().sample(&mut self.rng, if cost > 3_000 { 2 } else { 3 })
        };
        let grid = Standard.grid();
        next.iter()
            .try_for_each(|&cell| self.explore(&node.after(&grid, cell), 1 - target, cost * 4))
    }

    /// Measures each move by itself, writes the lesson, and gives the cheapest.
    fn teach(
        &mut self,
        node: &Node<u64>,
        target: i32,
        mut cheapest: u64,
    ) -> io::Result<Option<u64>> {
        let grid = Standard.grid();
        let mut lesson = Lesson { discs: node.discs, target, costs: [0; 7] };
        let mut best = None;
        for cell in node.moves.cells() {
            let proof = self.measure(cheapest * HOPELESS, |search| {
                search.test(&node.after(&grid, cell), 1 - target)
            });
            if let Some((_, cost)) = proof.filter(|(answer, _)| -answer >= target) {
                lesson.costs[grid.column_of(cell).index()] = cost as u32;
                if best.is_none() || cost < cheapest {
                    (best, cheapest) = (Some(cell), cost.min(cheapest));
                }
            }
        }
        best.map(|best| lesson.write(&mut self.out).map(|()| best)).transpose()
    }
}
