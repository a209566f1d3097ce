//! Kaggle ConnectX: an observation, and an episode's replay.

use std::slice;

use fourline_rules::{Colour, Game, Position, Shape};
use serde_json::Value;

use crate::{
    Error, FieldType, Options, array,
    value::{as_text, count_field, field, whole_number},
};

/// `{"board", "mark"}`. The keys of `configuration` may all be missing.
pub fn observation(
    seen: &Value,
    configuration: &Value,
    options: &Options,
) -> Result<Position, Error> {
    let cells = cells(seen)?.ok_or(Error::NoBoard)?;
    let usual = match seen["board"][0].as_array() {
        Some(row) => {
            let (width, height) = (row.len(), cells.len() / row.len().max(1));
            Shape::new(width, height, options.connect(width, height))?
        }
        None => array::shape_for(cells.len(), options),
    };
    let position = array::unfold(&cells, shape(configuration, usual, options)?)?;
    let Some(mark) = field(seen, "mark", FieldType::WholeNumber, whole_number)? else {
        return Ok(position);
    };
    let count = |mark: &str| cells.iter().filter(|cell| *cell == mark).count();
    let has_one_started = count("1") >= count("2");
    let mover = if has_one_started == (position.turn() == Colour::Red) { 1 } else { 2 };
    if mark != mover && position.outcome().is_none() {
        return Err(Error::WrongMark(mark));
    }
    Ok(position)
}

/// The moves of an episode. They come from its boards, since an action may have been refused.
pub fn episode(steps: &[Value], configuration: &Value, options: &Options) -> Result<Game, Error> {
    let board =
        |step: usize| cells(&steps[step][0]["observation"])?.ok_or(Error::EpisodeStep(step));
    if steps.is_empty() {
        return Err(Error::NoPosition);
    }
    let shape = shape(configuration, array::shape_for(board(0)?.len(), options), options)?;
    let mut game = Game::new(shape);
    let mut expected = vec!["0".to_owned(); shape.hole_count()];
    for step in 0..steps.len() {
        let cells = board(step)?;
        if cells.len() != expected.len() {
            return Err(Error::CellCount { cells: cells.len(), board: shape });
        }
        if let Some(changed) = (0..cells.len()).find(|&index| cells[index] != expected[index]) {
            let mark = if game.position().turn() == Colour::Red { "1" } else { "2" };
            let column = shape.columns().nth(changed % shape.width()).expect("it is on the board");
            let cell = game.play(column).map_err(|_| Error::EpisodeStep(step))?;
            expected[(shape.height() - cell.row()) * shape.width() + column.index()] = mark.into();
        }
        if cells != expected {
            return Err(Error::EpisodeStep(step));
        }
    }
    Ok(game)
}

fn cells(observation: &Value) -> Result<Option<Vec<String>>, Error> {
    let board = field(observation, "board", FieldType::List, Value::as_array)?;
    // An agent may have folded the cells into rows.
    let unfolded = |item| Value::as_array(item).map_or(slice::from_ref(item), Vec::as_slice);
    Ok(board.map(|items| items.iter().flat_map(unfolded).map(as_text).collect()))
}

fn shape(configuration: &Value, usual: Shape, options: &Options) -> Result<Shape, Error> {
    options.check(Shape::new(
        count_field(configuration, "columns")?.unwrap_or(usual.width()),
        count_field(configuration, "rows")?.unwrap_or(usual.height()),
        count_field(configuration, "inarow")?.unwrap_or(usual.connect()),
    )?)
}
