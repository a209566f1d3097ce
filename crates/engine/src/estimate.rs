//! Estimates for people to read where nothing is proven. Each is a percentage of the points, in which
//! a draw counts half. The searches have a fixed size, so given time, a position always gets the same one.

use fourline_rules::{Column, Outcome, Position};

use crate::{
    Stop,
    bitboard::{grid::Discs, node::Node},
    book::strategy::{Entry, Strategy},
    evaluation::Evaluator,
    tactics::playable_threats,
    tree_search::Tree,
};

/// A few milliseconds of search.
const VISITS: u32 = 3_000;

/// How a position looks to the side that is to move.
#[derive(Clone, Copy)]
pub struct Assessment {
    /// From 1 to 99, since an estimate is never certain.
    pub percent: u8,
    /// `None` if the game is over, or no move can change its result.
    pub best_column: Option<Column>,
}

/// The nearest that an estimate comes to a result of 1, 0 or −1.
fn percent_of(outcome: i32) -> u8 {
    (50 + 49 * outcome) as u8
}

/// What a move is worth, given how the position `after` it looks, and what a strategy knows.
pub fn of_move(position: &Position, column: Column, after: Assessment) -> u8 {
    match (Strategy::outcome_of(position, column), Strategy::entry(position)) {
        (Some(outcome), _) => percent_of(outcome),
        // No move wins here, so what looks like a win is at best a draw.
        (None, Some(Entry { outcome: 0, .. })) => (100 - after.percent).div_ceil(2).min(49),
        _ => 100 - after.percent,
    }
}

/// If `stop` comes first, it is a rougher one. At worst it is the evaluation's without any search.
pub fn of_position(evaluator: &Evaluator, position: &Position, stop: &Stop) -> Assessment {
    if let Some(Entry { column, outcome }) = Strategy::entry(position) {
        return Assessment { percent: percent_of(outcome), best_column: Some(column) };
    }
    let grid = evaluator.grid;
    let (points, best_column) = match (position.outcome(), Node::new(&grid, Discs::of(position))) {
        (Some(Outcome::Win(_)), _) => (0.0, None),
        (Some(Outcome::Draw), _) => (0.5, None),
        (None, Err(score)) => {
            let win = playable_threats(position, position.turn()).first().map(|hole| hole.column());
            (f32::midpoint(1.0, score.signum() as f32), win)
        }
        (None, Ok(node)) => {
            let mut tree = Tree::new(evaluator.clone(), &node);
            tree.search(VISITS, stop);
            (tree.points(), Some(grid.column_of(tree.best().cell())))
        }
    };
    Assessment { percent: (100.0 * points).round().clamp(1.0, 99.0) as u8, best_column }
}
