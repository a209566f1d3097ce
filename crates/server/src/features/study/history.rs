//! Moves that lead to a position which came with none, so that it can have an address.

use std::collections::HashSet;

use fourline_rules::{Game, Position};

/// Enough for any position on 7×6 that has been met, and quick to exhaust on a larger board.
const MOST_DEAD_ENDS: usize = 50_000;

pub fn find(target: &Position) -> Option<Game> {
    let mut game = Game::new(target.shape());
    extend(&mut game, target, &mut HashSet::new()).then_some(game)
}

fn extend(game: &mut Game, target: &Position, dead_ends: &mut HashSet<Position>) -> bool {
    let position = *game.position();
    if position == *target {
        return true;
    }
    if dead_ends.len() >= MOST_DEAD_ENDS || !dead_ends.insert(position) {
        return false;
    }
    // Filling the lowest holes first keeps the most columns open.
    let landings = position.legal_columns().filter_map(|column| position.landing(column).ok());
    let mut cells: Vec<_> =
        landings.filter(|&cell| target.disc_at(cell) == Some(position.turn())).collect();
    cells.sort_by_key(|cell| cell.row());
    cells.into_iter().any(|cell| {
        game.play(cell.column()).expect("it lands there");
        extend(game, target, dead_ends) || game.undo().is_none()
    })
}
