//! The `Board` of a gamestate: rows top first, seen by the side to move.

use fourline_rules::{Cell, Colour, Position, SetupError, Shape};
use serde_json::Value;

use super::Discs;
use crate::{
    Error,
    GamestateError::{self, Counts, Floating, NotARow, NotRows, Ragged, UnknownCell, Won},
    Place,
    value::{shown, whole_number},
};

const MISSING: i64 = -2;

pub fn parse(board: &Value, connect: usize, discs: Discs) -> Result<Position, Error> {
    let own_mark = i64::from(discs == Discs::OwnIsOne);
    let opponent_mark = 1 - own_mark;
    let rows = rows(board)?;
    let grid = Shape::new(rows.first().map_or(0, |row| row.len()), rows.len(), connect)?;
    let place = |cell: Cell| Place { row: rows.len() - cell.row(), column: cell.column().index() };
    let marks = grid.cells().map(|cell| {
        let place = place(cell);
        let value = &rows[place.row][place.column];
        let mark = whole_number(value).filter(|mark| (MISSING..=1).contains(mark));
        mark.map(|mark| (cell, mark)).ok_or_else(|| UnknownCell { place, found: shown(value) })
    });
    let marks = marks.collect::<Result<Vec<_>, _>>()?;
    let cells =
        |wanted| marks.iter().filter(move |(_, mark)| *mark == wanted).map(|(cell, _)| *cell);

    let (own, opponent) = (cells(own_mark).count(), cells(opponent_mark).count());
    let mover = if own == opponent { Colour::Red } else { Colour::Yellow };
    let discs = cells(own_mark)
        .map(|cell| (cell, mover))
        .chain(cells(opponent_mark).map(|cell| (cell, !mover)));
    let position =
        Position::from_discs(grid.without(cells(MISSING))?, discs).map_err(
            |error| match error {
                SetupError::Floating(cell) => Floating(place(cell)),
                SetupError::Counts { .. } => Counts { own_mark, own, opponent },
                SetupError::PlayedOn(cell) => Won(place(cell)),
                other => unreachable!("each hole was listed once: {other}"),
            },
        )?;

    match (position.winning_cells().next(), position.outcome()) {
        (Some(cell), _) => Err(Won(place(cell)).into()),
        (None, Some(_)) => Err(Error::Full),
        (None, None) => Ok(position),
    }
}

fn rows(board: &Value) -> Result<Vec<&[Value]>, GamestateError> {
    let list = board.as_array().ok_or_else(|| NotRows(shown(board)))?;
    let mut rows = Vec::<&[Value]>::new();
    for (row, value) in list.iter().enumerate() {
        let cells = value.as_array().ok_or_else(|| NotARow { row, found: shown(value) })?;
        if let Some(first) = rows.first().filter(|first| first.len() != cells.len()) {
            return Err(Ragged { row, length: cells.len(), width: first.len() });
        }
        rows.push(cells);
    }
    Ok(rows)
}
