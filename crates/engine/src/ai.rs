use fourline_rules::{Column, Position};
use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};

use crate::{
    Level, Solver, Stop, beginner,
    bitboard::{
        bits::Bits,
        grid::{Discs, Grid, fits_64_bits},
    },
    lookahead::{self, Style},
    master,
};

/// A computer player. It keeps no game, so one value can play any positions on any boards.
#[derive(Debug)]
pub struct Ai {
    method: Method,
    rng: StdRng,
    solver: Solver,
}

/// How an [`Ai`] chooses a move when it has no immediate win.
#[derive(Clone, Copy, Debug)]
enum Method {
    Beginner,
    Lookahead(Style),
    Master,
}

impl Ai {
    /// The largest depth of [`Self::with_depth`].
    #[doc(hidden)]
    pub const MAX_DEPTH: u32 = 12;

    /// A player that varies its moves unpredictably.
    pub fn new(level: Level) -> Self {
        Self::seeded(level, rand::random())
    }

    /// A player that answers the same positions with the same moves on every run, unless a
    /// [`Stop`] cuts its search short.
    pub fn seeded(level: Level, seed: u64) -> Self {
        let method = match level {
            Level::Easy => Method::Beginner,
            Level::Normal => Method::Lookahead(Style::NORMAL),
            Level::Hard => Method::Lookahead(Style::HARD),
            Level::Master => Method::Master,
        };
        Self::with_method(method, seed)
    }

    /// A sparring partner for bots, repeatable like [`Self::seeded`]. It looks `depth` moves ahead,
    /// counting both sides' moves but not forced ones. `depth` is clamped to 1..=[`Self::MAX_DEPTH`].
    #[doc(hidden)]
    pub fn with_depth(depth: u32, seed: u64) -> Self {
        let style = Style::fixed_depth(depth.clamp(1, Self::MAX_DEPTH));
        Self::with_method(Method::Lookahead(style), seed)
    }

    /// As [`Self::seeded`], but Normal's style is fixed, so that a seed keeps giving the same puzzles.
    pub(crate) fn for_puzzles(level: Level, seed: u64) -> Self {
        match level {
            Level::Normal => Self::with_method(Method::Lookahead(Style::PUZZLES), seed),
            _ => Self::seeded(level, seed),
        }
    }

    fn with_method(method: Method, seed: u64) -> Self {
        Self { method, rng: StdRng::seed_from_u64(seed), solver: Solver::new() }
    }

    /// A move for the side to move, or `None` if the game is over. Once `stop` is due, it answers
    /// with the best move found so far.
    pub fn choose(&mut self, position: &Position, stop: &Stop) -> Option<Column> {
        if position.outcome().is_some() {
            None
        } else if fits_64_bits(position.shape()) {
            Some(self.choose_with::<u64>(position, stop))
        } else {
            Some(self.choose_with::<u128>(position, stop))
        }
    }

    /// As [`Self::choose`], with the caller's solver, so that one table can serve moves and analysis.
    #[doc(hidden)]
    pub fn choose_using(
        level: Level,
        solver: &mut Solver,
        position: &Position,
        stop: &Stop,
    ) -> Option<Column> {
        let mut ai = Self { solver: std::mem::take(solver), ..Self::new(level) };
        let column = ai.choose(position, stop);
        *solver = ai.solver;
        column
    }

    fn choose_with<B: Bits>(&mut self, position: &Position, stop: &Stop) -> Column {
        let (grid, discs) = (Grid::<B>::new(position.shape()), Discs::of(position));
        let (rng, all) = (&mut self.rng, grid.playable(discs));
        let wins = all & grid.completions(discs.own);
        let cell = wins.cells().choose(rng).unwrap_or_else(|| match self.method {
            Method::Beginner => beginner::choose(&grid, discs, rng),
            Method::Lookahead(style) => lookahead::choose(&grid, discs, all, style, stop, rng),
            Method::Master => match master::choose(&mut self.solver, position, stop, rng) {
                Some(column) => all & grid.column(column.index() as u32),
                // Every move loses at once. Normal at least blocks one of the threats.
                None => lookahead::choose(&grid, discs, all, Style::NORMAL, stop, rng),
            },
        });
        grid.column_of(cell)
    }
}
