//! The parts of the server's answers that a bot needs. A later server may add fields and values,
//! so other fields are not read, and each list of values ends in `Other`.

use fourline_api::{Colour, Sides};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct BotGame {
    pub game: Game,
    pub number: i64,
}

#[derive(Deserialize)]
pub struct Game {
    pub id: String,
    pub version: i64,
    pub board: String,
    pub moves: String,
    pub status: Status,
    pub players: Sides<Option<Player>>,
    pub turn: Option<Colour>,
    pub remaining_ms: Option<i64>,
    pub draw_offer: Option<Colour>,
    pub result: Option<GameResult>,
    pub rating_change: Option<Sides<i64>>,
    pub rematch_offer: Option<Colour>,
    pub rematch: Option<String>,
}

impl Game {
    /// With an unknown status and no result, the game may yet go on.
    pub fn is_over(&self) -> bool {
        self.result.is_some() || matches!(self.status, Status::Finished | Status::Cancelled)
    }
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Playing,
    Finished,
    Cancelled,
    #[serde(other)]
    Other,
}

#[derive(Clone, Copy, Deserialize)]
pub struct GameResult {
    pub winner: Option<Colour>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Resignation,
    Timeout,
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
pub struct Player {
    pub id: String,
    pub name: String,
    pub kind: PlayerKind,
    pub rating: Option<i64>,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayerKind {
    Guest,
    Account,
    Bot,
    #[serde(other)]
    Other,
}

impl PlayerKind {
    pub fn is_person(&self) -> bool {
        matches!(self, Self::Guest | Self::Account)
    }
}

#[derive(Debug, Deserialize)]
pub struct Problem {
    pub message: String,
}
