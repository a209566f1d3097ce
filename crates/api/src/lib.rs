//! The JSON types of Fourline's HTTP interface. The JSON is stable. These Rust types are internal
//! to Fourline: any release may change them.
#![doc(hidden)]

mod action;
mod bot;
pub mod event;
mod game;
mod id;
mod player;
mod sides;
mod socket;
mod study;
pub mod workshop;

pub use action::{Action, ActionKind};
pub use bot::{BotGame, BotOffer, BotSettings, OnlineBot};
pub use game::{ColourChoice, Game, GameResult, Mode, NewGame, QueueRequest, Reason, Status};
pub use id::{EventId, GameId, PlayerId};
pub use player::{Credentials, Export, NewName, NewPassword, Player, PlayerKind, Session};
pub use sides::{Colour, Sides};
pub use socket::{Reaction, ServerMessage, Signal};
pub use study::{
    Analysis, Attempt, AttemptResult, Explanation, KeyMove, Line, LineNote, Outcome, Pasted,
    PastedPosition, Position, Prospect, PuzzleProgress, Review, ReviewedMove, Standing,
};

/// A refusal. It changed nothing, unless its status is 503.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize, utoipa::ToSchema)]
pub struct Problem {
    /// A code for programs, such as `not_your_turn`.
    pub error: String,
    /// The cause, in English.
    pub message: String,
}
