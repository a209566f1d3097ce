//! Reads a gamestate: a request for a move, so an unfinished position on the reader's turn.

use std::time::{Duration, SystemTime};

use fourline_rules::{Position, Shape};
use serde_json::Value;

use super::board;
use crate::{
    Error, FieldType, GamestateError, Options, Reading,
    value::{count_field, field, shown, whole_number},
};

pub fn state(state: &Value, options: &Options) -> Result<Reading, Error> {
    let is_mover = field(state, "IsMover", FieldType::Boolean, |value| {
        value.as_bool().or(whole_number(value).map(|number| number != 0))
    })?;
    let connections = count_field(state, "Connections")?;
    let deadline = field(state, "ResponseDeadline", FieldType::Time, |value| {
        SystemTime::UNIX_EPOCH.checked_add(Duration::from_millis(value.as_f64()? as u64))
    })?;

    let status = state.get("GameStatus").and_then(Value::as_str).unwrap_or_default();
    if ["WON", "LOST", "DRAWN"].iter().any(|ending| status.starts_with(ending)) {
        return Err(GamestateError::Ended(shown(&status.into())).into());
    }
    if is_mover == Some(false) {
        return Err(GamestateError::NotMover.into());
    }
    Ok(Reading::Board { position: rows(&state["Board"], connections, options)?, deadline })
}

/// A gamestate's `Board`, which may stand alone.
pub fn rows(
    rows: &Value,
    connections: Option<usize>,
    options: &Options,
) -> Result<Position, Error> {
    let usual = options.board.unwrap_or(Shape::STANDARD).connect();
    board::parse(rows, connections.unwrap_or(usual), options.discs)
}
