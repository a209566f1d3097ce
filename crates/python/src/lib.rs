//! `fourline._native`, on which the Python package in `python/fourline` is built. That package has
//! the public functions with their defaults and docstrings, and `_native.pyi` has these signatures.

mod arguments;
mod arrays;
mod background;
mod drawing;
mod episode;
mod episodes;
mod game;
mod levels;
mod matches;
mod positions;
mod regret;
mod review;
mod sampling;
mod solvers;
mod solving;

#[pyo3::pymodule]
mod _native {
    use std::{ffi::OsString, process::ExitCode};

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        episodes::Episodes,
        game::PyGame,
        levels::{best_move, check_level},
        matches::play_match,
        regret::{check_regret, regret},
        review::review,
        sampling::sample,
        solving::{scores, scores_many, solve},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the `fourline` command, and gives its exit code.
    #[pyfunction]
    fn run_command(py: Python, arguments: Vec<OsString>) -> u8 {
        py.detach(|| u8::from(fourline::run(arguments) != ExitCode::SUCCESS))
    }
}
