//! Pairing and standings, for the site's events and for `fourline match`. Everything here follows
//! from the results so far. This crate is internal to Fourline: any release may change it.
#![doc(hidden)]

mod knockout;
mod matching;
mod round_robin;
mod standings;
mod swiss;

pub use self::standings::Standing;

/// A round robin of 32 entrants has this many rounds, and no Swiss has more.
pub const MOST_ROUNDS: usize = 31;

/// A place in the order of seeding. 0 is the highest seed.
pub type Entrant = usize;

/// 2 for a won game, and 1 for a drawn one.
pub type HalfPoints = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Swiss { rounds: usize },
    RoundRobin,
    Knockout,
}

/// Who meets in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// Plays Red in the first game.
    pub first: Entrant,
    /// `None` is a bye.
    pub second: Option<Entrant>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    pub pairing: Pairing,
    /// For the first and the second, so far.
    pub score: [HalfPoints; 2],
    pub is_over: bool,
}

#[derive(Clone, Debug)]
pub struct Tournament {
    pub format: Format,
    pub entrants: usize,
    pub games_per_match: usize,
    /// An entrant who has no match in a round has missed it.
    pub rounds: Vec<Vec<Match>>,
}

impl Format {
    /// A Swiss with the rounds that are asked for, or else with enough to leave one clear leader.
    /// It never has more rounds than opponents.
    pub fn swiss(entrants: usize, asked: Option<usize>) -> Self {
        let rounds = asked.unwrap_or(Self::Knockout.rounds(entrants).max(3));
        Self::Swiss { rounds: rounds.min(entrants.saturating_sub(1)).min(MOST_ROUNDS) }
    }

    pub fn rounds(self, entrants: usize) -> usize {
        match self {
            Self::Swiss { rounds } => rounds,
            _ if entrants < 2 => 0,
            Self::RoundRobin => entrants.next_multiple_of(2) - 1,
            Self::Knockout => entrants.next_power_of_two().ilog2() as usize,
        }
    }
}

impl Pairing {
    pub fn entrants(self) -> impl Iterator<Item = Entrant> {
        [self.first].into_iter().chain(self.second)
    }
}

impl Match {
    /// A bye is worth a won match.
    pub fn bye(entrant: Entrant, games_per_match: usize) -> Self {
        let pairing = Pairing { first: entrant, second: None };
        Self { pairing, score: [2 * games_per_match as HalfPoints, 0], is_over: true }
    }

    pub fn is_tied(&self) -> bool {
        self.score[0] == self.score[1]
    }

    /// Who goes through in a knockout. After a tie, it is the higher seed.
    pub fn advancing(&self) -> Entrant {
        match self.pairing {
            Pairing { first, second: Some(second) } if self.is_tied() => first.min(second),
            Pairing { second: Some(second), .. } if self.score[1] > self.score[0] => second,
            Pairing { first, .. } => first,
        }
    }
}

impl Tournament {
    /// The pairings of the next round, once every match so far is over.
    ///
    /// A Swiss pairs only those who are present, and gives `None` if they cannot all meet someone
    /// new. The other formats keep to their schedule. After the last round it is `None`.
    pub fn next_round(&self, is_present: impl Fn(Entrant) -> bool) -> Option<Vec<Pairing>> {
        let round = self.rounds.len();
        let rounds_after = self.format.rounds(self.entrants).checked_sub(round + 1)?;
        match (self.format, self.rounds.last()) {
            (Format::Swiss { .. }, _) => swiss::pair(self, is_present, rounds_after),
            (Format::RoundRobin, _) => Some(round_robin::pair(self.entrants, round)),
            (Format::Knockout, None) => Some(knockout::first_round(self.entrants)),
            (Format::Knockout, Some(last)) => Some(knockout::round_after(last)),
        }
    }

    fn matches(&self) -> impl Iterator<Item = &Match> {
        self.rounds.iter().flatten()
    }
}
