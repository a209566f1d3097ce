//! Points, tie-breaks and ranks.

use std::cmp::Reverse;

use crate::{Entrant, Format, HalfPoints, Pairing, Tournament};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub entrant: Entrant,
    /// From 1. Those whom no tie-break parts share one.
    pub rank: usize,
    pub points: HalfPoints,
    /// The sum of their opponents' points. A bye or a missed round adds nothing.
    pub buchholz: HalfPoints,
    /// In quarter points: each opponent's points, times the points scored against them.
    pub sonneborn_berger: u64,
    /// What they scored against those who have as many points.
    pub head_to_head: HalfPoints,
    /// The round, from 1, in which they were knocked out.
    pub knocked_out_in: Option<usize>,
}

impl Standing {
    /// A higher one ranks first.
    fn merit(&self, format: Format) -> [u64; 3] {
        match format {
            Format::Swiss { .. } => [self.points, self.buchholz, self.sonneborn_berger],
            Format::RoundRobin => [self.points, self.head_to_head, self.sonneborn_berger],
            Format::Knockout => [self.knocked_out_in.map_or(u64::MAX, |round| round as u64), 0, 0],
        }
    }
}

impl Tournament {
    /// By rank, and within a rank by seed. A match that is under way counts as far as it has got.
    pub fn standings(&self) -> Vec<Standing> {
        let mut standings = self.unranked();
        standings.sort_by_key(|standing| Reverse(standing.merit(self.format)));
        let mut rank = 1;
        for equals in standings.chunk_by_mut(|a, b| a.merit(self.format) == b.merit(self.format)) {
            equals.iter_mut().for_each(|standing| standing.rank = rank);
            rank += equals.len();
        }
        standings
    }

    /// By seed.
    fn unranked(&self) -> Vec<Standing> {
        let mut all: Vec<_> =
            (0..self.entrants).map(|entrant| Standing { entrant, ..Standing::default() }).collect();
        for played in self.matches() {
            for (entrant, scored) in played.pairing.entrants().zip(played.score) {
                all[entrant].points += scored;
            }
        }
        for (number, round) in (1..).zip(&self.rounds) {
            // Being paired with a strong opponent must not lift anyone before they have played.
            for played in round.iter().filter(|played| played.is_over) {
                let Pairing { first, second: Some(second) } = played.pairing else { continue };
                for ((own, other), scored) in
                    [(first, second), (second, first)].into_iter().zip(played.score)
                {
                    let (theirs, standing) = (all[other].points, &mut all[own]);
                    standing.buchholz += theirs;
                    standing.sonneborn_berger += theirs * scored;
                    standing.head_to_head += if theirs == standing.points { scored } else { 0 };
                    if self.format == Format::Knockout && played.advancing() == other {
                        standing.knocked_out_in = Some(number);
                    }
                }
            }
        }
        all
    }
}
