use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};
use utoipa::ToSchema;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Player {
    pub id: crate::PlayerId,
    pub name: String,
    pub kind: PlayerKind,
    #[schema(required)]
    pub rating: Option<i64>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum PlayerKind {
    Guest,
    Account,
    Bot,
    Ai,
}

/// A player and the token that acts as them.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Session {
    pub token: String,
    pub player: Player,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct NewName {
    pub name: String,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Credentials {
    pub name: String,
    /// From 8 to 1,024 characters of any kind.
    pub password: String,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct NewPassword {
    pub current: String,
    pub new: String,
}

/// Each feature adds lists of its own rows, such as `bots` and `puzzles`.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Export {
    pub player: Player,
    pub games: Vec<crate::Game>,
}
