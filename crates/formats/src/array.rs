//! Lists: of rows, of cells, or of moves.

use fourline_rules::{Position, Shape};
use serde_json::Value;

use crate::{
    Error, GamestateError, Options, Reading, cells, gamestate, moves,
    value::{as_text, whole_number},
};

/// Three columns never hold more discs than this, so a longer list of 0, 1 and 2 is not moves.
const MOST_MOVES_IN_THREE_COLUMNS: usize = 36;

/// A list with no lists in it: the cells of a board as Kaggle gives them, or else moves.
pub fn flat(items: &[Value], options: &Options) -> Result<Reading, Error> {
    let words: Vec<_> = items.iter().map(as_text).collect();
    match flat_board(&words, options) {
        Some(position) => position.map(Reading::from),
        None => moves::play(&words, options.shape(), options.zero_based).map(Reading::Moves),
    }
}

/// Reads `words` as cells, if they are all 0, 1 or 2, and too many to be moves.
pub fn flat_board(words: &[String], options: &Options) -> Option<Result<Position, Error>> {
    let shape = options.shape();
    let is_long = words.len() > MOST_MOVES_IN_THREE_COLUMNS.min(shape.hole_count() - 1);
    let is_board = is_long && words.iter().all(|word| matches!(word.as_str(), "0" | "1" | "2"));
    is_board.then(|| unfold(words, shape_for(words.len(), options)))
}

/// The board for so many cells with no rows marked. Kaggle's is 7×6 unless it is told otherwise.
pub fn shape_for(cells: usize, options: &Options) -> Shape {
    let is_standard = cells == Shape::STANDARD.hole_count();
    options.board.unwrap_or(if is_standard { Shape::STANDARD } else { options.default_board })
}

/// Reads cells that run row by row from the top left.
pub fn unfold(cells: &[String], board: Shape) -> Result<Position, Error> {
    if cells.len() != board.width() * board.height() {
        return Err(Error::CellCount { cells: cells.len(), board });
    }
    let rows: Vec<_> = cells.chunks(board.width()).map(<[_]>::to_vec).collect();
    cells::read(&rows, &Options { board: Some(board), ..Options::default() })
}

/// A list of rows. It is a gamestate's `Board` if it can be. Otherwise 0 is the empty hole, with
/// discs of 1 and 2 or of 1 and -1, or the cells are symbols.
pub fn rows(list: &Value, options: &Options) -> Result<Position, Error> {
    let fault = match gamestate::read::rows(list, None, options) {
        Err(fault) => fault,
        position => return position,
    };
    let rows = list.as_array().into_iter().flatten().map(Value::as_array);
    let Some(rows) = rows.collect::<Option<Vec<_>>>() else { return Err(fault) };
    if let Some(board) = from_planes(&rows) {
        let options = Options { discs: gamestate::Discs::OwnIsOne, ..*options };
        return gamestate::read::rows(&board, None, &options);
    }
    let top = || rows.iter().take(1).copied().flatten().filter_map(whole_number);
    let is_gamestate = matches!(fault, Error::Full | Error::Gamestate(GamestateError::Won(_)))
        || top().filter(|&cell| cell < 0).count() > top().filter(|&cell| cell == 0).count();
    if is_gamestate {
        return Err(fault);
    }
    let rows: Vec<Vec<_>> = rows.iter().map(|row| row.iter().map(as_text).collect()).collect();
    cells::read(&rows, options)
}

/// Turns PettingZoo's cells, each a pair of flags for the mover and the opponent, into a `Board`.
fn from_planes(rows: &[&Vec<Value>]) -> Option<Value> {
    let cell = |pair: &Value| match pair.as_array()?.as_slice() {
        [own, opponent] => match (whole_number(own)?, whole_number(opponent)?) {
            (0, 0) => Some(-1),
            (1, 0) => Some(1),
            (0, 1) => Some(0),
            _ => None,
        },
        _ => None,
    };
    rows.iter().map(|row| row.iter().map(cell).collect::<Option<Value>>()).collect()
}
