//! One match: its games, its score, and whether it needs another game.

use fourline_api::{Colour, GameId, Reason, event::MatchGameResult};
use fourline_tournament::{self as tournament, HalfPoints, Pairing};
use serde::{Deserialize, Serialize};

use super::settings::Settings;
use crate::games::Game;

/// A tied match of a knockout plays this many more games.
const PLAYOFF_GAMES: usize = 2;

/// It is stored as JSON, so a new field needs a default. Arrays hold the first entrant's value, and
/// then the second's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    /// A seed.
    pub first: usize,
    /// `None` is a bye.
    pub second: Option<usize>,
    pub games: Vec<(GameId, MatchGameResult)>,
    /// `None` until they have moved, or have let their clock run out instead.
    pub showed_up: [Option<bool>; 2],
    /// A score that stands in place of the games'.
    pub ruling: Option<Ruling>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ruling {
    Walkover([HalfPoints; 2]),
    Correction([HalfPoints; 2]),
}

/// The colour of the first or second entrant, in a match's game that counts from 0.
pub fn colour_of(side: usize, game: usize) -> Colour {
    Colour::BOTH[(side + game) % 2]
}

impl Match {
    pub fn new(Pairing { first, second }: Pairing) -> Self {
        Self { first, second, games: Vec::new(), showed_up: [None; 2], ruling: None }
    }

    pub fn pairing(&self) -> Pairing {
        Pairing { first: self.first, second: self.second }
    }

    /// 0 if this seed is its first entrant, and 1 if it is the second.
    pub fn side_of(&self, seed: usize) -> Option<usize> {
        self.pairing().entrants().position(|entrant| entrant == seed)
    }

    pub fn running_game(&self) -> Option<&GameId> {
        self.games
            .last()
            .filter(|(_, result)| *result == MatchGameResult::Playing)
            .map(|(id, _)| id)
    }

    /// The score of its first `count` games.
    fn score_of(&self, count: usize) -> [HalfPoints; 2] {
        self.games.iter().take(count).fold([0, 0], |[first, second], (_, result)| match result {
            MatchGameResult::FirstWon => [first + 2, second],
            MatchGameResult::SecondWon => [first, second + 2],
            MatchGameResult::Drawn => [first + 1, second + 1],
            MatchGameResult::Playing | MatchGameResult::Unfinished => [first, second],
        })
    }

    /// How many games it still has to finish.
    fn games_left(&self, settings: &Settings) -> usize {
        let finished = self.score_of(usize::MAX).iter().sum::<HalfPoints>() as usize / 2;
        let regular = settings.games_per_match;
        let [first, second] = self.score_of(regular);
        let has_playoff = settings.is_knockout() && finished >= regular && first == second;
        regular + if has_playoff { PLAYOFF_GAMES } else { 0 } - finished
    }

    pub fn is_over(&self, settings: &Settings) -> bool {
        self.second.is_none() || self.ruling.is_some() || self.games_left(settings) == 0
    }

    /// As the standings count it.
    pub fn outcome(&self, settings: &Settings) -> tournament::Match {
        let score = match self.ruling {
            _ if self.second.is_none() => {
                return tournament::Match::bye(self.first, settings.games_per_match);
            }
            Some(Ruling::Walkover(score) | Ruling::Correction(score)) => score,
            None => self.score_of(usize::MAX),
        };
        tournament::Match { pairing: self.pairing(), score, is_over: self.is_over(settings) }
    }

    /// Stores the result of its running game, which has ended.
    pub fn record(&mut self, game: &Game) {
        let index = self.games.len() - 1;
        self.games[index].1 = match game.result.map(|result| result.winner) {
            Some(Some(winner)) if winner == colour_of(0, index) => MatchGameResult::FirstWon,
            Some(Some(_)) => MatchGameResult::SecondWon,
            Some(None) => MatchGameResult::Drawn,
            None => MatchGameResult::Unfinished,
        };
        for (side, showed_up) in self.showed_up.iter_mut().enumerate() {
            let colour = colour_of(side, index);
            let mut movers =
                (game.terms.start_ply()..game.ply()).map(fourline_rules::Colour::at_ply);
            let loss = game.result.filter(|result| result.winner == Some(!colour));
            if movers.any(|mover| colour == mover.into()) {
                *showed_up = Some(true);
            } else if let Some(loss) = loss.filter(|_| *showed_up != Some(true)) {
                *showed_up = Some(loss.reason != Reason::Timeout);
            }
        }
    }

    /// Gives the games that are left to whoever is present. In a knockout they get the whole match,
    /// so that someone who has left never goes through in their place.
    pub fn award_walkover(&mut self, settings: &Settings, is_present: [bool; 2]) {
        let (score, games) = match settings.is_knockout() {
            true => ([0, 0], settings.games_per_match),
            false => (self.score_of(usize::MAX), self.games_left(settings)),
        };
        let gain =
            is_present.map(|is_present| 2 * games as HalfPoints * HalfPoints::from(is_present));
        self.ruling = Some(Ruling::Walkover([score[0] + gain[0], score[1] + gain[1]]));
    }
}
