//! One move beside perfect play.

use fourline_rules::{Column, Position};

use super::{Explanation, explanation, line::best_play, reasons};
use crate::{SolveError, Solver, Stop, moves_to_win, tactics::playable_threats};

/// A gap of fewer percentage points than this is within the evaluation's usual error.
const DOUBTFUL: u8 = 15;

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
    /// What it overlooked, if the board or its lines show a reason. A best move has none.
    pub explanation: Option<Explanation>,
    /// The moves that follow it in best play, to the end of the game. A move with a
    /// [warning](Self::warning) has them, and so has any that costs more than its side's later ones,
    /// such as a key move. They are empty if they could not be proven.
    pub line: Vec<Column>,
    /// The same, beginning with a better move in its place. If the move is unproven, it is at most
    /// that one move, which wins at once or is proven to hold out at least twice as long.
    pub better_line: Vec<Column>,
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

impl Estimate {
    /// The percentage points that the move seems to give away.
    fn loss(self) -> u8 {
        self.best_percent.saturating_sub(self.percent)
    }

    pub(super) fn is_doubtful(self) -> bool {
        self.loss() >= DOUBTFUL
    }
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

/// What a person would call an error, from the least serious to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Warning {
    /// The move is unproven, and by the estimate another looks clearly better.
    Doubtful,
    /// It is not known to change the result. But it overlooks a win or a threat, or makes a win
    /// take twice as long, or halves the length of the defence.
    Slip,
    /// It has that [`Verdict`].
    Mistake,
    /// It has that [`Verdict`].
    Blunder,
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
            line: Vec::new(),
            better_line: Vec::new(),
            estimate: None,
        }
    }

    /// Whether it is an error, and how serious a one.
    pub fn warning(&self) -> Option<Warning> {
        let is_slip = match self.verdict {
            Verdict::Best => return None,
            Verdict::Mistake => return Some(Warning::Mistake),
            Verdict::Blunder => return Some(Warning::Blunder),
            Verdict::Good => {
                explanation::at_a_glance(&self.position, self.column).is_some()
                    || self.doubles_or_halves_the_game()
            }
            Verdict::Unproven => !self.better_line.is_empty(),
        };
        let is_doubtful = self.estimate.is_some_and(Estimate::is_doubtful);
        is_slip.then_some(Warning::Slip).or(is_doubtful.then_some(Warning::Doubtful))
    }

    fn doubles_or_halves_the_game(&self) -> bool {
        let length = |score| moves_to_win(&self.position, score?);
        let lengths = length(self.score).zip(length(self.best_score));
        lengths.is_some_and(|(one, other)| one.max(other) >= 2 * one.min(other))
    }

    /// What it is proven to have cost, if anything: first its warning, and then its regret.
    pub(super) fn cost(&self) -> Option<(Option<Warning>, i32)> {
        match (self.warning(), self.score.zip(self.best_score)) {
            (warning, Some((score, best))) if score < best => Some((warning, best - score)),
            (warning @ Some(Warning::Slip), None) => {
                Some((warning, self.estimate.map_or(0, Estimate::loss).into()))
            }
            _ => None,
        }
    }

    pub(super) fn gives_something_away(&self) -> bool {
        matches!(self.verdict, Verdict::Mistake | Verdict::Blunder)
    }

    pub(super) fn after(&self) -> Position {
        self.position.after(self.column).expect("it was played")
    }

    /// The same move with its scores, but as yet no lines.
    pub(super) fn proven(&self, solver: &mut Solver, stop: &Stop) -> Result<Self, SolveError> {
        let score = -solver.solve(&self.after(), stop)?;
        let best = solver.solve(&self.position, stop)?;
        Ok(Self {
            score: Some(score),
            best_score: Some(best),
            best_columns: solver.moves_reaching(&self.position, best, stop)?,
            verdict: match score.signum() {
                _ if score == best => Verdict::Best,
                outcome if outcome == best.signum() => Verdict::Good,
                0 => Verdict::Mistake,
                _ => Verdict::Blunder,
            },
            explanation: None,
            ..Self::unproven((self.position, self.column))
        })
    }

    /// For a proven move that is not the best.
    pub(super) fn find_lines(
        &mut self,
        solver: &mut Solver,
        stop: &Stop,
    ) -> Result<(), SolveError> {
        self.line = best_play(solver, self.after(), stop)?;
        self.better_line = best_play(solver, self.position, stop)?;
        self.explain();
        Ok(())
    }

    /// A move can be shown to be an error long before the best one is proven: it misses a win in one,
    /// or it loses by force where another holds out twice as long. What is found before `stop` is kept.
    pub(super) fn refute(&mut self, solver: &mut Solver, stop: &Stop) -> Result<(), SolveError> {
        let (position, after) = (self.position, self.after());
        if after.outcome().is_some() {
            return Ok(());
        }
        let wins = playable_threats(&position, position.turn());
        self.better_line = wins.iter().take(1).map(|hole| hole.column()).collect();
        let score = -solver.solve(&after, stop)?;
        let Some(moves) = moves_to_win(&position, score).filter(|_| score < 0) else {
            return Ok(());
        };
        self.line = best_play(solver, after, stop)?;
        self.explain();
        if let (Some(Estimate { best_column, .. }), []) = (self.estimate, &wins[..]) {
            let twice_as_long = (score + moves as i32).min(0);
            let holds = solver.move_reaches(&position, best_column, twice_as_long, stop)?;
            self.better_line.extend(holds.then_some(best_column));
            self.explain();
        }
        Ok(())
    }

    /// Works out `explanation` from the other fields, with no search.
    #[doc(hidden)]
    pub fn explain(&mut self) {
        let glance = explanation::at_a_glance(&self.position, self.column);
        self.explanation = match self.verdict {
            Verdict::Best => None,
            Verdict::Unproven if self.warning().is_none() => glance,
            _ => glance.or_else(|| reasons::from_lines(self)),
        };
    }
}
