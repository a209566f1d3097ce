use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};
use utoipa::ToSchema;

use crate::{Colour, EventId, GameId, Player, Sides};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Game {
    pub id: GameId,
    /// Grows with every stored change.
    pub version: i64,
    #[schema(example = "7x6")]
    pub board: String,
    /// One character a move, `1` to `9` then `a` to `c`. Empty before the first move.
    #[schema(example = "4453")]
    pub moves: String,
    /// The first of `moves`, if the game began after some. Neither player made them.
    #[serde(default)]
    #[schema(required)]
    pub start: String,
    pub mode: Mode,
    pub status: Status,
    #[schema(inline)]
    pub players: Sides<Option<Player>>,
    #[schema(required)]
    pub turn: Option<Colour>,
    pub legal_columns: Vec<usize>,
    /// `[column, row]` pairs, counted from 1 at the bottom left.
    pub winning_cells: Vec<[usize; 2]>,
    #[schema(required)]
    pub move_seconds: Option<i64>,
    /// The mover's time, while a clock is running.
    #[schema(required)]
    pub remaining_ms: Option<i64>,
    /// Whom the clock waits for: the host, whoever asked for this rematch, or in an event the
    /// mover, until they arrive.
    #[schema(required)]
    pub clock_waits_for: Option<Colour>,
    #[schema(required)]
    pub draw_offer: Option<Colour>,
    #[schema(inline)]
    pub draw_offers_left: Sides<i64>,
    #[schema(required)]
    pub result: Option<GameResult>,
    #[schema(inline, required)]
    pub rating_change: Option<Sides<i64>>,
    #[schema(required)]
    pub rematch_offer: Option<Colour>,
    /// The id of the next game.
    #[schema(required)]
    pub rematch: Option<GameId>,
    #[serde(default)]
    #[schema(required)]
    pub allows_undo: bool,
    /// False if its terms have no rematch, or if a player has left the site.
    #[serde(default)]
    #[schema(required)]
    pub allows_rematch: bool,
    /// The id of the event that it belongs to.
    #[schema(required)]
    pub event: Option<EventId>,
    /// Epoch milliseconds.
    pub created_at: i64,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Mode {
    Ai,
    Local,
    Friend,
    Random,
    Ranked,
    Bot,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    Waiting,
    Playing,
    Finished,
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct GameResult {
    /// Null for a draw.
    #[schema(required)]
    pub winner: Option<Colour>,
    pub reason: Reason,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    Line,
    Full,
    Agreement,
    Resignation,
    Timeout,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct NewGame {
    /// `friend`, `local`, an AI level, or `bot:NAME`.
    #[schema(example = "friend")]
    pub opponent: String,
    /// `WIDTHxHEIGHT` or `octagon`, with `:N` for a line other than four. The default is `7x6`.
    pub board: Option<String>,
    /// Your colour. The default is `random`.
    pub colour: Option<ColourChoice>,
    /// From 5 to 600; the default is 30. AI and same-device games have no clock and ignore it.
    pub move_seconds: Option<i64>,
    /// Start after these moves. Not against a bot, or with `fair_start`.
    pub moves: Option<String>,
    /// Start a friend's game after a short opening, which on 7x6 is a draw with perfect play.
    #[serde(default)]
    pub fair_start: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ColourChoice {
    Red,
    Yellow,
    Random,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct QueueRequest {
    /// Needs an account.
    pub ranked: bool,
    /// Keep waiting, rather than play an AI after 10 s.
    pub people_only: bool,
}
