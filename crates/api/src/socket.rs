use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Colour, Game};

/// What a game's socket sends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage {
    /// On connecting and on each change.
    Game {
        game: Box<Game>,
    },
    /// A message from this socket was refused.
    Error {
        error: String,
        message: String,
    },
    /// Which players have the game open.
    Presence {
        red: bool,
        yellow: bool,
    },
    Reaction {
        colour: Colour,
        reaction: Reaction,
    },
    /// After a few quiet seconds. A client that holds an older version has missed a message.
    KeepAlive {
        version: i64,
        #[schema(required)]
        remaining_ms: Option<i64>,
    },
}

/// What a game's socket accepts besides an Action.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Signal {
    /// The page was hidden or shown.
    Visibility { visible: bool },
    /// From a player of an online game.
    Reaction { reaction: Reaction },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    Hello,
    GoodMove,
    GoodGame,
}
