//! A solver's memory, and the choice of the code that suits a board.

use std::iter;

use fourline_rules::{Position, Shape};

use super::{
    Progress, SolveError, checkpoint,
    memory::Memory,
    order::Guide,
    pruning,
    root::{self, Window},
    search::Setting,
    table::{Bounds, Entry, SMALLEST, Table},
    team::Team,
};
use crate::{
    Stop,
    bitboard::{
        bits::Bits,
        cpu::Cpu,
        geometry::{Four, General, Geometry, Preset, preset_index},
        grid::{Discs, Grid, fits_64_bits},
        node::Node,
        word::Word,
    },
    book::Book,
};

/// A search that ends within this many nodes is over before other threads could start. The tests
/// need threads in searches that a plain one can check.
const NODES_ALONE: u64 = if cfg!(test) { 200 } else { 20_000 };

pub struct Workspace {
    memory: Memory,
    cpu: Cpu,
    /// The board that the table's keys are for.
    shape: Shape,
    guide: Guide,
}

/// One solve. Its result is left in `progress`.
pub struct Job<'a> {
    pub position: &'a Position,
    pub window: Window,
    pub book: Option<&'a Book>,
    pub threads: usize,
    pub stop: &'a Stop,
    pub progress: &'a Progress,
    pub node_limit: u64,
}

impl Workspace {
    pub fn new(megabytes: usize, shape: Shape, cpu: Cpu) -> Result<Self, SolveError> {
        let memory = Memory::new(megabytes.saturating_mul(1 << 20));
        let memory = memory.map_err(|error| SolveError::Memory(megabytes, error))?;
        Ok(Self { memory, cpu, shape, guide: Guide::new(shape, cpu) })
    }

    pub fn clear(&mut self) {
        self.memory.clear();
    }

    fn turn_to(&mut self, shape: Shape) {
        if shape != self.shape {
            self.clear();
            (self.shape, self.guide) = (shape, Guide::new(shape, self.cpu));
        }
    }

    /// A checkpoint of the large table, as searches with this many threads lay it out.
    pub fn save(&mut self, threads: usize) -> Vec<u8> {
        let (memory, shape) = (&mut self.memory, self.shape);
        if fits_64_bits(shape) {
            checkpoint::write(shape, tables::<u64>(memory, &Grid::new(shape), threads).0)
        } else {
            checkpoint::write(shape, tables::<u128>(memory, &Grid::new(shape), threads).0)
        }
    }

    pub fn restore(&mut self, shape: Shape, entries: impl Iterator<Item = Entry>, threads: usize) {
        self.turn_to(shape);
        if fits_64_bits(shape) {
            let (table, _) = tables::<u64>(&mut self.memory, &Grid::new(shape), threads);
            entries.for_each(|entry| table.insert(entry));
        } else {
            let (table, _) = tables::<u128>(&mut self.memory, &Grid::new(shape), threads);
            entries.for_each(|entry| table.insert(entry));
        }
    }

    pub fn run(&mut self, job: &Job) {
        let shape = job.position.shape();
        self.turn_to(shape);
        match preset_index(shape) {
            Some(0) => return self.run_on(Preset::<u64, 0>::default(), job),
            Some(1) => return self.run_on(Preset::<u64, 1>::default(), job),
            Some(2) => return self.run_on(Preset::<u64, 2>::default(), job),
            Some(3) => return self.run_on(Preset::<u64, 3>::default(), job),
            Some(4) => return self.run_on(Preset::<u128, 4>::default(), job),
            Some(9) => return self.run_on(Preset::<u128, 9>::default(), job),
            _ => {}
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
        if let Some(least) = job.book.and_then(|book| book.least_score(job.position)) {
            job.progress.narrow(Bounds { least, ..Bounds::UNKNOWN });
        }

        let (table, near) = tables(&mut self.memory, &grid, job.threads);
        let setting =
            Setting { geometry, cpu: self.cpu, table, guide: &self.guide, book: job.book };
        let alone = if job.threads > 1 { job.progress.nodes() + NODES_ALONE } else { u64::MAX };
        let team = Team::new(job.stop, job.progress, alone.min(job.node_limit), 1);
        root::narrow(&setting, &near[..1], &team, &root, job.window);
        if job.progress.nodes() >= alone {
            let team = Team::new(job.stop, job.progress, job.node_limit, job.threads);
            root::narrow(&setting, &near, &team, &root, job.window);
        }
    }
}

/// The large table, and each thread's own. Those come out of the same memory, if that leaves most of it.
fn tables<'a, B: Word>(
    memory: &'a mut Memory,
    grid: &Grid<B>,
    threads: usize,
) -> (Table<'a, B>, Vec<Table<'a, B>>) {
    let (slots, own) = (memory.slots::<B>(), SMALLEST * threads);
    let (far, near) = slots.split_at(slots.len() - if slots.len() >= 4 * own { own } else { 0 });
    let table = Table::new(far, grid);
    let near = near.chunks(SMALLEST).map(|own| Table::new(own, grid).favouring_recent());
    (table, near.chain(iter::repeat(table)).take(threads).collect())
}
