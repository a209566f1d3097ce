//! Checks on the simple arguments, with errors that name them.

use std::{
    fmt::Display, num::NonZero, ops::RangeInclusive, sync::LazyLock, thread, time::Duration,
};

use fourline_rules::{Colour, Column, Position, Shape};
use pyo3::{
    exceptions::{PyOSError, PyValueError},
    prelude::*,
};
use rand::{TryRng, rngs::SysRng};

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn board(name: Option<&str>) -> PyResult<Option<Shape>> {
    name.map(str::parse).transpose().map_err(value_error)
}

pub fn within(name: &str, number: i64, range: RangeInclusive<usize>) -> PyResult<usize> {
    let (least, most) = (range.start(), range.end());
    let valid = usize::try_from(number).ok().filter(|number| range.contains(number));
    valid.ok_or_else(|| value_error(format!("{name} must be from {least} to {most}, not {number}")))
}

/// One for each core, unless it is given.
pub fn threads(number: Option<i64>) -> PyResult<usize> {
    number.map_or_else(|| Ok(cores()), |number| within("threads", number, 1..=1024))
}

/// Counted once, since that reads several files on Linux.
pub fn cores() -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));
    *CORES
}

/// No limit, unless it is given.
pub fn time(seconds: Option<f64>) -> PyResult<Duration> {
    match seconds {
        None => Ok(Duration::MAX),
        Some(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        Some(seconds) => {
            Err(value_error(format!("time must be more than 0 seconds, not {seconds}")))
        }
    }
}

/// A random one, unless it is given. It comes from the system, since forked processes would share
/// the state of a generator.
pub fn seed(number: Option<i128>) -> PyResult<u64> {
    let Some(number) = number else {
        return SysRng.try_next_u64().map_err(|error| PyOSError::new_err(error.to_string()));
    };
    let fault = |_| value_error(format!("seed must be from 0 to 2**64 - 1, not {number}"));
    number.try_into().map_err(fault)
}

pub fn colour_name(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "red",
        Colour::Yellow => "yellow",
    }
}

pub fn colour(name: &str) -> PyResult<Colour> {
    let is_named = |colour: &Colour| colour_name(*colour).eq_ignore_ascii_case(name);
    let fault = || value_error(format!("{name:?} is not a colour: choose red or yellow"));
    Colour::BOTH.into_iter().find(is_named).ok_or_else(fault)
}

/// A column counted from 0, which may be full. An error counts from 0 too.
pub fn column(shape: Shape, index: i64) -> Result<Column, String> {
    let found = usize::try_from(index).ok().and_then(|index| shape.columns().nth(index));
    let last = shape.width() - 1;
    found.ok_or_else(|| format!("there is no column {index}: the columns are 0 to {last}"))
}

/// The same, if it can be played.
pub fn legal_column(position: &Position, index: i64) -> Result<Column, String> {
    let column = column(position.shape(), index)?;
    match position.landing(column) {
        Ok(_) => Ok(column),
        Err(error) if position.outcome().is_some() => Err(error.to_string()),
        Err(_) => Err(format!("column {index} is full")),
    }
}
