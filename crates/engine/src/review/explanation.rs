//! The idea behind an error, and those ideas that can be seen on the board without a search.

use fourline_rules::{Cell, Colour, Column, Position};

use crate::tactics::{
    discs_of_threat, double_threat, is_magic_seven, playable_threats, threat_above,
};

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
    /// For [`Idea::Middle`], how many lines the mover could still make through the hole that was played,
    /// and through the better one.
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
    /// The winner soon makes a threat that the loser can never play under, and that the better move
    /// prevents. The game is then won in some other way.
    LastingThreat,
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
    pub(super) fn new(idea: Idea, colour: Colour, threats: Vec<Cell>, position: &Position) -> Self {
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

    pub(super) fn reached_by(self, sequence: Vec<Cell>) -> Self {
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
pub(super) fn fork(idea: Idea, position: &Position) -> Option<Explanation> {
    let forks = position.children().filter_map(|(column, child)| {
        let threats = double_threat(&child)?.into();
        let found = Explanation::new(idea, position.turn(), threats, &child);
        Some((column, found.reached_by(vec![position.landing(column).ok()?])))
    });
    let most_central =
        forks.min_by_key(|(column, _)| position.shape().distance_from_middle(*column));
    most_central.map(|(_, found)| found)
}
