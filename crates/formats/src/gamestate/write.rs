//! A gamestate as a bot receives it.

use fourline_rules::{Colour, Position};
use serde::{Deserialize, Serialize};

/// How a bot expects the discs to be numbered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Discs {
    #[default]
    OwnIsOne,
    /// As bots that define `calculateMove` expect.
    OwnIsZero,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Status {
    Running,
    Won,
    Lost,
    Drawn,
    WonByTimeout,
    LostByTimeout,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "PascalCase")]
pub struct State {
    pub board: Vec<Vec<i8>>,
    pub connections: usize,
    pub is_mover: bool,
    /// Epoch milliseconds.
    pub response_deadline: i64,
    pub game_status: Status,
    pub game_id: i64,
    pub opponent_id: String,
}

/// Rows top first, as `viewer` sees them.
pub fn board(position: &Position, viewer: Colour, discs: Discs) -> Vec<Vec<i8>> {
    let shape = position.shape();
    let mark = |cell| match position.disc_at(cell) {
        Some(colour) => i8::from((colour == viewer) == (discs == Discs::OwnIsOne)),
        None if shape.has_hole(cell) => -1,
        None => -2,
    };
    (1..=shape.height()).rev().map(|row| shape.row(row).map(mark).collect()).collect()
}
