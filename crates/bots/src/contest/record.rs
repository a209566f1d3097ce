//! A finished game, as one line of `games.jsonl`.

use fourline_api::{Colour, Sides};
use fourline_formats::gamestate::State;
use serde::{Deserialize, Serialize};

use crate::{Fault, FaultKind};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    pub game: usize,
    /// The bots' names, by the seats that they held at the end.
    #[serde(flatten)]
    pub players: Sides<String>,
    /// The moves that neither bot chose.
    pub opening: String,
    /// All the moves, from the empty board.
    pub moves: String,
    pub winner: Option<Colour>,
    pub forfeit: Option<Forfeit>,
    /// Whether the second player took over the first disc, and so became Red.
    pub stolen: bool,
    pub turns: Vec<Step>,
    pub judgement: Option<Judgement>,
}

/// One request for a move.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    /// The seat that its bot held at the end.
    pub colour: Colour,
    /// How many discs the bot saw.
    pub ply: usize,
    /// Counted from 1. A steal or a forfeit has none.
    pub column: Option<usize>,
    pub ms: f64,
    pub log: String,
    /// Whether the bot failed as it loaded, so that `ms` is no thinking time.
    #[serde(default)]
    pub loading: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Forfeit {
    pub reason: FaultKind,
    pub message: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Judgement {
    /// On 7×6, for each move after the opening, whether it kept the result of perfect play. A move
    /// in a lost position has nothing to keep, and must not flatter a bot that blunders early.
    pub kept: Vec<Option<bool>>,
    /// If a game that ended in a line has neither this nor `unproven_ply`, it was lost from its start.
    pub thrown: Option<Throw>,
    /// The loser's last move that could not be judged in time. It was lost at each later one.
    #[serde(default)]
    pub unproven_ply: Option<usize>,
}

/// The move after which the loser was lost for good.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Throw {
    pub ply: usize,
    pub was_winning: bool,
    /// The columns, counted from 1, that would have kept the result.
    pub sound_columns: Vec<usize>,
    pub gamestate: State,
}

impl From<Fault> for Forfeit {
    fn from(fault: Fault) -> Self {
        Self { reason: fault.kind, message: fault.message }
    }
}

impl Record {
    pub fn seat_of(&self, name: &str) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&colour| self.players[colour] == name)
    }

    pub fn forget_logs(&mut self) {
        self.turns.iter_mut().for_each(|turn| turn.log = String::new());
    }

    /// Cuts each log to about `bytes`. The turn that lost the game keeps many times that.
    pub fn shorten_logs(&mut self, bytes: usize) {
        const FOR_THE_LOSING_TURN: usize = 64;
        let forfeited = self.forfeit.as_ref().and(self.turns.last()).map(|turn| turn.ply);
        let judged = self.judgement.as_ref().and_then(|judgement| {
            judgement.thrown.as_ref().map(|throw| throw.ply).or(judgement.unproven_ply)
        });
        for turn in &mut self.turns {
            let is_losing = forfeited.or(judged) == Some(turn.ply);
            let kept = if is_losing { bytes * FOR_THE_LOSING_TURN } else { bytes };
            if turn.log.len() > kept {
                // The end is kept, since a traceback would be there.
                let end = &turn.log[turn.log.ceil_char_boundary(turn.log.len() - kept)..];
                turn.log = format!("[The start is in games.jsonl]\n{end}");
            }
        }
    }

    /// The name of the bot that lost.
    pub fn loser(&self) -> Option<&str> {
        self.winner.map(|winner| self.players[!winner].as_str())
    }

    /// 2 for a win, 1 for a draw and 0 for a loss.
    pub fn half_points(&self, name: &str) -> usize {
        self.loser().map_or(1, |loser| if loser == name { 0 } else { 2 })
    }
}
