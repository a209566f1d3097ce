//! Exact scores, of one position or of many.

use std::{
    fmt::Display,
    sync::{
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc::Sender,
    },
    time::Duration,
};

use fourline_bots::parallel;
use fourline_engine::{SolveError, Solver, Stop};
use fourline_formats::Reading;
use fourline_rules::{Position, Shape};
use numpy::{PyArray, PyArray2, ndarray::Array2};
use pyo3::{
    exceptions::{PyTypeError, PyValueError},
    prelude::*,
};

use crate::{
    arguments::{self, value_error},
    background, positions,
    solvers::{Settings, solve_error},
};

/// Most searches end within this time, which is not worth a thread of its own.
const FIRST_TRY: Duration = Duration::from_millis(10);
const FULL_COLUMN: i8 = i8::MIN;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Options {
    board: Option<String>,
    weak: bool,
    threads: Option<i64>,
    memory: Option<i64>,
}

#[pyfunction]
pub fn solve(position: &Bound<PyAny>, time: Option<f64>, options: Options) -> PyResult<i32> {
    ask(position, time, &options, score)
}

#[pyfunction]
pub fn scores(
    position: &Bound<PyAny>,
    time: Option<f64>,
    options: Options,
) -> PyResult<Vec<Option<i32>>> {
    ask(position, time, &options, column_scores)
}

fn ask<T: Send>(
    position: &Bound<PyAny>,
    time: Option<f64>,
    options: &Options,
    question: fn(&mut Solver, &Position, bool, &Stop) -> Result<T, SolveError>,
) -> PyResult<T> {
    let (py, limit) = (position.py(), Stop::after(arguments::time(time)?));
    let position = positions::unfinished(position, options.board.as_deref())?;
    let mut solver = Settings::new(options.threads, options.memory)?.solver();
    let mut ask = |stop: &Stop| question(&mut solver, &position, options.weak, stop);
    let answer = match py.detach(|| ask(&limit.within(FIRST_TRY))) {
        Err(SolveError::Stopped) if !limit.is_due() => background::run(py, |stop| {
            ask(&stop.within(limit.time_left().unwrap_or(Duration::MAX)))
        })?,
        answer => answer,
    };
    answer.map_err(solve_error)
}

fn score(
    solver: &mut Solver,
    position: &Position,
    weak: bool,
    stop: &Stop,
) -> Result<i32, SolveError> {
    if weak { solver.solve_weak(position, stop) } else { solver.solve(position, stop) }
}

fn column_scores(
    solver: &mut Solver,
    position: &Position,
    weak: bool,
    stop: &Stop,
) -> Result<Vec<Option<i32>>, SolveError> {
    let mut scores = vec![None; position.shape().width()];
    for (column, child) in position.children() {
        scores[column.index()] = Some(-score(solver, &child, weak, stop)?);
    }
    Ok(scores)
}

/// `progress` is called with the number that are done, several times a second.
#[pyfunction]
pub fn scores_many<'py>(
    positions: &Bound<'py, PyAny>,
    progress: Option<Py<PyAny>>,
    options: Options,
) -> PyResult<Bound<'py, PyArray2<i8>>> {
    let (py, settings) = (positions.py(), Settings::new(options.threads, options.memory)?);
    let board = arguments::board(options.board.as_deref())?;
    let positions = read_all(positions, board, settings.threads)?;
    let width = positions.first().map(Position::shape).or(board).unwrap_or_default().width();

    let done = &AtomicUsize::new(0);
    let solve_all = |stop: &Stop, _: &Sender<()>| {
        parallel::map(&positions, settings.threads, || {
            let mut solver = settings.with_one_thread().solver();
            move |position| {
                if stop.is_due() {
                    return Err(SolveError::Stopped);
                }
                column_scores(&mut solver, position, options.weak, stop).inspect(|_| {
                    done.fetch_add(1, Relaxed);
                })
            }
        })
    };
    let report = |py: Python| {
        progress.iter().try_for_each(|progress| progress.call1(py, (done.load(Relaxed),)).map(drop))
    };
    let rows = background::run_with_messages(py, solve_all, |py, _| report(py))?;
    report(py)?;

    let mut array = Array2::from_elem((rows.len(), width), FULL_COLUMN);
    for (scores, mut row) in rows.into_iter().zip(array.rows_mut()) {
        for (score, cell) in scores.map_err(solve_error)?.into_iter().zip(&mut row) {
            *cell = score.map_or(FULL_COLUMN, |score| score as i8);
        }
    }
    Ok(PyArray::from_owned_array(py, array))
}

/// Checks every position before any is solved, so that a bad one costs no work.
fn read_all(
    objects: &Bound<PyAny>,
    board: Option<Shape>,
    threads: usize,
) -> PyResult<Vec<Position>> {
    let py = objects.py();
    let at = |index: usize, cause: &dyn Display| format!("at index {index}: {cause}");
    let mut readings = Vec::<Reading>::new();
    for (index, object) in objects.try_iter()?.enumerate() {
        if index % 1024 == 0 {
            // Lets other threads run, and Ctrl-C be seen.
            py.detach(|| ());
            py.check_signals()?;
        }
        let reading = positions::read(&object?, board).map_err(|error| match error {
            _ if error.is_instance_of::<PyValueError>(py) => {
                value_error(at(index, error.value(py)))
            }
            _ if error.is_instance_of::<PyTypeError>(py) => {
                PyTypeError::new_err(at(index, error.value(py)))
            }
            _ => error,
        })?;
        let (own, first) = (reading.position().shape(), readings.first().map(Reading::position));
        if let Some(first) = first.map(Position::shape).filter(|&first| first != own) {
            let cause = format!("it is on the board {own}, but the first position is on {first}");
            return Err(value_error(at(index, &cause)));
        }
        readings.push(reading.unfinished().map_err(|cause| value_error(at(index, &cause)))?);
    }
    let checked = background::run(py, |stop| {
        parallel::map(readings, threads, || {
            |reading| (!stop.is_due()).then(|| positions::playable(reading))
        })
    })?;
    let checked = checked.into_iter().flatten().enumerate();
    checked
        .map(|(index, position)| position.map_err(|cause| value_error(at(index, &cause))))
        .collect()
}
