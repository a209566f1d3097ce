//! The built-in players.

use fourline_bots::Strength;
use fourline_engine::Stop;
use fourline_rules::{Column, Position};
use pyo3::prelude::*;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use crate::{
    arguments::{self, value_error},
    positions,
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

/// A move in an unfinished game. The AI is new, so that the move depends on nothing but `random`.
pub fn choose(strength: Strength, position: &Position, random: &mut Random, stop: &Stop) -> Column {
    let column = match strength.ai(random.next_u64()) {
        Some(mut ai) => ai.choose(position, stop),
        None => position.legal_columns().choose(random),
    };
    column.expect("the game is not over")
}

/// No level thinks for much more than a second, so this need not look for Ctrl-C.
#[pyfunction]
pub fn best_move(
    position: &Bound<PyAny>,
    level: &str,
    board: Option<&str>,
    time: Option<f64>,
    seed: Option<i128>,
) -> PyResult<usize> {
    let (py, strength, stop) = (position.py(), named(level)?, Stop::after(arguments::time(time)?));
    let position = positions::unfinished(position, board)?;
    let mut random = Random::seed_from_u64(arguments::seed(seed)?);
    Ok(py.detach(|| choose(strength, &position, &mut random, &stop).index()))
}
