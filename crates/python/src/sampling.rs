//! Distinct unfinished positions from seeded games.

use std::collections::HashSet;

use fourline_bots::Strength;
use fourline_engine::Stop;
use fourline_rules::{Game, Position, Shape};
use pyo3::prelude::*;
use rand::{RngExt, SeedableRng};

use crate::{
    arguments::{self, value_error},
    background,
    game::PyGame,
    levels::{self, Random},
};

const MOST_POSITIONS: usize = 100_000_000;
/// A number of discs is given up after this many games in a row that repeat a position.
const MOST_REPEATS: usize = 2_000;
/// It is also given up if this many games end sooner, before any has reached it.
const MOST_EARLY_ENDS: usize = 20_000;

struct Sampler {
    shape: Shape,
    strength: Strength,
    /// The chance that a move is random instead of the level's.
    noise: f64,
    random: Random,
    seen: HashSet<Position>,
    /// The numbers of discs that a game has reached.
    reached: HashSet<usize>,
}

#[pyfunction]
pub fn sample(
    py: Python,
    count: i64,
    discs: Option<(i64, i64)>,
    board: &str,
    level: &str,
    noise: f64,
    seed: Option<i128>,
) -> PyResult<Vec<PyGame>> {
    let count = arguments::within("count", count, 0..=MOST_POSITIONS)?;
    let shape: Shape = board.parse().map_err(value_error)?;
    let holes = shape.hole_count();
    let (fewest, most) = discs.unwrap_or((holes as i64 / 5, holes as i64 * 5 / 7));
    let fewest = arguments::within("discs", fewest, 0..=holes - 1)?;
    let most = arguments::within("the upper end of discs", most, fewest..=holes - 1)?;
    if !(0.0..=1.0).contains(&noise) {
        return Err(value_error(format!("noise must be from 0 to 1, not {noise}")));
    }
    let random = Random::seed_from_u64(arguments::seed(seed)?);
    let (seen, reached) = Default::default();
    let mut sampler =
        Sampler { shape, strength: levels::named(level)?, noise, random, seen, reached };
    let games =
        background::run(py, |stop| sampler.distinct(count, (fewest..=most).collect(), stop))?;
    if games.len() < count {
        return Err(value_error(format!(
            "{level} play reached only {} distinct positions of {fewest} to {most} discs on \
             {shape}: ask for fewer, or for a wider range of discs",
            games.len()
        )));
    }
    Ok(games)
}

impl Sampler {
    /// Each is as likely to have any of the `lengths` that still give new positions.
    fn distinct(&mut self, count: usize, mut lengths: Vec<usize>, stop: &Stop) -> Vec<PyGame> {
        let mut games = Vec::new();
        while games.len() < count && !lengths.is_empty() && !stop.is_due() {
            let at = self.random.random_range(0..lengths.len());
            match self.unseen(lengths[at], stop) {
                Some(game) => games.push(PyGame(game)),
                None => drop(lengths.remove(at)),
            }
        }
        games
    }

    /// `None` if play finds no more positions of this length.
    fn unseen(&mut self, length: usize, stop: &Stop) -> Option<Game> {
        let (mut repeats, mut early_ends) = (0, 0);
        while repeats < MOST_REPEATS && early_ends < MOST_EARLY_ENDS && !stop.is_due() {
            match self.play(length, stop) {
                Some(game) if self.seen.insert(*game.position()) => {
                    self.reached.insert(length);
                    return Some(game);
                }
                Some(_) => repeats += 1,
                None if self.reached.contains(&length) => {}
                None => early_ends += 1,
            }
        }
        None
    }

    /// `None` if the game does not outlast so many moves.
    fn play(&mut self, length: usize, stop: &Stop) -> Option<Game> {
        let mut game = Game::new(self.shape);
        for _ in 0..length {
            let is_noise = self.random.random_bool(self.noise);
            let strength = if is_noise { Strength::Random } else { self.strength };
            let column = levels::choose(strength, game.position(), &mut self.random, stop);
            game.play(column).expect("it is legal");
            if game.position().outcome().is_some() || stop.is_due() {
                return None;
            }
        }
        Some(game)
    }
}
