//! The move that threw a game away.

use fourline_engine::{SolveError, Solver, Stop};
use fourline_rules::{Colour, Game, Position};

/// What the solver has proven of a lost game.
#[derive(Debug, PartialEq, Eq)]
pub enum LosingMove {
    /// The move after which the loser was lost for good. It was played with `ply` discs on the
    /// board, and `sound_columns`, counted from 1, would have kept the result.
    Proven { ply: usize, was_winning: bool, sound_columns: Vec<usize> },
    /// The loser's last move that could not be judged in time. It was lost at each later one.
    Unproven { ply: usize },
    /// The game was lost from its start, or was forfeited while it was not lost.
    None,
}

/// Judges the loser's moves after the first `start_ply`. `limit` is called for the search, and
/// again once the move is found, since it is worth as much time to say what was right.
pub fn losing_move(
    solver: &mut Solver,
    game: &Game,
    start_ply: usize,
    loser: Colour,
    limit: impl Fn() -> Stop,
) -> Result<LosingMove, SolveError> {
    let (mut game, stop) = (game.clone(), limit());
    // From the end backwards, each position's proof helps with the one before.
    let mut after = *game.position();
    while game.position().ply() > start_ply && game.undo().is_some() {
        let before = *game.position();
        if before.turn() == loser {
            let verdict = solver.solve_weak(&before, &stop).and_then(|result| match result {
                ..0 => Ok(None),
                _ => judge(solver, &before, &after, result, &limit()).map(Some),
            });
            match verdict {
                Ok(None) => {}
                Ok(Some(found)) => return Ok(found),
                Err(SolveError::Stopped) => return Ok(LosingMove::Unproven { ply: before.ply() }),
                Err(error) => return Err(error),
            }
        }
        after = before;
    }
    Ok(LosingMove::None)
}

/// Judges the move from `before`, which is not lost and has this `result`, to `after`.
fn judge(
    solver: &mut Solver,
    before: &Position,
    after: &Position,
    result: i32,
    stop: &Stop,
) -> Result<LosingMove, SolveError> {
    // Only a bot that forfeits can lose a game after a move that does not lose.
    if solver.solve_weak(after, stop)? <= 0 {
        return Ok(LosingMove::None);
    }
    let mut sound_columns = Vec::new();
    for (column, child) in before.children() {
        if solver.solve_weak(&child, stop)? == -result {
            sound_columns.push(column.number());
        }
    }
    Ok(LosingMove::Proven { ply: before.ply(), was_winning: result > 0, sound_columns })
}
