//! What a ConnectX agent is given.

use std::{
    path::{self, Path},
    time::Duration,
};

use serde_json::{Value, json};

use crate::players::Turn;

/// Its observation and its configuration. `file` is the agent's own.
pub fn arguments(turn: &Turn, file: &Path) -> Vec<Value> {
    let (position, shape) = (turn.game.position(), turn.seat.shape);
    let cells = (1..=shape.height()).rev().flat_map(|row| shape.row(row));
    let board = cells.map(|cell| position.disc_at(cell).map_or(0, |colour| colour as u8 + 1));
    // On Kaggle it is an integer. Under a second, no integer would be both true and usable.
    let whole_seconds = Duration::from_secs(turn.time.as_secs());
    let timeout = if whole_seconds.is_zero() { turn.time } else { whole_seconds };
    vec![
        json!({
            "board": board.collect::<Vec<_>>(),
            "mark": turn.seat.colour as u8 + 1,
            "step": position.ply(),
            "remainingOverageTime": seconds(turn.reserve),
        }),
        json!({
            "rows": shape.height(),
            "columns": shape.width(),
            "inarow": shape.connect(),
            "actTimeout": seconds(turn.time),
            "timeout": seconds(timeout),
            // These limit nothing here, and have Kaggle's values.
            "episodeSteps": 1000,
            "agentTimeout": 60,
            "runTimeout": 1200,
            "__raw_path__": path::absolute(file).unwrap_or_default().to_string_lossy(),
        }),
    ]
}

/// An integer where it is whole, as Kaggle gives it.
fn seconds(time: Duration) -> Value {
    if time.subsec_nanos() == 0 { time.as_secs().into() } else { time.as_secs_f64().into() }
}
