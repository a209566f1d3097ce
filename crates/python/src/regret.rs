//! What a move gives away, against the best one.

use fourline_engine::{SolveError, Stop};
use fourline_rules::{Column, Position, Shape};
use pyo3::prelude::*;

use crate::{
    arguments::{self, value_error},
    background,
    game::PyGame,
    solvers::{Settings, solve_error},
};

/// On larger boards, the proof for one early move can take hours.
const MOST_HOLES: usize = 42;

#[derive(Clone, Copy, Default, IntoPyObject)]
pub struct Regret {
    #[pyo3(item("regret"))]
    pub score: i32,
    /// With a win as 1, a draw as 0 and a loss as −1.
    #[pyo3(item("result_regret"))]
    pub result: i32,
}

impl Regret {
    /// A full column counts as the quickest loss, which is one to the opponent's next disc.
    pub fn of(position: &Position, column: Column, stop: &Stop) -> Result<Self, SolveError> {
        let mut solver = Settings::ONE_THREAD.solver();
        let empty = (position.shape().hole_count() - position.ply()) as i32;
        let played = match position.after(column) {
            Ok(child) => -solver.solve(&child, stop)?,
            Err(_) => -(empty / 2).max(1),
        };
        let best = solver.solve(position, stop)?;
        Ok(Self { score: best - played, result: best.signum() - played.signum() })
    }
}

#[pyfunction]
pub fn regret(py: Python, game: &Bound<PyGame>, column: i64) -> PyResult<Regret> {
    let position = *game.try_borrow()?.0.position();
    let column = arguments::column(position.shape(), column).map_err(value_error)?;
    background::run(py, |stop| Regret::of(&position, column, stop))?.map_err(solve_error)
}

/// Refuses a board that is too large for it.
#[pyfunction]
pub fn check_regret(board: &str) -> PyResult<()> {
    match board.parse::<Shape>().map_err(value_error)?.hole_count() {
        ..=MOST_HOLES => Ok(()),
        holes => Err(value_error(format!(
            "regret needs a proof for every move, so the board can have up to {MOST_HOLES} holes, \
             but {board} has {holes}"
        ))),
    }
}
