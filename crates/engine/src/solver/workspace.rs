//! A solver's memory, and the choice of the code that suits a board.

use fourline_rules::{Position, Shape};

use super::{
    Progress, SolveError,
    memory::Memory,
    order::Centrality,
    pruning,
    root::{self, Window},
    search::Setting,
    table::{Bounds, SMALLEST, Table},
    team::Team,
};
use crate::{
    Stop,
    bitboard::{
        bits::Bits,
        cpu::Cpu,
        geometry::{Four, General, Geometry, Standard},
        grid::{Discs, Grid, fits_64_bits},
        node::Node,
    },
    book::Book,
};

/// A search that ends within this many nodes is over before other threads could start.
const NODES_ALONE: u64 = 20_000;

pub struct Workspace {
    memory: Memory,
    /// The board that the table's keys are for.
    shape: Shape,
    centrality: Centrality,
}

/// One solve. Its result is left in `progress`.
pub struct Job<'a> {
    pub position: &'a Position,
    pub window: Window,
    pub book: Option<&'a Book>,
    pub cpu: Cpu,
    pub threads: usize,
    pub stop: &'a Stop,
    pub progress: &'a Progress,
    pub node_limit: u64,
}

fn centrality(shape: Shape) -> Centrality {
    Centrality::new(&Grid::<u128>::new(shape))
}

impl Workspace {
    pub fn new(megabytes: usize, shape: Shape) -> Result<Self, SolveError> {
        let memory = Memory::new(megabytes.saturating_mul(1 << 20));
        let memory = memory.map_err(|error| SolveError::Memory(megabytes, error))?;
        Ok(Self { memory, shape, centrality: centrality(shape) })
    }

    pub fn clear(&mut self) {
        self.memory.clear();
    }

    pub fn run(&mut self, job: &Job) {
        let shape = job.position.shape();
        if shape != self.shape {
            self.clear();
            (self.shape, self.centrality) = (shape, centrality(shape));
        }
        if shape == Shape::STANDARD {
            return self.run_on(Standard, job);
        }
        let wide = Grid::<u128>::new(shape);
        match (fits_64_bits(shape), wide.connect == 4 && wide.longest_gap == 0) {
            (true, true) => self.run_on(Four(Grid::<u64>::new(shape)), job),
            (true, false) => self.run_on(General(Grid::<u64>::new(shape)), job),
            (false, true) => self.run_on(Four(wide), job),
            (false, false) => self.run_on(General(wide), job),
        }
    }

    fn run_on<G: Geometry>(&mut self, geometry: G, job: &Job) {
        let grid = geometry.grid();
        let root = match Node::new(&grid, Discs::of(job.position)) {
            Ok(root) => root,
            Err(score) => return job.progress.begin(Bounds::exactly(score)),
        };
        job.progress.begin(pruning::no_immediate_win(grid.empty(root.discs).count() as i32));

        // Each thread's own table comes out of the same memory, if that leaves most of it.
        let slots = self.memory.slots::<G::Cells>();
        let own = SMALLEST * job.threads;
        let (far, near) =
            slots.split_at(slots.len() - if slots.len() >= 4 * own { own } else { 0 });
        let table = Table::new(far, &grid);
        let near_table =
            |thread| near.chunks(SMALLEST).nth(thread).map_or(table, |own| Table::new(own, &grid));

        let setting =
            Setting { geometry, cpu: job.cpu, table, centrality: &self.centrality, book: job.book };
        let alone = if job.threads > 1 { job.progress.nodes() + NODES_ALONE } else { u64::MAX };
        let team = Team::new(job.stop, job.progress, alone.min(job.node_limit), 1);
        root::narrow(&setting, &[near_table(0)], &team, &root, job.window);
        if job.progress.nodes() >= alone {
            let team = Team::new(job.stop, job.progress, job.node_limit, job.threads);
            let near: Vec<_> = (0..job.threads).map(near_table).collect();
            root::narrow(&setting, &near, &team, &root, job.window);
        }
    }
}
