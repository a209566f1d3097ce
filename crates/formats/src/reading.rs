//! What was read.

use std::time::SystemTime;

use fourline_rules::{Game, Outcome, Position};

use crate::{Error, history};

/// A position, which may be finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    /// The text gave the moves in their order.
    Moves(Game),
    /// The text gave only the discs. A gamestate may add when its move is due.
    Board { position: Position, deadline: Option<SystemTime> },
}

impl Reading {
    pub fn position(&self) -> &Position {
        match self {
            Self::Moves(game) => game.position(),
            Self::Board { position, .. } => position,
        }
    }

    /// The moves that were read or, for a board, one order of moves that reaches it.
    pub fn into_game(self) -> Result<Game, Error> {
        match self {
            Self::Moves(game) => Ok(game),
            Self::Board { position, .. } => history::find(&position).ok_or(Error::Unreachable),
        }
    }

    /// Refuses a game that is over.
    pub fn unfinished(self) -> Result<Self, Error> {
        match self.position().outcome() {
            Some(Outcome::Win(winner)) => Err(Error::Won(winner)),
            Some(Outcome::Draw) => Err(Error::Full),
            None => Ok(self),
        }
    }
}

impl From<Position> for Reading {
    fn from(position: Position) -> Self {
        Self::Board { position, deadline: None }
    }
}
