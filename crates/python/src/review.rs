//! A game's review, as dicts for Python's dataclasses.

use std::time::Duration;

use fourline_engine::ReviewedMove;
use fourline_formats::Reading;
use fourline_rules::{Colour, Column, Shape};
use pyo3::prelude::*;

use crate::{
    arguments::{self, colour_name, value_error},
    background, positions,
    solvers::{Settings, solve_error},
};

/// Off 7×6, as for `fourline review`.
const USUAL_TIME: Duration = Duration::from_secs(10);

#[derive(IntoPyObject)]
pub struct Review {
    moves: Vec<Move>,
    turning_point: Option<usize>,
    summary: String,
    accuracy: [(&'static str, Option<f64>); 2],
    key_moves: Vec<KeyMove>,
}

#[derive(IntoPyObject)]
struct KeyMove {
    index: usize,
    idea: Option<String>,
    line: Vec<usize>,
    better_line: Vec<usize>,
    comment: String,
}

#[derive(IntoPyObject)]
struct Move {
    colour: &'static str,
    column: usize,
    score: Option<i32>,
    best_score: Option<i32>,
    best_columns: Vec<usize>,
    verdict: String,
    comment: String,
    explanation: Option<String>,
    estimate: Option<f64>,
    best_estimate: Option<f64>,
    estimated_best_column: Option<usize>,
    warning: Option<String>,
}

#[pyfunction]
pub fn review(game: &Bound<PyAny>, board: Option<&str>, time: Option<f64>) -> PyResult<Review> {
    let py = game.py();
    let Reading::Moves(game) = positions::read_with_columns(game, arguments::board(board)?)? else {
        return Err(value_error(
            "a board does not show the order of its moves, so there is no game to judge: give the \
             moves, or score the position's columns with fourline.scores",
        ));
    };
    let needs_limit = time.is_none() && game.position().shape() != Shape::STANDARD;
    let time = if needs_limit { USUAL_TIME } else { arguments::time(time)? };
    let mut solver = Settings::new(None, None)?.solver();
    let review = background::run(py, |stop| solver.review(&game, &stop.within(time), |_| {}))?;
    let review = review.map_err(solve_error)?;
    Ok(Review {
        key_moves: review.key_moves().into_iter().map(KeyMove::new).collect(),
        moves: review.moves.iter().map(Move::new).collect(),
        turning_point: review.turning_point(),
        summary: review.summary(),
        accuracy: Colour::BOTH.map(|colour| (colour_name(colour), review.accuracy(colour))),
    })
}

impl Move {
    fn new(played: &ReviewedMove) -> Self {
        Self {
            colour: colour_name(played.position.turn()),
            column: played.column.index(),
            score: played.score,
            best_score: played.best_score,
            best_columns: indexes(&played.best_columns),
            verdict: played.verdict.to_string(),
            comment: played.comment(),
            explanation: played.explanation.as_ref().map(ToString::to_string),
            estimate: played.estimate.map(|each| f64::from(each.percent) / 100.0),
            best_estimate: played.estimate.map(|each| f64::from(each.best_percent) / 100.0),
            estimated_best_column: played.estimate.map(|each| each.best_column.index()),
            warning: played.warning().map(|warning| warning.to_string()),
        }
    }
}

impl KeyMove {
    fn new(played: &ReviewedMove) -> Self {
        Self {
            index: played.position.ply(),
            idea: played.explanation.as_ref().map(|found| found.idea.to_string()),
            line: indexes(&played.line),
            better_line: indexes(&played.better_line),
            comment: played.lesson(),
        }
    }
}

fn indexes(columns: &[Column]) -> Vec<usize> {
    columns.iter().map(|column| column.index()).collect()
}
