//! A function in this process, as the Python package's agents are.

use std::{fmt, sync::Arc};

use fourline_engine::Stop;
use fourline_rules::Game;
use serde_json::{Value, json};

use super::{Bot, Choice, Fault, Seat, Turn};
use crate::Protocol;

/// Takes the game and a protocol's list of arguments, and gives a column counted from 0.
type Choose = dyn Fn(&Game, Value) -> Result<i64, Fault> + Send + Sync;

#[derive(Clone)]
pub struct Function {
    /// Without one, the list of arguments is empty.
    pub protocol: Option<Protocol>,
    pub choose: Arc<Choose>,
}

impl Bot for Function {
    fn begin(&mut self, _: Seat, _: &Stop) -> Result<(), Fault> {
        Ok(())
    }

    fn choose(&mut self, turn: &Turn) -> Result<Choice, Fault> {
        let arguments = match self.protocol {
            None => json!([]),
            Some(protocol) => protocol.arguments(turn, ".".as_ref()).into(),
        };
        (self.choose)(turn.game, arguments).map(Choice::Column)
    }
}

impl fmt::Debug for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Function").field("protocol", &self.protocol).finish_non_exhaustive()
    }
}
