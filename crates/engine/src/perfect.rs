//! Perfect play, spelt out as moves.

use fourline_rules::{Column, Position};

use crate::{SolveError, Solver, Stop, tactics::playable_threats};

/// Enough nodes to find a proof again that is in the table.
pub const PROBE_NODES: u64 = 48;

/// How many more discs the winner plays, the winning one included, if the side to move has this
/// score. A draw has no such number.
///
/// ```
/// use fourline_rules::{Game, Shape};
///
/// let game = Game::parse(Shape::STANDARD, "4455")?;
/// assert_eq!(fourline_engine::moves_to_win(game.position(), 18), Some(2));
/// # Ok::<(), fourline_rules::NotationError>(())
/// ```
pub fn moves_to_win(position: &Position, score: i32) -> Option<usize> {
    let empty = position.shape().hole_count() - position.ply();
    let most = (empty + usize::from(score > 0)) / 2;
    (score != 0).then(|| (most + 1).saturating_sub(score.unsigned_abs() as usize))
}

/// The score of a win that takes this many of the mover's discs, or the least of any win.
pub fn score_of_win_in(position: &Position, moves: usize) -> i32 {
    let empty = (position.shape().hole_count() - position.ply()) as i32;
    ((empty + 1) / 2 + 1 - moves as i32).max(1)
}

/// Puts first the move that a person would look at first: a block, then the middle.
pub fn sort_naturally(position: &Position, columns: &mut [Column]) {
    let blocks = playable_threats(position, !position.turn());
    columns.sort_by_key(|&column| {
        let is_block = blocks.iter().any(|threat| threat.column() == column);
        (!is_block, position.shape().distance_from_middle(column))
    });
}

impl Solver {
    /// Whether playing `column` scores at least `score`.
    pub(crate) fn move_reaches(
        &mut self,
        position: &Position,
        column: Column,
        score: i32,
        stop: &Stop,
    ) -> Result<bool, SolveError> {
        let Ok(child) = position.after(column) else { return Ok(false) };
        Ok(!self.reaches(&child, 1 - score, stop, u64::MAX)?)
    }

    /// The moves that score at least `score`, from the left.
    pub(crate) fn moves_reaching(
        &mut self,
        position: &Position,
        score: i32,
        stop: &Stop,
    ) -> Result<Vec<Column>, SolveError> {
        let mut columns = Vec::new();
        for column in position.legal_columns() {
            columns.extend(self.move_reaches(position, column, score, stop)?.then_some(column));
        }
        Ok(columns)
    }

    /// Some of the moves that score at least `score`, which the position is known to. Once there is
    /// one, others get only up to `rival_nodes` each. It is empty only if `stop` came first, or
    /// the solver has no memory.
    pub(crate) fn some_moves_reaching(
        &mut self,
        position: &Position,
        score: i32,
        rival_nodes: u64,
        stop: &Stop,
    ) -> Vec<Column> {
        let (mut open, mut found): (Vec<_>, _) = (position.children().collect(), Vec::new());
        let mut nodes = PROBE_NODES;
        while !open.is_empty() && (found.is_empty() || nodes <= rival_nodes) {
            if let ([(last, _)], []) = (&open[..], &found[..]) {
                return vec![*last];
            }
            open.retain(|(column, child)| match self.reaches(child, 1 - score, stop, nodes) {
                Ok(is_refuted) => {
                    found.extend((!is_refuted).then_some(*column));
                    false
                }
                Err(error) => matches!(error, SolveError::Stopped),
            });
            if stop.is_due() {
                break;
            }
            nodes = nodes.saturating_mul(4);
        }
        found
    }

    /// The most natural move with the best score, or none if the game is over.
    pub(crate) fn perfect_move(
        &mut self,
        position: &Position,
        stop: &Stop,
    ) -> Result<Option<Column>, SolveError> {
        let score = self.solve(position, stop)?;
        let mut columns: Vec<_> = position.legal_columns().collect();
        sort_naturally(position, &mut columns);
        for column in columns {
            if self.move_reaches(position, column, score, stop)? {
                return Ok(Some(column));
            }
        }
        Ok(None)
    }

    /// The rest of the game with perfect play: each position, with the move played in it.
    pub(crate) fn main_line(
        &mut self,
        mut position: Position,
        stop: &Stop,
    ) -> Result<Vec<(Position, Column)>, SolveError> {
        let mut line = Vec::new();
        while let Some(column) = self.perfect_move(&position, stop)? {
            line.push((position, column));
            position.play(column).expect("a perfect move is legal");
        }
        Ok(line)
    }
}
