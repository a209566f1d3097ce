//! Measures what a test costs from an empty table, for training the move order.

use super::{
    Progress,
    memory::Memory,
    order::Guide,
    search::{Search, Setting},
    table::{Bounds, Entry, Table},
    team::Team,
};
use crate::{
    Stop,
    bitboard::{cpu::Cpu, geometry::Geometry, node::Node},
};

/// Emptying a table must not take longer than the test, so it is only as large as the test may be.
const SLOTS: std::ops::RangeInclusive<usize> = 1 << 10..=1 << 20;

pub struct Meter<G> {
    geometry: G,
    guide: Guide,
    memory: Memory,
    cpu: Cpu,
    stop: Stop,
    progress: Progress,
    /// How many slots the last test had.
    slots: usize,
}

impl<G: Geometry> Meter<G> {
    /// The board's keys must be at least 8 bits shorter than its words, or a small table has no room.
    pub fn new(geometry: G, guide: Guide) -> Self {
        let memory = Memory::new(SLOTS.end() * size_of::<u128>()).expect("16 MB can be had");
        let (stop, progress) = (Stop::never(), Progress::default());
        progress.begin(Bounds::UNKNOWN);
        Self { geometry, guide, memory, cpu: Cpu::fastest(), stop, progress, slots: 0 }
    }

    /// Whether the score reaches `target`, and how many nodes that took, unless it is over `limit`.
    pub fn test(&mut self, node: &Node<G::Cells>, target: i32, limit: u64) -> Option<(bool, u64)> {
        self.slots = (limit as usize).clamp(*SLOTS.start(), *SLOTS.end());
        self.memory.clear_start(self.slots * size_of::<G::Cells>());
        let Self { geometry, cpu, ref guide, .. } = *self;
        let table = Table::new(&self.memory.slots::<G::Cells>()[..self.slots], &geometry.grid());
        let setting = Setting { geometry, cpu, table, guide, book: None };
        let before = self.progress.nodes();
        let team = Team::new(&self.stop, &self.progress, before + limit, 1);
        let answer = Search::new(&setting, table, &team).test(node, target)?;
        Some((answer >= target, self.progress.nodes() - before))
    }

    /// What the last test left in the table.
    pub fn entries(&mut self) -> impl Iterator<Item = Entry> {
        Table::new(&self.memory.slots::<G::Cells>()[..self.slots], &self.geometry.grid()).entries()
    }
}
