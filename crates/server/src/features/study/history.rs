//! Moves that lead to a position which came with none, so that it can have an address.

use std::collections::HashSet;

use fourline_engine::{SolveError, Stop};
use fourline_rules::{Game, Position};

/// Enough for any position on 7×6 that has been met, and quick to exhaust on a larger board.
const MOST_DEAD_ENDS: usize = 50_000;

pub fn find(target: &Position, stop: &Stop) -> Result<Option<Game>, SolveError> {
    let mut game = Game::new(target.shape());
    match extend(&mut game, target, &mut HashSet::new(), stop) {
        false if stop.is_due() => Err(SolveError::Stopped),
        is_found => Ok(is_found.then_some(game)),
    }
}

fn extend(
    game: &mut Game,
    target: &Position,
    dead_ends: &mut HashSet<Position>,
    stop: &Stop,
) -> bool {
    let position = *game.position();
    if position == *target {
        return true;
    }
    if dead_ends.len() >= MOST_DEAD_ENDS || stop.is_due() || !dead_ends.insert(position) {
        return false;
    }
    // Filling the lowest holes first keeps the most columns open.
    let landings = position.legal_columns().filter_map(|column| position.landing(column).ok());
    let mut cells: Vec<_> =
        landings.filter(|&cell| target.disc_at(cell) == Some(position.turn())).collect();
    cells.sort_by_key(|cell| cell.row());
    cells.into_iter().any(|cell| {
        game.play(cell.column()).expect("it lands there");
        extend(game, target, dead_ends, stop) || game.undo().is_none()
    })
}
