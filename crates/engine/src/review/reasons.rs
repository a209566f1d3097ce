//! Following an error's two lines to what decides them. Each reason is checked on the board, in a line
//! that the solver has proven.

use std::ops::RangeInclusive;

use fourline_rules::{Cell, Colour, Column, Outcome, Position};

use super::{Explanation, Idea, ReviewedMove, explanation::fork, line::positions};
use crate::tactics::{
    double_threat, favours, hole_above, is_threat, open_lines_through, playable_threats,
    threat_above,
};

/// A person can foresee threats that take the winner up to this many moves to make.
const NEAR_MOVES: usize = 2;
/// Threats that take longer than this depend too much on the line to be called the reason.
const FAR_MOVES: usize = 6;
/// A threat is lasting if it still stands after this many more discs.
const LASTING_DISCS: usize = 6;
/// A game that best play ends within this many discs is decided by threats, and not by the middle.
const SHORT_LINE: usize = 16;

/// The plainest reason: a forced win, a new threat that is near, the middle, a threat that was there
/// already and decides the game, and last a threat that is further off.
pub(super) fn from_lines(played: &ReviewedMove) -> Option<Explanation> {
    let reasons = threats_in_lines(played);
    let made_in = |moves: RangeInclusive<usize>| {
        reasons.iter().find(|found| moves.contains(&found.moves_to_set_up())).cloned()
    };
    // A threat of the mover's own says nothing of a move that still wins with it.
    let is_still_won = played.score > Some(0);
    fork(Idea::MissedDoubleThreat, &played.position)
        .filter(|_| played.better_line.len() == 3)
        .or_else(|| reasons.iter().find(|found| found.idea == Idea::ForcingSequence).cloned())
        .or_else(|| wasted_threat(played))
        .or_else(|| made_in(1..=NEAR_MOVES))
        .or_else(|| middle(played))
        .or_else(|| made_in(0..=0).filter(|_| !is_still_won))
        .or_else(|| made_in(1..=FAR_MOVES))
}

/// Those of the line that follows the move come first, and of each line those that end it.
fn threats_in_lines(played: &ReviewedMove) -> Vec<Explanation> {
    let ReviewedMove { position, line, better_line, .. } = played;
    let after = played.after();
    // An unproven move's better line is too short to show that a threat is prevented.
    let is_whole = played.score.is_some();
    let allowed = [
        how_it_is_won(after, line),
        lasting_threat(after, line, &positions(*position, better_line)).filter(|_| is_whole),
    ];
    let missed = [
        how_it_is_won(*position, better_line),
        lasting_threat(*position, better_line, &positions(after, line)),
    ];
    let allowed = allowed.into_iter().flatten().map(|found| with_conceded_hole(found, played));
    allowed.chain(missed.into_iter().flatten()).collect()
}

/// The threats that end a line in which the side to move wins, and the moves that make them.
fn how_it_is_won(start: Position, line: &[Column]) -> Option<Explanation> {
    let (winner, positions) = (start.turn(), positions(start, line));
    let [.., cornered, last, end] = &positions[..] else { return None };
    if end.outcome() != Some(Outcome::Win(winner)) {
        return None;
    }
    let is_forced = |position| !playable_threats(position, winner).is_empty();
    let (idea, threats) = match double_threat(cornered) {
        Some(two) if positions.iter().skip(1).step_by(2).rev().skip(1).all(is_forced) => {
            (if line.len() > 3 { Idea::ForcingSequence } else { Idea::DoubleThreat }, two.into())
        }
        Some(two) => (Idea::DoubleThreat, two.into()),
        None => {
            let threat = last.landing(*line.last()?).ok()?;
            let idea = match winner {
                _ if !favours(&start, threat, winner) => Idea::Zugzwang,
                Colour::Red => Idea::OddThreat,
                Colour::Yellow => Idea::EvenThreat,
            };
            (idea, vec![threat])
        }
    };
    let has_threats =
        |position: &Position| threats.iter().all(|&threat| is_threat(position, threat, winner));
    // Two threats in different columns count only once both can be played.
    let is_side_by_side = matches!(threats[..], [one, other] if one.column() != other.column());
    let made_after = match idea {
        _ if is_side_by_side || idea == Idea::ForcingSequence => line.len() - 2,
        _ => positions.iter().position(has_threats)?,
    };
    let mut found = Explanation::new(idea, winner, threats, &positions[made_after]);
    if found.is_magic_seven && idea == Idea::DoubleThreat {
        found.idea = Idea::MagicSeven;
    }
    Some(found.reached_by(landings(&positions, &line[..made_after])))
}

