use serde::{Deserialize, Serialize};
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{Object, RefOr, Schema, Type},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    #[schema(title = "MoveAction")]
    Move {
        /// Counted from 1.
        column: usize,
        /// How many discs the sender saw on the board.
        ply: usize,
    },
    #[schema(title = "ResignAction")]
    Resign,
    #[schema(title = "OfferDrawAction")]
    OfferDraw,
    #[schema(title = "AcceptDrawAction")]
    AcceptDraw,
    #[schema(title = "DeclineDrawAction")]
    DeclineDraw,
    #[schema(title = "UndoAction")]
    Undo,
    #[schema(title = "RematchAction")]
    Rematch,
    /// Ends an invite, or a game whose clock waits for the other player, with no result.
    #[schema(title = "CancelAction")]
    Cancel,
}

/// Each kind with a `version` of its own. Client generators cannot read a union that is flattened.
impl PartialSchema for Action {
    fn schema() -> RefOr<Schema> {
        let mut version = Object::with_type(Type::Integer);
        version.description =
            Some("The version that the sender saw. A later one refuses the action.".into());
        let mut schema = ActionKind::schema();
        if let RefOr::T(Schema::OneOf(kinds)) = &mut schema {
            for kind in &mut kinds.items {
                if let RefOr::T(Schema::Object(kind)) = kind {
                    kind.properties.insert("version".into(), version.clone().into());
                }
            }
        }
        schema
    }
}

impl ToSchema for Action {}

impl From<ActionKind> for Action {
    fn from(kind: ActionKind) -> Self {
        Self { kind, version: None }
    }
}
