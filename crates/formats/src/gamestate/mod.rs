//! AI Gaming's gamestate, which is also Fourline's own bot protocol.

mod board;
mod write;

use std::{
    io::BufRead,
    time::{Duration, SystemTime},
};

use fourline_rules::Position;
use serde_json::Value;

pub use self::write::{Discs, State, Status, board};
use crate::literal::{self, Literals};

/// A request for a move: an unfinished position in which it is the reader's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gamestate {
    pub position: Position,
    pub deadline: Option<SystemTime>,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Syntax(#[from] literal::Fault),
    #[error(transparent)]
    Board(#[from] board::Error),
    #[error("the gamestate has no \"Board\"")]
    NoBoard,
    #[error("\"{key}\" must be {expected}, not {found}")]
    Field { key: &'static str, expected: &'static str, found: String },
    #[error("\"IsMover\" is false, so it is not your turn")]
    NotMover,
    #[error("\"GameStatus\" is {0}, so the game is already over")]
    Ended(String),
}

/// Reads each gamestate as soon as it is whole, and tells the line on which it starts.
pub fn read(input: impl BufRead) -> impl Iterator<Item = (usize, Result<Gamestate, Error>)> {
    Literals::new(input).map(|(line, value)| (line, value.map_err(Error::from).and_then(parse)))
}

fn parse(state: Value) -> Result<Gamestate, Error> {
    let rows = if state.is_array() { &state } else { state.get("Board").ok_or(Error::NoBoard)? };
    let is_mover = field(&state, "IsMover", "true or false", |value| {
        value.as_bool().or(whole_number(value).map(|number| number != 0))
    })?;
    let connections = field(&state, "Connections", "a whole number", |value| {
        usize::try_from(whole_number(value)?).ok()
    })?;
    let deadline = field(&state, "ResponseDeadline", "epoch milliseconds", |value| {
        SystemTime::UNIX_EPOCH.checked_add(Duration::from_millis(value.as_f64()? as u64))
    })?;

    let status = state.get("GameStatus").and_then(Value::as_str).unwrap_or_default();
    if ["WON", "LOST", "DRAWN"].iter().any(|ending| status.starts_with(ending)) {
        return Err(Error::Ended(excerpt(&status.into())));
    }
    if is_mover == Some(false) {
        return Err(Error::NotMover);
    }
    Ok(Gamestate { position: board::parse(rows, connections.unwrap_or(4))?, deadline })
}

/// The column, counted from 0, that a bot's `{"Column": n}` names.
pub fn column(reply: &Value) -> Option<i64> {
    whole_number(reply.get("Column")?)
}

/// The value that a line holds, as JSON or as Python prints it, if it holds exactly one.
pub fn literal(line: &str) -> Option<Value> {
    let mut values = Literals::new(line.as_bytes());
    values.next()?.1.ok().filter(|_| line.starts_with('{') && values.next().is_none())
}

/// An optional key, where null counts as absent.
fn field<T>(
    state: &Value,
    key: &'static str,
    expected: &'static str,
    convert: impl Fn(&Value) -> Option<T>,
) -> Result<Option<T>, Error> {
    let present = state.get(key).filter(|value| !value.is_null());
    let wrong = |value| Error::Field { key, expected, found: excerpt(value) };
    present.map(|value| convert(value).ok_or_else(|| wrong(value))).transpose()
}

/// `1` or `1.0`, as numpy prints it.
pub fn whole_number(value: &Value) -> Option<i64> {
    value.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i64)
}

pub fn excerpt(value: &Value) -> String {
    value.to_string().chars().take(40).collect()
}
