//! What is settled when an event is made.

use std::ops::RangeInclusive;

use fourline_api::event::{Entrants, EventFormat, NewEvent};
use fourline_rules::{Game, Shape};
use fourline_tournament::{Format, MOST_ROUNDS};
use serde::{Deserialize, Serialize};

use crate::{
    games::Terms,
    platform::{
        error::{EventError, Result},
        http::extract::parse_board,
        ids,
    },
};

const MOST_ENTRANTS: usize = 512;
/// Five rounds at this pace fit into half an hour.
const PEOPLES_MOVE_SECONDS: i64 = 15;

/// It is stored as JSON, so a new field needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub entrants: Entrants,
    pub format: EventFormat,
    pub rounds_asked: Option<usize>,
    pub games_per_match: usize,
    pub board: String,
    pub move_seconds: i64,
    pub bot_time_ms: i64,
    /// The moves of each fair start, or none if games begin on the empty board.
    pub openings: Vec<String>,
    /// Game ids, keys and recovery codes are derived from it.
    pub secret: String,
}

impl Settings {
    /// One for each round, and a knockout's few rounds have a second for their tied matches.
    pub const OPENINGS: usize = MOST_ROUNDS;

    /// Without any openings yet.
    pub fn new(request: &NewEvent) -> Result<Self> {
        let (usual_games, usual_seconds) = match request.entrants {
            Entrants::People => (1, PEOPLES_MOVE_SECONDS),
            Entrants::Bots => (2, Terms::DEFAULT_MOVE_SECONDS),
        };
        let rounds = request.rounds.map(|rounds| within("rounds", rounds, 1..=999)).transpose()?;
        let games = request.games_per_match.unwrap_or(usual_games);
        let bot_time_ms = request.bot_time_ms.unwrap_or(1_000);
        Ok(Self {
            entrants: request.entrants,
            format: request.format,
            rounds_asked: rounds.filter(|_| request.format == EventFormat::Swiss),
            games_per_match: within("games_per_match", games, 1..=2)?,
            board: parse_board(request.board.as_deref())?.unwrap_or_default().to_string(),
            move_seconds: Terms::check_move_seconds(request.move_seconds.unwrap_or(usual_seconds))?,
            bot_time_ms: within("bot_time_ms", bot_time_ms, 100..=10_000)? as i64,
            openings: Vec::new(),
            secret: ids::token(),
        })
    }

    pub fn shape(&self) -> Shape {
        self.board.parse().expect("it was checked when the event was made")
    }

    pub fn is_knockout(&self) -> bool {
        self.format == EventFormat::Knockout
    }

    pub fn most_entrants(&self) -> usize {
        if self.format == EventFormat::RoundRobin { MOST_ROUNDS + 1 } else { MOST_ENTRANTS }
    }

    /// The format of an event that started with this many entrants.
    pub fn format_for(&self, starters: usize) -> Format {
        match self.format {
            EventFormat::Swiss => Format::swiss(starters, self.rounds_asked),
            EventFormat::RoundRobin => Format::RoundRobin,
            EventFormat::Knockout => Format::Knockout,
        }
    }

    /// The board on which a game begins. `round` and `game` count from 0.
    pub fn start(&self, round: usize, game: usize) -> Game {
        let is_playoff = game >= self.games_per_match;
        let index = if is_playoff { Self::OPENINGS - 1 - round } else { round };
        let moves = self.openings.get(index).map_or("", String::as_str);
        Game::parse(self.shape(), moves).expect("openings are legal")
    }
}

pub fn within(name: &'static str, value: i64, allowed: RangeInclusive<i64>) -> Result<usize> {
    if allowed.contains(&value) {
        Ok(value as usize)
    } else {
        Err(EventError::BadSetting { name, allowed }.into())
    }
}
