//! A row of the UCI Connect-4 data set: `x`, `o` or `b` for each hole of 7×6, column by column from
//! the bottom left, and then perhaps a result.

use fourline_rules::{Position, Shape};

use crate::{Error, Options, cells};

/// Reads `words` as such a row, if more of them are its symbols than a grid's row could have.
pub fn read(words: &[String], options: &Options) -> Option<Result<Position, Error>> {
    let board = Shape::STANDARD;
    let symbol = |word: &String| match word.as_str() {
        "b" | "B" => Some("."),
        "x" | "X" => Some("X"),
        "o" | "O" => Some("O"),
        _ => None,
    };
    if words.iter().filter_map(symbol).count() < board.hole_count() / 2 {
        return None;
    }
    let symbols: Vec<_> = words.iter().map_while(symbol).collect();
    if symbols.len() != board.hole_count() {
        return Some(Err(Error::UciCells(symbols.len())));
    }
    let row = |level| {
        symbols.chunks(board.height()).map(|column| column[level]).map(String::from).collect()
    };
    let rows: Vec<_> = (0..board.height()).rev().map(row).collect();
    Some(cells::read(&rows, options))
}
