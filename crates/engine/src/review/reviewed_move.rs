//! One move beside perfect play.

use fourline_rules::{Column, Position};

use super::{Explanation, explanation};
use crate::{SolveError, Solver, Stop};

/// One move. Its scores are for the side that played it, and are `None` if it is unproven.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The position in which it was played.
    pub position: Position,
    /// What was played.
    pub column: Column,
    /// What it leads to with perfect play.
    pub score: Option<i32>,
    /// What the best move leads to.
    pub best_score: Option<i32>,
    /// Every move with the best score, from the left.
    pub best_columns: Vec<Column>,
    /// How the two scores compare.
    pub verdict: Verdict,
    /// A basic idea that it overlooked, if one is true of the position.
    pub explanation: Option<Explanation>,
    /// How it looks to the learned evaluation. Only an unproven move has this.
    pub estimate: Option<Estimate>,
}

/// An opinion of a move, which can be wrong. Each percentage, from 1 to 99, is the share of the points
/// that the mover can expect, where a draw counts half.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimate {
    /// After the move that was played.
    pub percent: u8,
    /// The move that looks best, which may be the one that was played.
    pub best_column: Column,
    /// After that move. It is never less than `percent`.
    pub best_percent: u8,
}

/// How a move compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// No move scores more.
    Best,
    /// The same outcome, but a slower win or a quicker loss.
    Good,
    /// It turns a win into a draw.
    Mistake,
    /// It turns a win or a draw into a loss.
    Blunder,
    /// The solver was stopped first.
    Unproven,
}

impl ReviewedMove {
    pub(super) fn unproven((position, column): (Position, Column)) -> Self {
        Self {
            position,
            column,
            score: None,
            best_score: None,
            best_columns: Vec::new(),
            verdict: Verdict::Unproven,
            explanation: explanation::at_a_glance(&position, column),
            estimate: None,
        }
    }

    /// The same move, proven.
    pub(super) fn proven(mut self, solver: &mut Solver, stop: &Stop) -> Result<Self, SolveError> {
        let Self { position, column, .. } = self;
        let score = -solver.solve(&position.after(column).expect("it was played"), stop)?;
        let best = solver.solve(&position, stop)?;
        self.best_columns = solver.moves_reaching(&position, best, stop)?;
        (self.score, self.best_score, self.estimate) = (Some(score), Some(best), None);
        self.verdict = match score.signum() {
            _ if score == best => Verdict::Best,
            outcome if outcome == best.signum() => Verdict::Good,
            0 => Verdict::Mistake,
            _ => Verdict::Blunder,
        };
        if self.verdict == Verdict::Best {
            self.explanation = None;
        } else if self.explanation.is_none() && self.gives_something_away() {
            self.explanation = explanation::in_depth(solver, &self, stop)?;
        }
        Ok(self)
    }

    pub(super) fn gives_something_away(&self) -> bool {
        matches!(self.verdict, Verdict::Mistake | Verdict::Blunder)
    }
}
