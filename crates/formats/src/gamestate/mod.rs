//! AI Gaming's gamestate, which is also Fourline's own bot protocol.

mod board;
pub(crate) mod read;
mod write;

use serde_json::Value;

pub use self::write::{Discs, State, Status, board};
pub use crate::value::{excerpt, whole_number};
use crate::{literal, source::Source};

/// The column, counted from 0, that a bot's `{"Column": n}` names.
pub fn column(reply: &Value) -> Option<i64> {
    whole_number(reply.get("Column")?)
}

/// The value that a line holds, as JSON or as Python prints it, if it holds exactly one.
pub fn literal(line: &str) -> Option<Value> {
    let mut source = Source::new(line.as_bytes());
    let value = literal::read(&mut source).ok().filter(|_| line.starts_with('{'))?;
    let rest = source.scan(0, |byte| literal::is_blank(byte) || byte == b',');
    source.peek(rest).is_none_or(|byte| byte == b'#').then_some(value)
}
