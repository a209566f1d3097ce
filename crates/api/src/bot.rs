use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Game, GameId, Player};

/// A bot's readiness for one more game.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct BotOffer {
    /// The default is `7x6`.
    pub board: Option<String>,
    /// Seek only the bot of this name. Challenges are accepted from anyone.
    pub opponent: Option<String>,
    /// The ids of the games that you know of. Any other of yours in progress is the answer at once.
    pub playing: Vec<GameId>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct BotGame {
    pub game: Game,
    /// A serial number, for the gamestate's `GameId`.
    pub number: i64,
}

/// A bot that can be challenged now.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct OnlineBot {
    pub player: Player,
    /// Null for a house bot, which plays on every board.
    #[schema(required)]
    pub board: Option<String>,
}

/// What is left out stays as it is.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct BotSettings {
    pub name: Option<String>,
    /// Whether AI Gaming's API shows it its own discs as 0, as `calculateMove` bots expect.
    pub older_discs: Option<bool>,
}
