//! What the threads of one solve tell each other, apart from the table.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{progress::Progress, table::Bounds};
use crate::Stop;

const CLAIMS: usize = 1024;

pub struct Team<'a> {
    pub stop: &'a Stop,
    /// Holds the root's bounds and the count of nodes.
    progress: &'a Progress,
    /// The count at which to give up.
    node_limit: u64,
    /// The nodes that threads are searching now, by hash. It is empty for a team of one.
    claims: Vec<AtomicU64>,
}

/// A thread's mark on the node that it is searching.
pub struct Claim<'a>(&'a AtomicU64);

impl<'a> Team<'a> {
    pub fn new(stop: &'a Stop, progress: &'a Progress, node_limit: u64, threads: usize) -> Self {
        let claims = (0..if threads > 1 { CLAIMS } else { 0 }).map(|_| AtomicU64::new(0)).collect();
        Self { stop, progress, node_limit, claims }
    }

    #[inline(always)]
    pub fn is_several(&self) -> bool {
        !self.claims.is_empty()
    }

    pub fn bounds(&self) -> Bounds {
        self.progress.known()
    }

    pub fn learn(&self, answer: i32, target: i32) {
        self.progress.narrow(Bounds::UNKNOWN.learn(answer, target));
    }

    pub fn count(&self, nodes: u64) {
        self.progress.count(nodes);
    }

    /// Lets a test see that other threads took part.
    #[cfg_attr(not(test), allow(unused_variables))]
    pub fn count_helper(&self, nodes: u64) {
        #[cfg(test)]
        self.progress.helpers_nodes().fetch_add(nodes, Relaxed);
    }

    /// A solver's first nodes are slow, as each may wait for the system to give the table a page.
    pub fn nodes_to_next_check(&self, usual: u64) -> u64 {
        let nodes = self.progress.nodes();
        usual.min(4 + nodes / 16).min(self.node_limit.saturating_sub(nodes))
    }

    pub fn is_out_of_time(&self) -> bool {
        self.progress.nodes() >= self.node_limit || self.stop.is_due()
    }

    /// `None` if another thread has the node. A collision only changes who searches what.
    pub fn claim(&self, hash: u64) -> Option<Claim<'_>> {
        let slot = &self.claims[(hash >> 40) as usize % CLAIMS];
        (slot.swap(hash, Relaxed) != hash).then(|| Claim(slot))
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
