//! Judging each move of a game: exactly, or where there is no time for that, by an estimate.

mod explanation;
pub(crate) mod line;
mod reasons;
mod reviewed_move;
mod words;

use std::time::Duration;

use fourline_rules::{Colour, Column, Game, Position};

pub use self::{
    explanation::{Explanation, Idea},
    reviewed_move::{Estimate, ReviewedMove, Verdict, Warning},
};
use crate::{SolveError, Solver, Stop, bitboard::cpu::Cpu, estimate, evaluation::Evaluator};

/// The solver pauses after this long, or a quarter of its time, for estimates of the moves that are left.
const ESTIMATE_AFTER: Duration = Duration::from_millis(100);
/// Each of those then gets this long, which proves an early move that wins or loses in a few.
const QUICK_TRY: Duration = Duration::from_millis(2);
/// The time for showing that an unproven move loses by force, before each try at proving it.
const REFUTE_WITHIN: Duration = Duration::from_millis(50);

/// A game's moves beside perfect play.
///
/// ```
/// use fourline_engine::{Solver, Stop, Verdict};
/// use fourline_rules::{Game, Shape};
///
/// let game = Game::parse(Shape::STANDARD, "1212121")?;
/// let review = Solver::new().review(&game, &Stop::never(), |_| {})?;
/// assert_eq!(review.moves[5].verdict, Verdict::Blunder);
/// println!("{}", review.summary());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// In the order of play.
    pub moves: Vec<ReviewedMove>,
}

impl Solver {
    /// Judges moves from the last backwards, as each proof helps with the one before. Those that
    /// are left when `stop` comes stay unproven, with an [`Estimate`].
    /// `watch` sees the review each time that it grows.
    pub fn review(
        &mut self,
        game: &Game,
        stop: &Stop,
        watch: impl FnMut(&Review),
    ) -> Result<Review, SolveError> {
        self.complete(Review::unproven(game), stop, watch)
    }

    /// Judges one legal move as a review would.
    #[doc(hidden)]
    pub fn review_move(
        &mut self,
        position: Position,
        column: Column,
        stop: &Stop,
    ) -> Result<ReviewedMove, SolveError> {
        let review = Review { moves: vec![ReviewedMove::unproven((position, column))] };
        Ok(self.complete(review, stop, |_| {})?.moves.remove(0))
    }

    fn complete(
        &mut self,
        mut review: Review,
        stop: &Stop,
        mut watch: impl FnMut(&Review),
    ) -> Result<Review, SolveError> {
        let first_turn =
            stop.time_left().map_or(ESTIMATE_AFTER, |time| ESTIMATE_AFTER.min(time / 4));
        review.prove(self, &stop.within(first_turn), &mut watch)?;
        review.estimate(stop);
        for ply in review.unproven_plies().into_iter().take_while(|_| !stop.is_due()) {
            review.prove_move(ply, self, &stop.within(QUICK_TRY))?;
        }
        // Estimates that were cut short are only for the final review.
        if !stop.is_due() {
            review.prove(self, stop, &mut watch)?;
        }
        Ok(review)
    }
}

/// `None` if the search was stopped.
fn in_time<T>(search: Result<T, SolveError>) -> Result<Option<T>, SolveError> {
    match search {
        Err(SolveError::Stopped) => Ok(None),
        answer => answer.map(Some),
    }
}

impl Review {
    #[doc(hidden)]
    pub fn unproven(game: &Game) -> Self {
        Self { moves: game.history().map(ReviewedMove::unproven).collect() }
    }

    /// From the last backwards.
    fn unproven_plies(&self) -> Vec<usize> {
        (0..self.moves.len())
            .rev()
            .filter(|&ply| self.moves[ply].verdict == Verdict::Unproven)
            .collect()
    }

    /// Proves one move after another, until `stop`.
    fn prove(
        &mut self,
        solver: &mut Solver,
        stop: &Stop,
        watch: &mut impl FnMut(&Self),
    ) -> Result<(), SolveError> {
        for ply in self.unproven_plies() {
            watch(self);
            if !self.prove_move(ply, solver, stop)? {
                break;
            }
        }
        Ok(())
    }

