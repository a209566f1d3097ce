use std::{
    ops::RangeInclusive,
    sync::{
        Arc,
        atomic::{AtomicI32, AtomicU64, Ordering::Relaxed},
    },
};

use super::table::Bounds;

/// A live view of a [`Solver`](super::Solver)'s work, for another thread to read.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Counters>);

#[derive(Debug, Default)]
struct Counters {
    nodes: AtomicU64,
    least: AtomicI32,
    most: AtomicI32,
    /// The nodes of the threads that searches have started.
    #[cfg(test)]
    helpers_nodes: AtomicU64,
}

impl Progress {
    /// The positions visited since the solver was made.
    pub fn nodes(&self) -> u64 {
        self.0.nodes.load(Relaxed)
    }

    /// What has been proven so far about the score of the latest position.
    pub fn bounds(&self) -> RangeInclusive<i32> {
        let Bounds { least, most } = self.known();
        least..=most
    }

    pub(super) fn known(&self) -> Bounds {
        Bounds { least: self.0.least.load(Relaxed), most: self.0.most.load(Relaxed) }
    }

    pub(super) fn begin(&self, bounds: Bounds) {
        self.0.least.store(bounds.least, Relaxed);
        self.0.most.store(bounds.most, Relaxed);
    }

    pub(super) fn narrow(&self, bounds: Bounds) {
        self.0.least.fetch_max(bounds.least, Relaxed);
        self.0.most.fetch_min(bounds.most, Relaxed);
    }

    #[cfg(test)]
    pub(super) fn helpers_nodes(&self) -> &AtomicU64 {
        &self.0.helpers_nodes
    }

    pub(super) fn count(&self, nodes: u64) {
        self.0.nodes.fetch_add(nodes, Relaxed);
    }
}
