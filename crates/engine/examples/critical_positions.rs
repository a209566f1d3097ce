//! Finds critical positions: those from `hard`'s games, of 6 to 19 discs, in which at most half the
//! columns keep the result. Each line is the moves, then the columns that keep it.
//!
//! A position is left out if it has a win or a block to play at once, or if it is not solved in time.

use std::{collections::HashSet, error::Error, time::Duration};

use fourline_engine::{Ai, Level, SolveError, Solver, Stop};
use fourline_rules::{Column, Game, Position, Shape};
use rand::{RngExt, SeedableRng, rngs::StdRng};

const USAGE: &str = "usage: critical_positions BOARD SEED COUNT SECONDS_FOR_EACH";

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let [shape, seed, count, seconds] = &args[..] else { return Err(USAGE.into()) };
    let (shape, time): (Shape, _) = (shape.parse()?, Duration::from_secs(seconds.parse()?));
    let mut rng = StdRng::seed_from_u64(seed.parse()?);
    let mut solver = Solver::new().with_memory(2048).without_book();
    let (mut seen, mut found, mut unsolved) = (HashSet::new(), 0, 0);
    while found < count.parse::<usize>()? {
        let (mut game, mut hard) = (Game::new(shape), Ai::seeded(Level::Hard, rng.random()));
        for _ in 0..rng.random_range(6..=19) {
            let Some(column) = hard.choose(game.position(), &Stop::never()) else { break };
            game.play(column)?;
        }
        let position = game.position();
        if !is_quiet(position) || !seen.insert(*position) {
            continue;
        }
        match sound_columns(&mut solver, position, &Stop::after(time)) {
            Ok(sound) if 2 * sound.len() <= position.legal_columns().count() => {
                let sound: Vec<_> = sound.iter().map(Column::to_string).collect();
                println!("{game} {}", sound.join(","));
                found += 1;
            }
            Ok(_) => {}
            Err(_) => unsolved += 1,
        }
    }
    eprintln!("{} positions tried, of which {unsolved} were not solved in time", seen.len());
    Ok(())
}

/// Whether nobody can win at once, and more than one move keeps it so.
fn is_quiet(position: &Position) -> bool {
    let can_end =
        |position: &Position| position.children().any(|(_, next)| next.outcome().is_some());
    !can_end(position) && position.children().filter(|(_, child)| !can_end(child)).count() > 1
}

fn sound_columns(
    solver: &mut Solver,
    position: &Position,
    stop: &Stop,
) -> Result<Vec<Column>, SolveError> {
    let result = solver.solve_weak(position, stop)?;
    let mut sound = Vec::new();
    for (column, child) in position.children() {
        if result == -1 || solver.solve_weak(&child, stop)? == -result {
            sound.push(column);
        }
    }
    Ok(sound)
}
