//! The `Board` of a gamestate: rows top first, seen by the side to move.

use std::fmt;

use fourline_rules::{Cell, Colour, Position, SetupError, Shape, ShapeError};
use serde_json::Value;

use super::{excerpt, whole_number};

const MISSING: i64 = -2;
const OPPONENT: i64 = 0;
const OWN: i64 = 1;

/// A cell as a bot's code indexes it.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    row: usize,
    column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board[{}][{}]", self.row, self.column)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("\"Board\" must be a list of rows, not {0}")]
    NotRows(String),
    #[error("Board[{row}] must be a list of cells, not {found}")]
    NotARow { row: usize, found: String },
    #[error("the rows are ragged: Board[{row}] has {length} cells, but Board[0] has {width}")]
    Ragged { row: usize, length: usize, width: usize },
    #[error(transparent)]
    Shape(#[from] ShapeError),
    #[error(
        "unknown cell value {found} at {place}: use -2 (no hole), -1 (empty), 1 (yours) or 0 (the \
         opponent's)"
    )]
    UnknownCell { place: Place, found: String },
    #[error("the disc at {0} floats above an empty hole (rows go top first)")]
    Floating(Place),
    #[error(
        "impossible disc counts: you (1) have {own} and the opponent (0) has {opponent}, but on \
         your turn the opponent has as many or one more"
    )]
    Counts { own: usize, opponent: usize },
    #[error("the game is already won, by the line through {0}")]
    Won(Place),
    #[error("the board is full, so the game is already over")]
    Full,
    #[error(transparent)]
    Setup(SetupError),
}

pub fn parse(board: &Value, connect: usize) -> Result<Position, Error> {
    let rows = rows(board)?;
    let grid = Shape::new(rows.first().map_or(0, |row| row.len()), rows.len(), connect)?;
    let place = |cell: Cell| Place { row: rows.len() - cell.row(), column: cell.column().index() };
    let marks = grid.cells().map(|cell| {
        let place = place(cell);
        let value = &rows[place.row][place.column];
        let mark = whole_number(value).filter(|mark| (MISSING..=OWN).contains(mark));
        mark.map(|mark| (cell, mark))
            .ok_or_else(|| Error::UnknownCell { place, found: excerpt(value) })
    });
    let marks = marks.collect::<Result<Vec<_>, _>>()?;
    let cells =
        |wanted| marks.iter().filter(move |(_, mark)| *mark == wanted).map(|(cell, _)| *cell);

    let (own, opponent) = (cells(OWN).count(), cells(OPPONENT).count());
    let mover = if own == opponent { Colour::Red } else { Colour::Yellow };
    let discs =
        cells(OWN).map(|cell| (cell, mover)).chain(cells(OPPONENT).map(|cell| (cell, !mover)));
    let position =
        Position::from_discs(grid.without(cells(MISSING))?, discs).map_err(
            |error| match error {
                SetupError::Floating(cell) => Error::Floating(place(cell)),
                SetupError::Counts { .. } => Error::Counts { own, opponent },
                SetupError::PlayedOn(cell) => Error::Won(place(cell)),
                other => Error::Setup(other),
            },
        )?;

    match (position.winning_cells().next(), position.outcome()) {
        (Some(cell), _) => Err(Error::Won(place(cell))),
        (None, Some(_)) => Err(Error::Full),
        (None, None) => Ok(position),
    }
}

fn rows(board: &Value) -> Result<Vec<&[Value]>, Error> {
    let list = board.as_array().ok_or_else(|| Error::NotRows(excerpt(board)))?;
    let mut rows = Vec::<&[Value]>::new();
    for (row, value) in list.iter().enumerate() {
        let cells =
            value.as_array().ok_or_else(|| Error::NotARow { row, found: excerpt(value) })?;
        if let Some(first) = rows.first().filter(|first| first.len() != cells.len()) {
            return Err(Error::Ragged { row, length: cells.len(), width: first.len() });
        }
        rows.push(cells);
    }
    Ok(rows)
}
