//! Which games there are. A game keeps its number when a match is resumed with more games.

use fourline_api::{Colour, Sides};

use super::Plan;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// Every bot plays every other.
    RoundRobin,
    /// The first bot plays each of the others.
    Gauntlet,
    /// Bots with equal points meet. Without `rounds`, the size of the field decides how many.
    Swiss { rounds: Option<usize> },
    /// The bots are seeded in their order.
    Knockout,
}

#[derive(Clone, Copy)]
pub struct Fixture {
    /// Counted from 1. The games of a pair are an odd number and the next.
    pub number: usize,
    /// Its place in the series of openings. The games of a pair have the same.
    pub opening: usize,
    /// Places in [`Plan::bots`].
    pub bots: Sides<usize>,
}

impl Plan {
    /// The pairings of a round robin or a gauntlet.
    pub(super) fn pairings(&self) -> Vec<[usize; 2]> {
        let count = self.bots.len();
        let firsts = if self.format == Format::Gauntlet { 1 } else { count };
        (0..firsts).flat_map(|one| (one + 1..count).map(move |other| [one, other])).collect()
    }

    pub fn total_pairings(&self) -> usize {
        let count = self.bots.len();
        match (self.format, self.tournament()) {
            (Format::Gauntlet | Format::Knockout, _) => count - 1,
            (_, Some(swiss)) => swiss.format.rounds(count) * (count / 2),
            (_, None) => count * (count - 1) / 2,
        }
    }

    /// Without the further games of a knockout's tied matches.
    pub fn total_games(&self) -> usize {
        self.games.saturating_mul(self.total_pairings())
    }

    /// The games of a round robin or a gauntlet.
    pub(super) fn fixtures(&self) -> impl Iterator<Item = Fixture> + use<> {
        let (pairings, games) = (self.pairings(), self.games);
        let rounds = games.div_ceil(2);
        (0..rounds.saturating_mul(2 * pairings.len())).filter_map(move |index| {
            let (pair, half) = (index / 2, index % 2);
            let (round, [one, other]) = (pair / pairings.len(), pairings[pair % pairings.len()]);
            let bots = Sides::seen_by(Colour::BOTH[half], one, other);
            (2 * round + half < games).then_some(Fixture {
                number: index + 1,
                opening: round,
                bots,
            })
        })
    }
}
