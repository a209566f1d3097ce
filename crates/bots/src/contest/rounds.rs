//! A Swiss or a knockout, whose pairings follow from the games so far.

use std::collections::BTreeMap;

use fourline_api::{Colour, Sides};
use fourline_tournament::{self as tournament, Match, Pairing, Tournament};

use super::{Format, Plan, Record, schedule::Fixture};

/// A tied match of a knockout plays this many more games.
const PLAYOFF_GAMES: usize = 2;

pub struct Rounds {
    /// Up to the first round that is not over.
    pub tournament: Tournament,
    /// The games that its last round still needs.
    pub missing: Vec<Fixture>,
}

impl Plan {
    /// With no rounds yet. It is `None` where all the pairings are known from the start.
    pub(super) fn tournament(&self) -> Option<Tournament> {
        let entrants = self.bots.len();
        let format = match self.format {
            Format::Swiss { rounds } => tournament::Format::swiss(entrants, rounds),
            Format::Knockout => tournament::Format::Knockout,
            Format::RoundRobin | Format::Gauntlet => return None,
        };
        Some(Tournament { format, entrants, games_per_match: self.games, rounds: Vec::new() })
    }

    /// How many rounds a Swiss or a knockout has.
    pub fn total_rounds(&self) -> Option<usize> {
        Some(self.tournament()?.format.rounds(self.bots.len()))
    }
}

impl Rounds {
    pub fn new(plan: &Plan, records: &BTreeMap<usize, Record>) -> Option<Self> {
        let mut rounds = Self { tournament: plan.tournament()?, missing: Vec::new() };
        let mut matches_before = 0;
        while rounds.missing.is_empty()
            && let Some(pairings) = rounds.tournament.next_round(|_| true)
        {
            let round = pairings.into_iter().map(|pairing| match pairing {
                Pairing { first, second: None } => Match::bye(first, plan.games),
                Pairing { first, second: Some(second) } => {
                    matches_before += 1;
                    rounds.score(plan, records, [first, second], matches_before - 1)
                }
            });
            let round = round.collect();
            rounds.tournament.rounds.push(round);
        }
        Some(rounds)
    }

    /// Adds up one match of the next round, and notes its missing games. Each match has a run of
    /// game numbers to itself, so that a game keeps its number when the tournament is resumed.
    fn score(
        &mut self,
        plan: &Plan,
        records: &BTreeMap<usize, Record>,
        bots: [usize; 2],
        matches_before: usize,
    ) -> Match {
        let regular = plan.games.next_multiple_of(2);
        let run = regular + if plan.format == Format::Knockout { PLAYOFF_GAMES } else { 0 };
        let pairing = Pairing { first: bots[0], second: Some(bots[1]) };
        let mut played = Match { pairing, score: [0, 0], is_over: true };
        let names = bots.map(|bot| plan.bots[bot].name.as_str());
        for index in (0..plan.games).chain(regular..run) {
            if index == regular && !(played.is_over && played.is_tied()) {
                break;
            }
            let number = matches_before * run + index + 1;
            let has_both = |game: &&Record| names.iter().all(|name| game.seat_of(name).is_some());
            if let Some(record) = records.get(&number).filter(has_both) {
                for (score, name) in played.score.iter_mut().zip(names) {
                    *score += record.half_points(name) as u64;
                }
            } else {
                played.is_over = false;
                let opening = (self.tournament.rounds.len() * run + index) / 2;
                let bots = Sides::seen_by(Colour::BOTH[index % 2], bots[0], bots[1]);
                self.missing.push(Fixture { number, opening, bots });
            }
        }
        played
    }

    /// Each two bots that have been paired, as places in the plan.
    pub fn pairings(&self) -> Vec<[usize; 2]> {
        let pairings = self.tournament.rounds.iter().flatten().map(|played| played.pairing);
        pairings.filter_map(|pairing| Some([pairing.first, pairing.second?])).collect()
    }

    /// Each two bots of a knockout's match that stayed tied. The first went through.
    pub fn decided_by_seed(&self) -> Vec<[usize; 2]> {
        let is_knockout = self.tournament.format == tournament::Format::Knockout;
        let matches = self.tournament.rounds.iter().flatten();
        let tied = matches.filter(|played| is_knockout && played.is_over && played.is_tied());
        tied.filter_map(|played| Some([played.advancing(), played.pairing.entrants().max()?]))
            .collect()
    }
}
