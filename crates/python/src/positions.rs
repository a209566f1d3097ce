//! A position argument: a `Game`, a string, an array or a gamestate.

use fourline_formats::{Error, Options, Reading};
use fourline_rules::{Game, Position, Shape};
use numpy::PyUntypedArrayMethods;
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{PyDict, PyMapping, PyString},
};

use crate::{
    arguments::{self, value_error},
    arrays,
    game::PyGame,
};

/// A position in which there is a move to make.
pub fn unfinished(object: &Bound<PyAny>, board: Option<&str>) -> PyResult<Position> {
    playable(read(object, arguments::board(board)?)?).map_err(value_error)
}

/// Refuses a finished game, and discs that no game reaches: their colours are probably swapped.
pub fn playable(reading: Reading) -> Result<Position, Error> {
    Ok(*reading.unfinished()?.into_game()?.position())
}

pub fn read(object: &Bound<PyAny>, board: Option<Shape>) -> PyResult<Reading> {
    if let Ok(game) = object.cast::<PyGame>() {
        let game = game.try_borrow()?.0.clone();
        let found = game.position().shape();
        match board.filter(|&required| required != found) {
            Some(required) => Err(value_error(Error::OtherBoard { found, required })),
            None => Ok(Reading::Moves(game)),
        }
    } else if let Ok(text) = object.cast::<PyString>() {
        read_text(&text.to_cow()?, board)
    } else if let Ok(mapping) = object.cast::<PyMapping>() {
        read_mapping(mapping, board)
    } else if object.len().is_ok() {
        arrays::read(&arrays::numbers(object)?, board).map(Reading::from)
    } else {
        let advice = match object.extract::<f64>() {
            Ok(_) => {
                ". To keep moves as text in pandas, read them with dtype=str, keep_default_na=False"
            }
            Err(_) => "",
        };
        Err(PyTypeError::new_err(format!(
            "a position is a Game, a string such as \"4453\", an array or a gamestate, not {}{advice}",
            object.get_type().name()?
        )))
    }
}

/// As [`read`], but a flat list is a game's columns, unless it can only be a board's cells.
pub fn read_with_columns(object: &Bound<PyAny>, board: Option<Shape>) -> PyResult<Reading> {
    let flat = arrays::numbers(object).ok().filter(|array| array.ndim() == 1);
    let Some(Ok(indexes)) = flat.map(|array| array.extract::<Vec<i64>>()) else {
        return read(object, board);
    };
    let shape = board.unwrap_or_default();
    // No board is three columns wide.
    let is_cells = indexes.len() >= shape.hole_count() && indexes.iter().all(|&cell| cell <= 2);
    if is_cells {
        return read(object, board);
    }
    let mut game = Game::new(shape);
    for (at, index) in indexes.into_iter().enumerate() {
        let column = arguments::legal_column(game.position(), index);
        let column = column.map_err(|cause| value_error(format!("at index {at}: {cause}")))?;
        game.play(column).expect("it is legal");
    }
    Ok(Reading::Moves(game))
}

fn read_text(text: &str, board: Option<Shape>) -> PyResult<Reading> {
    fourline_formats::read(text, &Options { board, ..Options::default() }).map_err(|error| {
        match error {
            Error::ColumnZero => value_error(
                "there is no column 0 in a string of moves, which counts from 1. For columns that \
                 count from 0, pass a list to Game, as in Game([3, 3, 4, 2])",
            ),
            other => value_error(other),
        }
    })
}

/// An environment's observation, or anything that the commands read as JSON.
fn read_mapping(mapping: &Bound<PyMapping>, board: Option<Shape>) -> PyResult<Reading> {
    let py = mapping.py();
    let planes = mapping.get_item("observation").and_then(|seen| arrays::numbers(&seen));
    if let Ok(planes) = planes {
        let position = arrays::read(&planes, board)?;
        // With as many discs on each side, only the mask shows whose observation it is.
        if let Ok(mask) = mapping.get_item("action_mask")
            && position.outcome().is_none()
            && !arrays::numbers(&mask)?.call_method0("any")?.is_truthy()?
        {
            return Err(value_error(
                "the action_mask is all 0, so the observation is not that of the side to move",
            ));
        }
        return Ok(position.into());
    }
    let (plain, options) = (PyDict::new(py), PyDict::new(py));
    plain.update(mapping)?;
    // numpy's arrays and numbers are no JSON until they are converted.
    options
        .set_item("default", py.import("operator")?.call_method1("methodcaller", ("tolist",))?)?;
    let json = py.import("json")?.call_method("dumps", (plain,), Some(&options));
    let json = json.map_err(|cause| value_error(format!("the dict is not plain data: {cause}")))?;
    read_text(&json.extract::<String>()?, board)
}
