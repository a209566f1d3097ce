//! What servers tell each other about games.

use fourline_api::{Colour, GameId, PlayerId, Reaction};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// This version has been stored.
    Game(GameId, i64),
    Presence(GameId),
    /// The one thing that is never stored, and so is lost with its notice.
    Reaction(GameId, Colour, Reaction),
    /// One of this player's online games has begun or ended.
    Wake(PlayerId),
}
