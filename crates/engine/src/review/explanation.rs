//! Finding the idea behind an error. Each is checked on the board, in a line that the solver has proven.

use fourline_rules::{Cell, Colour, Column, Outcome, Position};

use super::{ReviewedMove, line::positions};
use crate::tactics::{
    discs_of_threat, double_threat, favours, hole_above, is_magic_seven, lines_through,
    playable_threats, threat_above,
};

/// A person can foresee threats that take the winner up to this many moves to make.
const NEAR_MOVES: usize = 2;
/// A game that best play ends within this many discs is decided by threats, and not by the middle.
const SHORT_LINE: usize = 16;

/// An idea, and where it lies on the board. It displays as a few sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// What was overlooked.
    pub idea: Idea,
    /// The side that would win in `threats`. If that is the mover, the idea is in the better line, but
    /// for [`Idea::WastedThreat`]. Otherwise it is in the line that follows the move.
    pub colour: Colour,
    /// The holes that matter. For [`Idea::Middle`], the one that the better move takes.
    pub threats: Vec<Cell>,
    /// The disc, not yet played, that makes the threats.
    pub set_up: Option<Cell>,
    /// Where both sides' discs land in the line, up to and including `set_up`.
    pub sequence: Vec<Cell>,
    /// The discs, played or still to come, with which the threats make their lines.
    pub discs: Vec<Cell>,
    /// Whether the threats are the ends of a row and a diagonal that meet like a 7.
    pub is_magic_seven: bool,
    /// One of `discs` that the error leaves to the opponent. It is directly above the disc that was
    /// played, or else it is the hole that the better move takes.
    pub conceded: Option<Cell>,
    /// For [`Idea::Middle`], how many possible lines pass through the hole that was played, and through
    /// the better one.
    pub lines_through: Option<[usize; 2]>,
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
    /// The same for a threat on any other row, or on a board whose rows favour neither side.
    Zugzwang,
    /// Each of the winner's moves must be blocked, until one makes two threats.
    ForcingSequence,
    /// With perfect play, the winner comes to have two threats at once.
    DoubleThreat,
    /// The same, where they are a magic 7.
    MagicSeven,
    /// Early in the game, the better move is nearer the middle, where more lines pass.
    Middle,
}

impl Explanation {
    /// `position` is one in which `colour` has the threats.
    fn new(idea: Idea, colour: Colour, threats: Vec<Cell>, position: &Position) -> Self {
        let lines: Vec<_> =
            threats.iter().map(|&hole| discs_of_threat(position, hole, colour)).collect();
        let is_left = |disc: &Cell| disc.column().number() < threats[0].column().number();
        let is_magic_seven = match (&threats[..], &lines[..]) {
            // The two lines meet at a corner, and lie on one side of the threats.
            (&[lower, upper], [one, other]) => {
                is_magic_seven(position, [lower, upper], colour)
                    && one.iter().any(|disc| other.contains(disc))
                    && one.iter().chain(other).all(|disc| is_left(disc) == is_left(&one[0]))
            }
            _ => false,
        };
        let discs =
            position.discs(colour).filter(|disc| lines.iter().any(|line| line.contains(disc)));
        Self {
            idea,
            colour,
            threats,
            set_up: None,
            sequence: Vec::new(),
            discs: discs.collect(),
            is_magic_seven,
            conceded: None,
            lines_through: None,
        }
    }

    fn reached_by(self, sequence: Vec<Cell>) -> Self {
        Self { set_up: sequence.last().copied(), sequence, ..self }
    }

    /// How many moves `colour` needs to make the threats.
    pub(super) fn moves_to_set_up(&self) -> usize {
        self.sequence.len().div_ceil(2)
    }
}

