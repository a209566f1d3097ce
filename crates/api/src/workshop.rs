//! Bots that are written and run in the browser.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::{Position, Sides};

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct WorkshopBot {
    pub id: String,
    pub name: String,
    pub code: String,
    /// It grows with each save.
    pub revision: i64,
    /// Epoch milliseconds.
    pub saved_at: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct WorkshopSave {
    pub name: String,
    pub code: String,
    /// The revision that this replaces, or 0 to make the bot.
    pub revision: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct NewVersion {
    pub code: String,
}

/// A bot's earlier code.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct WorkshopVersion {
    /// From 1. The numbers of versions that have been dropped are left out.
    pub number: i64,
    pub code: String,
    /// Epoch milliseconds.
    pub saved_at: i64,
}

/// A practice game so far. The server stores nothing of it.
#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct TurnRequest {
    /// The default is `7x6`.
    pub board: Option<String>,
    pub moves: String,
    #[schema(inline)]
    pub seats: Sides<WorkshopSeat>,
    /// For the gamestate's `GameId`.
    pub game_id: i64,
    /// A bot's time for a move.
    pub time_ms: u32,
    /// From the bot that is to move after `moves`.
    pub answer: Option<BotAnswer>,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct WorkshopSeat {
    /// A bot's protocol (`gamestate`, `older` or `connectx`), a level, or `person`.
    pub player: String,
    /// For the other side's `OpponentId`.
    pub name: String,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct BotAnswer {
    /// Whatever the bot's function returned.
    pub reply: Value,
}

/// The game after the bot's move, and after a level's if it was then to move.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Turn {
    pub position: Position,
    /// Why the answer loses the game: `bad_reply` or `illegal_move`.
    #[schema(required)]
    pub forfeit: Option<String>,
    /// What to call the function with, if a bot is now to move.
    #[schema(required)]
    pub arguments: Option<Vec<Value>>,
}

/// The positions of `fourline test` for one idea.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Step {
    #[schema(example = "win_in_3")]
    pub idea: String,
    pub exercises: Vec<Exercise>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Exercise {
    pub moves: String,
    pub right_columns: Vec<usize>,
    /// For the bot's random numbers. It is text, as it may be too large for JavaScript.
    pub seed: String,
}

/// The move after which a game's loser was lost for good.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct LosingMove {
    /// How many discs were on the board before it. Null if the game was lost from its start.
    #[schema(required)]
    pub ply: Option<usize>,
    /// If not, the game is proven lost after each later move, but this one could not be judged.
    pub is_proven: bool,
    pub was_winning: bool,
    /// The columns that would have kept the result.
    pub sound_columns: Vec<usize>,
}
