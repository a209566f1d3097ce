//! An event as it is stored, and what follows from that.

use fourline_api::{
    EventId, GameId, PlayerId,
    event::{EntrantKind, EntrantState, EventStatus},
};
use fourline_tournament::Tournament;
use serde::{Deserialize, Serialize};

use super::{codes, matches::Match, settings::Settings};
use crate::{
    platform::{
        clock::DAY_MS,
        error::{Error, Missing, Result},
        ids,
    },
    players::names,
};

/// An event in which nothing happens for this long is deleted.
const IDLE_MS: i64 = 30 * DAY_MS;
/// Between rounds that follow by themselves.
const PAUSE_MS: i64 = 15_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub id: EventId,
    pub code: String,
    pub version: i64,
    pub name: String,
    pub settings: Settings,
    pub progress: Progress,
    /// By seed. Once the event has started, none is taken out or moved.
    pub entrants: Vec<Entrant>,
    pub organisers: Vec<PlayerId>,
}

/// It is stored as JSON, so a new field needs a default. Times are in site time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub rounds: Vec<Vec<Match>>,
    /// How many entrants there were at the start.
    pub starters: usize,
    /// When the pause after the latest round began.
    pub round_closed_at: Option<i64>,
    /// Whether an organiser has ended it.
    pub was_ended: bool,
    pub is_door_closed: bool,
    pub auto_rounds: bool,
    pub is_source_locked: bool,
    pub organiser_key: String,
    pub runner: Option<Runner>,
    pub active_at: i64,
}

/// The organiser's tab that runs the handed-in bots.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Runner {
    pub tab: String,
    pub until: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub player: PlayerId,
    /// Whoever entered a bot. What an organiser adds for the event has none.
    pub owner: Option<PlayerId>,
    pub kind: EntrantKind,
    /// Only for showing them in a new game. It is read from their own row.
    pub has_account: bool,
    pub name: String,
    pub name_key: String,
    pub state: EntrantState,
    pub recovery_code: Option<String>,
    /// Grows each time that its code is handed in.
    pub source_revision: i64,
}

impl Entrant {
    pub fn new(player: PlayerId, owner: Option<PlayerId>, kind: EntrantKind, name: String) -> Self {
        let (name_key, state) = (names::key(&name), EntrantState::Active);
        let source_revision = i64::from(kind == EntrantKind::HandedIn);
        Self {
            player,
            owner,
            kind,
            has_account: false,
            name,
            name_key,
            state,
            recovery_code: None,
            source_revision,
        }
    }

    pub fn belongs_to(&self, player: &PlayerId) -> bool {
        self.player == *player || self.owner.as_ref() == Some(player)
    }

    pub fn is_active(&self) -> bool {
        self.state == EntrantState::Active
    }
}

impl Event {
    pub fn new(name: String, settings: Settings, organiser: PlayerId, now: i64) -> Self {
        Self {
            id: ids::random(),
            code: codes::for_joining(),
            version: 1,
            name,
            settings,
            progress: Progress {
                organiser_key: ids::random(),
                active_at: now,
                ..Progress::default()
            },
            entrants: Vec::new(),
            organisers: vec![organiser],
        }
    }

    /// A secret that differs for each purpose and version.
    pub fn secret_for(&self, purpose: &str) -> String {
        format!("{} {} {purpose}", self.settings.secret, self.version)
    }

    pub fn is_organiser(&self, player: &PlayerId) -> bool {
        self.organisers.contains(player)
    }

    pub fn seed_of(&self, player: &PlayerId) -> Result<usize> {
        let seed = self.entrants.iter().position(|entrant| entrant.player == *player);
        seed.ok_or(Error::NotFound(Missing::Entrant))
    }

    /// From 1, or 0 before the first.
    pub fn round(&self) -> usize {
        self.progress.rounds.len()
    }

    pub fn has_started(&self) -> bool {
        self.round() > 0
    }

    fn starters(&self) -> usize {
        if self.has_started() { self.progress.starters } else { self.entrants.len() }
    }

    pub fn total_rounds(&self) -> usize {
        self.settings.format_for(self.starters()).rounds(self.starters())
    }

    pub fn current_matches(&self) -> &[Match] {
        self.progress.rounds.last().map_or(&[], Vec::as_slice)
    }

    pub fn is_round_over(&self) -> bool {
        self.current_matches().iter().all(|played| played.is_over(&self.settings))
    }

    /// Whether its last round has been played out.
    pub fn is_complete(&self) -> bool {
        self.has_started() && self.round() == self.total_rounds() && self.is_round_over()
    }

    pub fn status(&self) -> EventStatus {
        if self.progress.was_ended || self.is_complete() {
            EventStatus::Finished
        } else if self.has_started() {
            EventStatus::Running
        } else {
            EventStatus::Open
        }
    }

    pub fn tournament(&self) -> Tournament {
        let outcomes = |round: &Vec<Match>| {
            round.iter().map(|played| played.outcome(&self.settings)).collect()
        };
        Tournament {
            format: self.settings.format_for(self.starters()),
            entrants: self.entrants.len(),
            games_per_match: self.settings.games_per_match,
            rounds: self.progress.rounds.iter().map(outcomes).collect(),
        }
    }

    /// The games whose results it does not have yet.
    pub fn running_games(&self) -> Vec<GameId> {
        self.progress.rounds.iter().flatten().filter_map(Match::running_game).cloned().collect()
    }

    /// The running games that it has no more use for, and that are to be called off.
    pub fn abandoned_games(&self) -> Vec<GameId> {
        let matches = self.progress.rounds.iter().flatten();
        let settled = matches.filter(|played| self.progress.was_ended || played.ruling.is_some());
        settled.filter_map(Match::running_game).cloned().collect()
    }

    pub fn next_round_at(&self) -> Option<i64> {
        let will_follow = self.progress.auto_rounds && self.status() == EventStatus::Running;
        self.progress.round_closed_at.filter(|_| will_follow).map(|closed_at| closed_at + PAUSE_MS)
    }

    pub fn expiry(&self) -> i64 {
        self.progress.active_at + IDLE_MS
    }

    /// When a server should next look at it, if none of its games ends before.
    pub fn due_at(&self) -> i64 {
        let at_once = (!self.abandoned_games().is_empty()).then_some(0);
        let runner_lapses = self.progress.runner.as_ref().map(|runner| runner.until);
        [at_once, runner_lapses, self.next_round_at()]
            .into_iter()
            .flatten()
            .fold(self.expiry(), i64::min)
    }
}
