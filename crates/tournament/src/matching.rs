//! Perfect matchings in a graph of who may still meet whom.

use mwmatching::{Matching, SENTINEL};
use rand::{RngExt, SeedableRng, rngs::StdRng};

/// How many seeded attempts are made to schedule the remaining rounds.
const ATTEMPTS: u64 = 100;

pub type Edge = (usize, usize);

/// The perfect matching with the lowest total cost, if there is any. A cost must be below 2²⁹.
pub fn cheapest(vertices: usize, edges: impl Iterator<Item = (Edge, i32)>) -> Option<Vec<Edge>> {
    let weighted = edges.map(|((one, other), cost)| (one, other, -cost)).collect();
    let mates = Matching::new(weighted).max_cardinality().solve();
    let is_perfect = mates.len() == vertices && !mates.contains(&SENTINEL);
    is_perfect.then(|| mates.into_iter().enumerate().filter(|(one, other)| one < other).collect())
}

/// Looks for `rounds` perfect matchings that share no edge, and gives the first of them.
///
/// Each step of an attempt depends only on its seed and on the edges that are left. So once that
/// first matching has been played, the same attempt finds the rest again.
pub fn first_of_schedule(vertices: usize, edges: &[Edge], rounds: usize) -> Option<Vec<Edge>> {
    (0..ATTEMPTS).find_map(|seed| {
        let (mut left, mut first) = (edges.to_vec(), None);
        for _ in 0..rounds {
            let mut rng = StdRng::seed_from_u64(seed);
            let round =
                cheapest(vertices, left.iter().map(|&edge| (edge, rng.random_range(0..4))))?;
            left.retain(|edge| !round.contains(edge));
            first.get_or_insert(round);
        }
        first
    })
}
