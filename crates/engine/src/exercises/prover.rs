//! Short proofs about one position.

use fourline_rules::{Column, Position};

use super::Skill;
use crate::{
    SolveError, Solver, Stop,
    perfect::score_of_win_in,
    tactics::{double_threat, is_magic_seven},
};

/// A position whose proof needs more than this for one question is passed over.
const NODES_A_QUESTION: u64 = 10_000;
/// Nothing but a search tells the deep skills apart, so it is spent on late positions.
const MOST_HOLES_FOR_DEEP_SKILLS: usize = 24;

/// A skill that a position asks for, with the right columns.
type Found = Result<Option<(Skill, Vec<Column>)>, SolveError>;

pub struct Prover<'a> {
    pub solver: &'a mut Solver,
    pub position: &'a Position,
}

impl Prover<'_> {
    pub fn reaches(&mut self, score: i32) -> Result<bool, SolveError> {
        self.solver.reaches(self.position, score, &Stop::never(), NODES_A_QUESTION)
    }

    /// The columns that score at least `score`, from the left.
    pub fn columns_reaching(&mut self, score: i32) -> Result<Vec<Column>, SolveError> {
        let mut columns = Vec::new();
        for (column, child) in self.position.children() {
            if !self.solver.reaches(&child, 1 - score, &Stop::never(), NODES_A_QUESTION)? {
                columns.push(column);
            }
        }
        Ok(columns)
    }

    /// Where `column` makes two threats at once, and no other column wins at all.
    pub fn fork(&mut self, column: Column, is_wanted: impl Fn(Skill) -> bool) -> Found {
        let after = self.position.after(column).expect("it is playable");
        let Some(threats) = double_threat(&after) else { return Ok(None) };
        let skill = match threats {
            [one, other] if one.column() != other.column() => Skill::TwoThreats,
            _ if is_magic_seven(&after, threats, self.position.turn()) => Skill::MagicSeven,
            _ => return Ok(None),
        };
        let is_proven = is_wanted(skill) && self.columns_reaching(1)? == [column];
        Ok(is_proven.then(|| (skill, vec![column])))
    }

    /// Where the side to move has no win in one or two moves.
    pub fn deep_skill(&mut self, is_wanted: impl Fn(Skill) -> bool) -> Found {
        let empty = self.position.shape().hole_count() - self.position.ply();
        let deepest = Skill::all().filter(|&skill| is_wanted(skill)).last();
        // A short win is much cheaper to rule out than any win.
        let longest = match deepest.filter(|_| empty <= MOST_HOLES_FOR_DEEP_SKILLS) {
            Some(Skill::WinIn(moves)) => moves,
            Some(Skill::KeepTheResult) => Skill::LONGEST_WIN,
            _ => return Ok(None),
        };
        let mut skill = Skill::KeepTheResult;
        for moves in (3..=longest).rev() {
            if !self.reaches(score_of_win_in(self.position, moves))? {
                break;
            }
            skill = Skill::WinIn(moves);
        }
        if !is_wanted(skill) || !self.reaches(0)? {
            return Ok(None);
        }
        let result = i32::from(self.reaches(1)?);
        Ok(Some((skill, self.columns_reaching(result)?)))
    }
}
