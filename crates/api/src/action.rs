use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Action {
    #[serde(flatten)]
    pub kind: ActionKind,
    /// The version that the sender saw. If the game has changed since, the action is refused.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ActionKind {
    Move {
        /// Counted from 1.
        column: usize,
        /// How many discs the sender saw on the board.
        ply: usize,
    },
    Resign,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    Undo,
    Rematch,
}

impl From<ActionKind> for Action {
    fn from(kind: ActionKind) -> Self {
        Self { kind, version: None }
    }
}