    /// Tells whether it was proven before `stop`.
    fn prove_move(
        &mut self,
        ply: usize,
        solver: &mut Solver,
        stop: &Stop,
    ) -> Result<bool, SolveError> {
        let played = &mut self.moves[ply];
        if played.estimate.is_some() && played.better_line.is_empty() {
            in_time(played.refute(solver, &stop.within(REFUTE_WITHIN)))?;
        }
        let Some(proven) = in_time(self.proven_with_lines(ply, solver, stop))? else {
            return Ok(false);
        };
        self.moves[ply] = proven;
        Ok(true)
    }

    /// A move that costs more than its side's later ones gets lines, as it may be the key move.
    fn proven_with_lines(
        &self,
        ply: usize,
        solver: &mut Solver,
        stop: &Stop,
    ) -> Result<ReviewedMove, SolveError> {
        let mut played = self.moves[ply].proven(solver, stop)?;
        let later = self.moves[ply..].iter().step_by(2).skip(1).filter(|each| each.score.is_some());
        if played.warning().is_some() || played.cost() > later.flat_map(ReviewedMove::cost).max() {
            played.find_lines(solver, stop)?;
        }
        Ok(played)
    }

    /// A move is worth what the position after it is, as on the analysis board. For a move that was
    /// played, that position's search also suggests the best reply.
    fn estimate(&mut self, stop: &Stop) {
        let Some(&last) = self.unproven_plies().first() else { return };
        let evaluator = Evaluator::new(self.moves[last].position.shape(), Cpu::fastest());
        let assess = |position: &Position| estimate::of_position(&evaluator, position, stop);
        let mut after = assess(&self.moves[last].after());
        for played in self.moves[..=last].iter_mut().rev() {
            let (position, before) = (&played.position, assess(&played.position));
            let percent = estimate::of_move(position, played.column, after);
            let better = before
                .best_column
                .filter(|&column| column != played.column && before.percent > percent)
                .map(|column| {
                    let after = assess(&position.after(column).expect("the best move is legal"));
                    (column, estimate::of_move(position, column, after))
                })
                .filter(|&(_, its_percent)| its_percent > percent);
            let (best_column, best_percent) = better.unwrap_or((played.column, percent));
            played.estimate = Some(Estimate { percent, best_column, best_percent });
            after = before;
        }
    }

    /// The index of the last move that changed the result of perfect play.
    pub fn turning_point(&self) -> Option<usize> {
        self.moves.iter().rposition(ReviewedMove::gives_something_away)
    }

    /// The index of the move that cost a side most, unless none is proven to have cost it anything.
    /// That is the turning point, if the side made it: an earlier error was given back. Otherwise the
    /// most serious [`Warning`] comes first, then the greatest loss of score, then the latest move.
    pub fn key_move(&self, colour: Colour) -> Option<usize> {
        let own = self.moves.iter().enumerate().filter(|(_, each)| each.position.turn() == colour);
        let turning_point = self.turning_point();
        let costs = own
            .filter_map(|(index, each)| Some((Some(index) == turning_point, each.cost()?, index)));
        costs.max().map(|(_, _, index)| index)
    }

    /// The [key move](Self::key_move) of each side that has one, in the order of play.
    pub fn key_moves(&self) -> Vec<&ReviewedMove> {
        let mut indexes: Vec<_> =
            Colour::BOTH.iter().filter_map(|&side| self.key_move(side)).collect();
        indexes.sort();
        indexes.into_iter().map(|index| &self.moves[index]).collect()
    }

    /// From 0 to 1, over all of one side's moves. A best move counts in full, and a good one half.
    ///
    /// It is `None` if any of them is unproven. The last moves are proven first, and being often
    /// forced, they say little about the rest.
    pub fn accuracy(&self, colour: Colour) -> Option<f64> {
        let own = self.moves.iter().filter(|each| each.position.turn() == colour);
        let marks = own.map(|each| match each.verdict {
            Verdict::Best => Some(1.0),
            Verdict::Good => Some(0.5),
            Verdict::Mistake | Verdict::Blunder => Some(0.0),
            Verdict::Unproven => None,
        });
        let marks = marks.collect::<Option<Vec<_>>>()?;
        (!marks.is_empty()).then(|| marks.iter().sum::<f64>() / marks.len() as f64)
    }
}
