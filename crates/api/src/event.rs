//! Events: tournaments for people or for bots.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};
use utoipa::ToSchema;

use crate::{Action, EventId, GameId, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Entrants {
    People,
    Bots,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum EventFormat {
    Swiss,
    RoundRobin,
    Knockout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum EventStatus {
    Open,
    Running,
    Finished,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct NewEvent {
    pub name: String,
    pub entrants: Entrants,
    pub format: EventFormat,
    /// For a Swiss. By default, enough to leave one leader. Too many are cut down at the start.
    pub rounds: Option<i64>,
    /// 1 or 2. The default is 1 for people, and 2 for bots.
    pub games_per_match: Option<i64>,
    /// The default is true for matches of two games.
    pub fair_start: Option<bool>,
    /// The default is `7x6`.
    pub board: Option<String>,
    /// From 5 to 600. The default is 15 for people, and 30 for connected bots.
    pub move_seconds: Option<i64>,
    /// A handed-in bot's time for a move, from 100 to 10,000. The default is 1,000.
    pub bot_time_ms: Option<i64>,
    /// Whether each round after the first starts by itself.
    #[serde(default)]
    pub auto_rounds: bool,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct JoinEvent {
    /// The event's code, or a recovery code from its organiser.
    pub code: String,
    /// For this event only. A recovery code needs none.
    #[serde(default)]
    pub name: String,
    /// Python, to hand in.
    pub source: Option<String>,
    /// The name or id of a bot of yours, to enter as a connected bot.
    pub bot: Option<String>,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct EventCode {
    pub code: String,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct FoundEvent {
    pub id: EventId,
    /// As the site writes it.
    pub code: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Event {
    pub id: EventId,
    /// Only for organisers and entrants.
    #[schema(required)]
    pub code: Option<String>,
    pub version: i64,
    pub name: String,
    pub entrants: Entrants,
    pub format: EventFormat,
    pub board: String,
    pub games_per_match: usize,
    pub fair_start: bool,
    pub move_seconds: i64,
    pub bot_time_ms: i64,
    pub status: EventStatus,
    /// 0 before the first.
    pub round: usize,
    /// Before the start, it is what was asked for, or else what suits the field so far.
    pub rounds: usize,
    /// It is more than `rounds` if the field was too small for that many.
    #[schema(required)]
    pub rounds_asked: Option<usize>,
    /// Whether every match so far is decided.
    pub round_over: bool,
    pub ended_early: bool,
    pub door_open: bool,
    pub auto_rounds: bool,
    #[schema(required)]
    pub next_round_in_ms: Option<i64>,
    pub source_locked: bool,
    /// Handed-in bots have games to play, and no organiser's page is running them.
    pub paused: bool,
    /// When it will be deleted if nothing more happens in it, in epoch milliseconds.
    pub expires_at: i64,
    pub entrant_count: usize,
    pub standings: Vec<EventStanding>,
    /// Of every round so far. A knockout's are in the order of its bracket.
    pub matches: Vec<EventMatch>,
    /// The entrants that the caller is or has entered.
    pub mine: Vec<PlayerId>,
    #[schema(required)]
    pub organiser: Option<OrganiserView>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct OrganiserView {
    /// Whoever sends it in `become_organiser` is one.
    pub key: String,
    /// The tab that runs the handed-in bots.
    #[schema(required)]
    pub runner: Option<String>,
    /// Each player who has an unused recovery code, with that code.
    pub recovery_codes: Vec<[String; 2]>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct EventStanding {
    pub player: PlayerId,
    pub name: String,
    pub rank: usize,
    pub points: f64,
    pub buchholz: f64,
    pub sonneborn_berger: f64,
    /// From 1.
    pub seed: usize,
    pub kind: EntrantKind,
    pub state: EntrantState,
    /// The rounds in which they were not paired. Those after being knocked out are not listed.
    pub missed_rounds: Vec<usize>,
    #[schema(required)]
    pub knocked_out_in: Option<usize>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum EntrantKind {
    Person,
    /// Code that an organiser's browser runs.
    HandedIn,
    Connected,
    House,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum EntrantState {
    Active,
    /// They missed a whole match, and have not said that they are back.
    Away,
    Withdrawn,
    Removed,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct EventMatch {
    pub round: usize,
    /// The first is Red in the first game, and then they swap. A bye has null for its second.
    pub players: [Option<PlayerId>; 2],
    /// The games begun so far.
    pub games: Vec<GameId>,
    /// For each of `games`.
    pub results: Vec<MatchGameResult>,
    pub points: [f64; 2],
    pub state: MatchState,
    /// Who goes through in a knockout. If the points are equal, it is the higher seed.
    #[schema(required)]
    pub advances: Option<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MatchGameResult {
    Playing,
    FirstWon,
    SecondWon,
    Drawn,
    /// It was called off.
    Unfinished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum MatchState {
    Playing,
    Played,
    Bye,
    /// A player was away or had left.
    Walkover,
    /// An organiser set its result.
    Corrected,
    /// The event was ended first.
    Unfinished,
}

/// Only an organiser may send one, unless it says otherwise.
#[derive(Clone, Debug, PartialEq, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum EventAction {
    /// It also starts the first. `round` is the one that the sender saw.
    NextRound {
        round: Option<usize>,
    },
    /// Games that are still being played are called off.
    End,
    Set {
        door_open: Option<bool>,
        auto_rounds: Option<bool>,
        source_locked: Option<bool>,
    },
    Rename {
        player: PlayerId,
        name: String,
    },
    Remove {
        player: PlayerId,
    },
    /// Before the start.
    Seed {
        player: PlayerId,
        seed: usize,
    },
    /// Gives a player these points for a round's match, and their opponent the rest.
    Correct {
        round: usize,
        player: PlayerId,
        points: f64,
    },
    /// Makes a code with which another device can take the entrant's place, once.
    RecoveryCode {
        player: PlayerId,
    },
    /// From an entrant too. The default player is the sender, and `round` is the one that they saw.
    Withdraw {
        player: Option<PlayerId>,
        round: Option<usize>,
    },
    /// From an entrant too, who is then paired again.
    Return {
        player: Option<PlayerId>,
    },
    /// From anyone who has the key.
    BecomeOrganiser {
        key: String,
    },
    /// Replaces the key, and leaves the sender as the only organiser.
    NewKey,
    /// `bot` is a house bot's name.
    AddHouseBot {
        bot: String,
    },
    /// Enters Python under a name, or replaces what an organiser entered under it.
    AddSource {
        name: String,
        source: String,
    },
    /// From a handed-in bot's author too.
    ReplaceSource {
        player: PlayerId,
        source: String,
    },
    /// Makes a tab the one that runs the handed-in bots for a while, unless another is.
    RunBots {
        tab: String,
    },
}

/// What an organiser's browser sends for a handed-in bot.
#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct BotAction {
    pub game: GameId,
    pub action: Action,
    /// Why it resigns.
    pub fault: Option<BotFault>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct BotFault {
    /// A code, such as `timeout` or `syntax`.
    pub cause: String,
    #[serde(default)]
    pub detail: String,
    #[serde(default)]
    pub traceback: String,
    pub line: Option<i64>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct HandedInBot {
    pub source: String,
    /// The latest games that it forfeited.
    pub forfeits: Vec<BotForfeit>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct BotForfeit {
    pub game: GameId,
    pub fault: BotFault,
}