/// Where each move of a line lands.
fn landings(positions: &[Position], line: &[Column]) -> Vec<Cell> {
    positions.iter().zip(line).filter_map(|(before, &column)| before.landing(column).ok()).collect()
}

/// The first threats that the winner of `line` makes and keeps for long, but never has in `other_line`.
/// One above another threat would close no more of its column, and does not count.
fn lasting_threat(
    start: Position,
    line: &[Column],
    other_line: &[Position],
) -> Option<Explanation> {
    let (winner, positions) = (start.turn(), positions(start, line));
    if positions.last()?.outcome() != Some(Outcome::Win(winner)) {
        return None;
    }
    (1..positions.len()).step_by(2).find_map(|made_after| {
        let (before, made) = (&positions[made_after - 1], &positions[made_after]);
        let later = positions.get(made_after + LASTING_DISCS)?;
        let is_lasting = |&hole: &Cell| {
            let mut threats = Colour::BOTH.into_iter().flat_map(|colour| made.threats(colour));
            !threats.any(|other| other.column() == hole.column() && other.row() < hole.row())
                && !is_threat(before, hole, winner)
                && is_threat(later, hole, winner)
                && !other_line.iter().any(|each| is_threat(each, hole, winner))
        };
        let threats: Vec<_> = made.threats(winner).filter(is_lasting).take(2).collect();
        let found = (!threats.is_empty())
            .then(|| Explanation::new(Idea::LastingThreat, winner, threats, made))?;
        Some(found.reached_by(landings(&positions, &line[..made_after])))
    })
}

fn with_conceded_hole(found: Explanation, played: &ReviewedMove) -> Explanation {
    let is_needed = |hole: &Cell| found.discs.contains(hole);
    let taken_next = played.line.first() == Some(&played.column);
    let opened = hole_above(&played.position, played.column).filter(|_| taken_next);
    let left = played.better_line.first().and_then(|&column| played.position.landing(column).ok());
    Explanation { conceded: opened.filter(is_needed).or(left.filter(is_needed)), ..found }
}

/// The move gives up a result by going under its own threat, which best play then blocks.
fn wasted_threat(played: &ReviewedMove) -> Option<Explanation> {
    let ReviewedMove { position, column, line, .. } = played;
    let mover = position.turn();
    let threat = threat_above(position, *column, mover)?;
    let is_wasted = played.gives_something_away()
        && line.first() == Some(column)
        && favours(position, threat, mover);
    is_wasted.then(|| Explanation::new(Idea::WastedThreat, mover, vec![threat], position))
}

/// In the first third of the game, the better move is in the middle third of the board. The one that
/// was played is further out than every best move, and on at most three quarters as many open lines.
fn middle(played: &ReviewedMove) -> Option<Explanation> {
    let (position, shape) = (&played.position, played.position.shape());
    let columns = [played.column, *played.better_line.first()?];
    let [distance, better_distance] = columns.map(|column| shape.distance_from_middle(column));
    let [hole, better_hole] =
        [position.landing(columns[0]).ok()?, position.landing(columns[1]).ok()?];
    let [lines, better_lines] = [hole, better_hole].map(|hole| open_lines_through(position, hole));
    let is_nearer = |&column: &Column| shape.distance_from_middle(column) < distance;
    let is_fight = 3 * position.ply() < shape.hole_count()
        && 3 * better_distance <= shape.width()
        && played.best_columns.iter().chain(&columns[1..]).all(is_nearer)
        && 4 * lines <= 3 * better_lines
        && lines + 2 <= better_lines
        && [&played.line, &played.better_line].iter().all(|line| line.len() > SHORT_LINE);
    is_fight.then(|| Explanation {
        threats: vec![better_hole],
        lines_through: Some([lines, better_lines]),
        ..Explanation::new(Idea::Middle, position.turn(), Vec::new(), position)
    })
}
