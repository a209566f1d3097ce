//! A line of best play, and what happens at each of its moves.

use fourline_rules::{Cell, Column, Outcome, Position};

use crate::{
    SolveError, Solver, Stop, moves_to_win,
    perfect::sort_naturally,
    tactics::{double_threat, is_threat, playable_threats, threat_above},
};

/// Something that happens in a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// The index in the line of the move that it is about.
    pub index: usize,
    /// What the move does.
    pub kind: NoteKind,
    /// The threats that it makes. For [`NoteKind::NoSafeMove`], the one that it goes under.
    pub threats: Vec<Cell>,
}

/// Where a move is of several kinds, the first counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum NoteKind {
    /// It completes a line.
    Win,
    /// It makes two threats that cannot both be stopped.
    DoubleThreat,
    /// It goes under a threat, as every other move would.
    NoSafeMove,
    /// It blocks a threat, and makes one that must be blocked in turn.
    BlockAndThreat,
    /// It makes a threat that must be blocked at once.
    Threat,
    /// It blocks such a threat.
    Block,
    /// It makes a threat in a hole that no disc can reach yet.
    WaitingThreat,
}

/// The rest of the game. Of the fastest wins, it takes one that forces every reply if there is any,
/// as that is the easiest to follow.
pub(super) fn best_play(
    solver: &mut Solver,
    position: Position,
    stop: &Stop,
) -> Result<Vec<Column>, SolveError> {
    let score = solver.solve(&position, stop)?;
    let moves = moves_to_win(&position, score).filter(|_| score > 0);
    match moves.and_then(|moves| forcing_win(&position, moves, stop)) {
        Some(line) => Ok(line),
        None => Ok(solver.main_line(position, stop)?.iter().map(|(_, column)| *column).collect()),
    }
}

/// A win within `moves` in which the opponent only ever blocks.
fn forcing_win(position: &Position, moves: usize, stop: &Stop) -> Option<Vec<Column>> {
    let attacker = position.turn();
    if let Some(hole) = playable_threats(position, attacker).first() {
        return Some(vec![hole.column()]);
    }
    let mut columns: Vec<_> = position.legal_columns().collect();
    sort_naturally(position, &mut columns);
    columns.into_iter().take_while(|_| moves > 1 && !stop.is_due()).find_map(|column| {
        let child = position.after(column).ok()?;
        let block = playable_threats(&child, attacker).first()?.column();
        let blocked = child.after(block).ok()?;
        let is_outrun = !playable_threats(&child, !attacker).is_empty();
        let rest = (!is_outrun).then(|| forcing_win(&blocked, moves - 1, stop))??;
        Some([vec![column, block], rest].concat())
    })
}

/// `start`, and the position after each move. It ends early at a move that is not legal.
pub(super) fn positions(start: Position, line: &[Column]) -> Vec<Position> {
    let after = line.iter().scan(start, |position, &column| {
        position.play(column).ok()?;
        Some(*position)
    });
    [start].into_iter().chain(after).collect()
}

/// A note for each move of a line that does something plain to see.
pub fn notes(start: Position, line: &[Column]) -> Vec<Note> {
    let positions = positions(start, line);
    let notes = positions.windows(2).zip(line).enumerate().map(|(index, (pair, &column))| {
        let (kind, threats) = what_happens(&pair[0], column, &pair[1])?;
        Some(Note { index, kind, threats })
    });
    notes.flatten().collect()
}

fn what_happens(
    before: &Position,
    column: Column,
    after: &Position,
) -> Option<(NoteKind, Vec<Cell>)> {
    let mover = before.turn();
    if let Some(outcome) = after.outcome() {
        return (outcome == Outcome::Win(mover)).then(|| (NoteKind::Win, Vec::new()));
    }
    let (urgent, faced) = (playable_threats(after, mover), playable_threats(before, !mover));
    let is_new = |&hole: &Cell| !is_threat(before, hole, mover);
    let waiting: Vec<_> = after.threats(mover).filter(is_new).collect();
    let is_unsafe = |column| threat_above(before, column, !mover).is_some();
    Some(match double_threat(after) {
        Some(threats) => (NoteKind::DoubleThreat, threats.into()),
        None if faced.is_empty() && before.legal_columns().all(is_unsafe) => {
            (NoteKind::NoSafeMove, playable_threats(after, !mover))
        }
        None if !urgent.is_empty() && playable_threats(after, !mover).is_empty() => {
            (if faced.is_empty() { NoteKind::Threat } else { NoteKind::BlockAndThreat }, urgent)
        }
        None if faced.iter().any(|hole| hole.column() == column) => (NoteKind::Block, Vec::new()),
        None if !waiting.is_empty() && urgent.is_empty() => (NoteKind::WaitingThreat, waiting),
        None => return None,
    })
}
