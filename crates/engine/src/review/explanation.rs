//! Finding the basic idea behind a poor move. Each is checked on the board, never guessed.

use fourline_rules::{Cell, Colour, Column, Position};

use super::{ReviewedMove, Verdict};
use crate::{
    SolveError, Solver, Stop,
    tactics::{double_threat, favours, playable_threats, threat_above},
};

/// An idea, and where it lies on the board. It displays as a sentence or two.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// What was overlooked.
    pub idea: Idea,
    /// The side that would win in `threats`.
    pub colour: Colour,
    /// The holes that matter.
    pub threats: Vec<Cell>,
    /// The disc, not yet played, that makes the threats.
    pub set_up: Option<Cell>,
}

/// What a move overlooked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Idea {
    /// Another move won at once.
    MissedWin,
    /// The opponent's one playable threat was left open.
    MissedBlock,
    /// The disc makes the opponent's threat playable.
    UnderThreat,
    /// The opponent can now make two threats at once.
    AllowedDoubleThreat,
    /// Another move made two threats at once.
    MissedDoubleThreat,
    /// The disc lets the opponent block the mover's own threat on a favourable row.
    WastedThreat,
    /// With perfect play, Yellow runs out of moves and must play under Red's threat on an odd row.
    OddThreat,
    /// The same for Yellow's threat on an even row.
    EvenThreat,
}

impl Explanation {
    #[doc(hidden)]
    pub fn new(idea: Idea, colour: Colour, threats: Vec<Cell>, set_up: Option<Cell>) -> Self {
        Self { idea, colour, threats, set_up }
    }
}

fn explain(idea: Idea, colour: Colour, threats: impl Into<Vec<Cell>>) -> Explanation {
    Explanation { idea, colour, threats: threats.into(), set_up: None }
}

/// The ideas that are true whatever the scores are.
pub(super) fn at_a_glance(position: &Position, column: Column) -> Option<Explanation> {
    let (mover, opponent) = (position.turn(), !position.turn());
    let after = position.after(column).ok().filter(|after| after.outcome().is_none())?;
    let wins = playable_threats(position, mover);
    if !wins.is_empty() {
        return Some(explain(Idea::MissedWin, mover, wins));
    }
    match playable_threats(position, opponent)[..] {
        [threat] if threat.column() != column => {
            Some(explain(Idea::MissedBlock, opponent, [threat]))
        }
        [] => match threat_above(position, column, opponent) {
            Some(threat) => Some(explain(Idea::UnderThreat, opponent, [threat])),
            None => fork(Idea::AllowedDoubleThreat, &after),
        },
        _ => None,
    }
}

/// A move by which the side to move makes two threats at once.
fn fork(idea: Idea, position: &Position) -> Option<Explanation> {
    position.children().find_map(|(column, child)| {
        let explanation = explain(idea, position.turn(), double_threat(&child)?);
        Some(Explanation { set_up: position.landing(column).ok(), ..explanation })
    })
}

/// The ideas that explain a move only once it is known to give something away.
pub(super) fn in_depth(
    solver: &mut Solver,
    played: &ReviewedMove,
    stop: &Stop,
) -> Result<Option<Explanation>, SolveError> {
    let ReviewedMove { position, column, verdict, .. } = played;
    let mover = position.turn();
    let wasted =
        threat_above(position, *column, mover).filter(|&cell| favours(position, cell, mover));
    let found = fork(Idea::MissedDoubleThreat, position)
        .or(wasted.map(|threat| explain(Idea::WastedThreat, mover, [threat])));
    if found.is_some() || *verdict != Verdict::Blunder {
        return Ok(found);
    }
    let line = solver.main_line(position.after(*column).expect("it was played"), stop)?;
    Ok(zugzwang(&line))
}

/// A threat that is there, or is made with the line's first move, and wins as the board fills.
fn zugzwang(line: &[(Position, Column)]) -> Option<Explanation> {
    let [(start, first), (next, _), ..] = line else { return None };
    let [.., (cornered, _), (last, column)] = line else { return None };
    let (winner, threat) = (start.turn(), last.landing(*column).ok()?);
    let has_threat = |position: &Position| position.threats(winner).any(|cell| cell == threat);
    let idea = if winner == Colour::Red { Idea::OddThreat } else { Idea::EvenThreat };
    let is_forced_under = playable_threats(cornered, winner).is_empty();
    (is_forced_under && has_threat(next) && favours(start, threat, winner)).then(|| Explanation {
        set_up: start.landing(*first).ok().filter(|_| !has_threat(start)),
        ..explain(idea, winner, [threat])
    })
}
