//! The exact solver. `docs/solver.md` tells how the parts fit together.

#[allow(missing_docs)]
pub(crate) mod checkpoint;
#[cfg(test)]
mod deep_tests;
mod memory;
pub(crate) mod meter;
pub(crate) mod order;
mod progress;
mod pruning;
mod question;
mod root;
mod search;
mod table;
mod team;
#[cfg(test)]
mod tests;
mod workspace;

use std::{fmt, io, sync::Arc};

use fourline_rules::{Column, Outcome, Position, Shape};

pub use self::progress::Progress;
use self::{
    checkpoint::CheckpointError,
    table::Bounds,
    workspace::{Job, Workspace},
};
use crate::{
    Stop,
    bitboard::{cpu::Cpu, node::win_with},
    book::Book,
};

const OUTCOMES: Bounds = Bounds { least: -1, most: 1 };

/// Finds the result of perfect play, on any board.
///
/// A score is for the side to move. 0 is a draw. A win is `(holes + 1 − discs) / 2`, rounded down,
/// where `discs` are those on the board before the winning one, so a faster win scores more. A loss
/// is the opponent's win, negated.
///
/// ```
/// use fourline_engine::{Solver, Stop};
/// use fourline_rules::{Game, Shape};
///
/// let game = Game::parse(Shape::STANDARD, "4455")?;
/// assert_eq!(Solver::new().solve(game.position(), &Stop::never())?, 18);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// It remembers what it has proven, so related positions are faster on one solver.
pub struct Solver {
    megabytes: usize,
    threads: usize,
    book: Option<Arc<Book>>,
    cpu: Cpu,
    progress: Progress,
    /// Made at the first search.
    workspace: Option<Workspace>,
}

/// Why there is no score.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The [`Stop`] came first. [`Progress::bounds`] has what was proven until then.
    #[error("the search was stopped before it had an answer")]
    Stopped,
    /// The system would not give the table its memory.
    #[error("cannot reserve {0} MB for the solver's table: {1}")]
    Memory(usize, io::Error),
}

impl Solver {
    /// A solver with one thread, 64 MB, and the opening book for 7×6.
    pub fn new() -> Self {
        let (book, cpu) = (Some(Book::embedded()), Cpu::fastest());
        Self {
            megabytes: 64,
            threads: 1,
            book,
            cpu,
            progress: Progress::default(),
            workspace: None,
        }
    }

    /// Limits its table, which is nearly all its memory. The least is 1 MB.
    pub fn with_memory(self, megabytes: usize) -> Self {
        Self { megabytes: megabytes.max(1), workspace: None, ..self }
    }

    /// Lets a long search use up to this many threads, which share the table.
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, 256), workspace: None, ..self }
    }

    /// Searches even the positions that the book holds.
    pub fn without_book(self) -> Self {
        Self { book: None, ..self }
    }

    #[doc(hidden)]
    pub fn with_cpu(self, cpu: Cpu) -> Self {
        Self { cpu, workspace: None, ..self }
    }

    pub(crate) fn set_book(&mut self, book: Arc<Book>) {
        self.book = Some(book);
    }

    /// Reserves the table now, rather than at the first search.
    #[doc(hidden)]
    pub fn prepare(&mut self, shape: Shape) -> Result<(), SolveError> {
        self.workspace = Some(Workspace::new(self.megabytes, shape, self.cpu)?);
        Ok(())
    }

    /// The costliest proofs that it remembers, or `None` before its first search.
    #[doc(hidden)]
    pub fn checkpoint(&mut self) -> Option<Vec<u8>> {
        Some(self.workspace.as_mut()?.save(self.threads))
    }

    /// Takes in the proofs of a [`Self::checkpoint`]. Its table must have been [prepared](Self::prepare).
    #[doc(hidden)]
    pub fn restore(&mut self, shape: Shape, bytes: &[u8]) -> Result<(), CheckpointError> {
        let entries = checkpoint::read(shape, bytes)?;
        self.workspace.as_mut().expect("it was prepared").restore(shape, entries, self.threads);
        Ok(())
    }

    /// A handle through which another thread can watch.
    pub fn progress(&self) -> Progress {
        self.progress.clone()
    }

    /// Forgets all that it has proven.
    pub fn clear(&mut self) {
        self.workspace.iter_mut().for_each(Workspace::clear);
    }

    /// The exact score. A game that is over has the score of its result.
    pub fn solve(&mut self, position: &Position, stop: &Stop) -> Result<i32, SolveError> {
        self.clamped(position, Bounds::UNKNOWN, stop, u64::MAX)
    }

    /// 1 for a win, 0 for a draw or −1 for a loss, which is often much quicker to find.
    pub fn solve_weak(&mut self, position: &Position, stop: &Stop) -> Result<i32, SolveError> {
        self.clamped(position, OUTCOMES, stop, u64::MAX)
    }

    /// The same, if it takes no more than `nodes` nodes.
    pub(crate) fn solve_weak_within(
        &mut self,
        position: &Position,
        nodes: u64,
    ) -> Result<i32, SolveError> {
        self.clamped(position, OUTCOMES, &Stop::never(), nodes)
    }

    /// Each legal move from the left, with the score that it leaves the mover.
    pub fn score_moves(
        &mut self,
        position: &Position,
        stop: &Stop,
    ) -> Result<Vec<(Column, i32)>, SolveError> {
        position
            .children()
            .map(|(column, child)| Ok((column, -self.solve(&child, stop)?)))
            .collect()
    }

    /// Whether the score is at least `target`, found within `nodes` nodes.
    pub(crate) fn reaches(
        &mut self,
        position: &Position,
        target: i32,
        stop: &Stop,
        nodes: u64,
    ) -> Result<bool, SolveError> {
        Ok(self.clamped(position, Bounds { least: target - 1, most: target }, stop, nodes)?
            == target)
    }

    /// The score, or the end of `window` that it lies beyond.
    fn clamped(
        &mut self,
        position: &Position,
        window: Bounds,
        stop: &Stop,
        nodes: u64,
    ) -> Result<i32, SolveError> {
        let shape = position.shape();
        let book = self.book.as_deref().filter(|_| shape == Shape::STANDARD);
        let known = match position.outcome() {
            Some(Outcome::Win(_)) => {
                Some(-win_with((shape.hole_count() - position.ply()) as i32 + 1))
            }
            Some(Outcome::Draw) => Some(0),
            None => book.and_then(|book| book.score(position)),
        };
        if let Some(score) = known {
            self.progress.begin(Bounds::exactly(score));
        } else {
            let workspace = match &mut self.workspace {
                Some(workspace) => workspace,
                none => none.insert(Workspace::new(self.megabytes, shape, self.cpu)?),
            };
            let (threads, progress) = (self.threads, &self.progress);
            let node_limit = progress.nodes().saturating_add(nodes);
            workspace.run(&Job { position, window, book, threads, stop, progress, node_limit });
        }
        let Bounds { least, most } = self.progress.known();
        let [least, most] = [least, most].map(|score| score.clamp(window.least, window.most));
        if least == most { Ok(least) } else { Err(SolveError::Stopped) }
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Solver");
        fields
            .field("megabytes", &self.megabytes)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}
