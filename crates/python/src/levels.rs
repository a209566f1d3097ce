//! The built-in players.

use fourline_bots::Strength;
use fourline_engine::{Level, Stop};
use fourline_rules::{Column, Position};
use pyo3::prelude::*;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use crate::{
    arguments::{self, value_error},
    background, positions,
};

/// It is quick to seed, and rand keeps its numbers the same in every version.
pub type Random = Xoshiro256PlusPlus;

pub fn named(name: &str) -> PyResult<Strength> {
    Strength::named(name).map_err(value_error)?.ok_or_else(|| {
        let choices = "random, easy, normal, hard, master or depth:N";
        value_error(format!("{name:?} is not a level: choose {choices}"))
    })
}

#[pyfunction]
pub fn check_level(name: &str) -> PyResult<()> {
    named(name).map(drop)
}

/// Whether a move takes microseconds, which is not worth a thread.
pub fn is_quick(strength: Strength) -> bool {
    matches!(strength, Strength::Random | Strength::Level(Level::Easy | Level::Normal))
}

/// A move in an unfinished game. The AI is new, so that the move depends on nothing but `random`.
pub fn choose(strength: Strength, position: &Position, random: &mut Random, stop: &Stop) -> Column {
    let column = match strength.ai(random.next_u64()) {
        Some(mut ai) => ai.choose(position, stop),
        None => position.legal_columns().choose(random),
    };
    column.expect("the game is not over")
}

#[pyfunction]
pub fn best_move(
    position: &Bound<PyAny>,
    level: &str,
    board: Option<&str>,
    time: Option<f64>,
    seed: Option<i128>,
) -> PyResult<usize> {
    let (py, strength, time) = (position.py(), named(level)?, arguments::time(time)?);
    let position = positions::unfinished(position, board)?;
    let mut random = Random::seed_from_u64(arguments::seed(seed)?);
    let mut think =
        |stop: &Stop| choose(strength, &position, &mut random, &stop.within(time)).index();
    if is_quick(strength) { Ok(think(&Stop::never())) } else { background::run(py, think) }
}
