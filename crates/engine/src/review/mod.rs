//! Judging each move of a game: exactly, or where there is no time for that, by an estimate.

mod explanation;
mod reviewed_move;
mod words;

use std::time::Duration;

use fourline_rules::{Colour, Game, Position};

pub use self::{
    explanation::{Explanation, Idea},
    reviewed_move::{Estimate, ReviewedMove, Verdict},
};
use crate::{SolveError, Solver, Stop, bitboard::cpu::Cpu, estimate, evaluation::Evaluator};

/// The solver pauses after this long, or a quarter of its time, for estimates of the moves that are left.
const ESTIMATE_AFTER: Duration = Duration::from_millis(100);
/// Each of those then gets this long, which proves an early move that wins or loses in a few.
const QUICK_TRY: Duration = Duration::from_millis(2);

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
        mut watch: impl FnMut(&Review),
    ) -> Result<Review, SolveError> {
        let mut review = Review::unproven(game);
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
        match self.moves[ply].clone().proven(solver, stop) {
            Err(SolveError::Stopped) => return Ok(false),
            proven => self.moves[ply] = proven?,
        }
        Ok(true)
    }

    /// A move is worth what the position after it is, as on the analysis board. For a move that was
    /// played, that position's search also suggests the best reply.
    fn estimate(&mut self, stop: &Stop) {
        let Some(&last) = self.unproven_plies().first() else { return };
        let ReviewedMove { position, column, .. } = self.moves[last];
        let evaluator = Evaluator::new(position.shape(), Cpu::fastest());
        let assess = |position: &Position| estimate::of_position(&evaluator, position, stop);
        let mut after = assess(&position.after(column).expect("it was played"));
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