/// The ideas that are true whatever the scores are.
pub(super) fn at_a_glance(position: &Position, column: Column) -> Option<Explanation> {
    let (mover, opponent) = (position.turn(), !position.turn());
    let after = position.after(column).ok().filter(|after| after.outcome().is_none())?;
    let explain = |idea, colour, threat| Some(Explanation::new(idea, colour, threat, position));
    let wins = playable_threats(position, mover);
    if !wins.is_empty() {
        return explain(Idea::MissedWin, mover, wins);
    }
    match playable_threats(position, opponent)[..] {
        [threat] if threat.column() != column => explain(Idea::MissedBlock, opponent, vec![threat]),
        [] => match threat_above(position, column, opponent) {
            Some(threat) => explain(Idea::UnderThreat, opponent, vec![threat]),
            None => fork(Idea::AllowedDoubleThreat, &after),
        },
        _ => None,
    }
}

/// A move by which the side to move makes two threats at once. Like best play, it prefers the middle.
fn fork(idea: Idea, position: &Position) -> Option<Explanation> {
    let forks = position.children().filter_map(|(column, child)| {
        let threats = double_threat(&child)?.into();
        let found = Explanation::new(idea, position.turn(), threats, &child);
        Some((column, found.reached_by(vec![position.landing(column).ok()?])))
    });
    let most_central =
        forks.min_by_key(|(column, _)| position.shape().distance_from_middle(*column));
    most_central.map(|(_, found)| found)
}

/// What decides the line that punishes a move, or the line that was better. The plainest reason is
/// taken: a forced win, then a threat that is near, then the middle, and last a threat that is far off.
pub(super) fn from_lines(played: &ReviewedMove) -> Option<Explanation> {
    let ReviewedMove { position, line, better_line, .. } = played;
    let allowed =
        how_it_is_won(played.after(), line).map(|found| with_conceded_hole(found, played));
    let reasons = [allowed, how_it_is_won(*position, better_line)];
    let first = |is_plain: fn(&Explanation) -> bool| {
        reasons.iter().flatten().find(|found| is_plain(found)).cloned()
    };
    fork(Idea::MissedDoubleThreat, position)
        .filter(|_| better_line.len() == 3)
        .or_else(|| first(|found| found.idea == Idea::ForcingSequence))
        .or_else(|| wasted_threat(played))
        .or_else(|| first(|found| found.moves_to_set_up() <= NEAR_MOVES))
        .or_else(|| middle(played))
        .or_else(|| first(|_| true))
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
    let has_threats = |position: &Position| {
        threats.iter().all(|&threat| position.threats(winner).any(|hole| hole == threat))
    };
    // Two threats in different columns count only once both can be played.
    let is_side_by_side = matches!(threats[..], [one, other] if one.column() != other.column());
    let made_after = match idea {
        _ if is_side_by_side || idea == Idea::ForcingSequence => line.len() - 2,
        _ => positions.iter().position(has_threats)?,
    };
    let landings =
        positions.iter().zip(line).filter_map(|(before, &column)| before.landing(column).ok());
    let mut found = Explanation::new(idea, winner, threats, &positions[made_after]);
    if found.is_magic_seven && idea == Idea::DoubleThreat {
        found.idea = Idea::MagicSeven;
    }
    Some(found.reached_by(landings.take(made_after).collect()))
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
/// was played is further out than every best move, and on at most three quarters as many lines.
fn middle(played: &ReviewedMove) -> Option<Explanation> {
    let (position, shape) = (&played.position, played.position.shape());
    let columns = [played.column, *played.better_line.first()?];
    let [distance, better_distance] = columns.map(|column| shape.distance_from_middle(column));
    let [hole, better_hole] =
        [position.landing(columns[0]).ok()?, position.landing(columns[1]).ok()?];
    let [lines, better_lines] = [hole, better_hole].map(|hole| lines_through(shape, hole));
    let is_nearer = |&column: &Column| shape.distance_from_middle(column) < distance;
    let is_fight = 3 * position.ply() < shape.hole_count()
        && 3 * better_distance <= shape.width()
        && played.best_columns.iter().chain(&columns[1..]).all(is_nearer)
        && 4 * lines <= 3 * better_lines
        && [&played.line, &played.better_line].iter().all(|line| line.len() > SHORT_LINE);
    is_fight.then(|| Explanation {
        threats: vec![better_hole],
        lines_through: Some([lines, better_lines]),
        ..Explanation::new(Idea::Middle, position.turn(), Vec::new(), position)
    })
}
