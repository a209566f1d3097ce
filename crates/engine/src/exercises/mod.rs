//! Proven positions that show which ideas a player has, on any board.
//!
//! A wrong column is proven to give away the result, so a perfect player passes every exercise
//! whichever of its best moves it picks. No position is lost already.

mod classify;
mod prover;
mod skill;

use std::collections::{HashMap, HashSet};

use fourline_rules::{Column, Game, Shape};
use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};

use self::classify::Case;
pub use self::skill::Skill;
use crate::{
    SolveError, Solver,
    bitboard::{
        bits::Bits,
        grid::{Discs, Grid},
    },
};

/// Some boards have no position for an idea, so the search for one ends after this much work.
/// Neither limit is a time, which gives every computer the same exercises.
const MOST_GAMES: usize = 2_000;
const MOST_NODES: u64 = 5_000_000;
/// With at most this many holes left, a proof is quick on every board.
const MOST_EMPTY_HOLES: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub skill: Skill,
    pub game: Game,
    pub right_columns: Vec<Column>,
}

/// In the order of the skills and, within one, of the number of discs.
pub fn generate(shape: Shape, seed: u64) -> Result<Vec<Exercise>, SolveError> {
    let (mut rng, mut solver) = (StdRng::seed_from_u64(seed), Solver::new().with_memory(16));
    let grid = Grid::new(shape);
    let mut wanted: HashMap<Case, usize> = Case::quotas().collect();
    let (mut exercises, mut seen) = (Vec::new(), HashSet::new());
    for _ in 0..MOST_GAMES {
        // Positions from one game are much alike, so it gives each skill at most one.
        let mut skills_served = HashSet::new();
        for game in candidates(shape, &grid, &mut rng) {
            let position = game.position();
            // With three in a row, games never get late, but their proofs are short.
            let is_late = shape.hole_count() - position.ply() <= MOST_EMPTY_HOLES;
            let may_search =
                (is_late || shape.connect() == 3) && solver.progress().nodes() < MOST_NODES;
            let is_wanted = |case: Case| {
                let is_possible = may_search || case.skill == Skill::LegalMove;
                is_possible && wanted.contains_key(&case) && !skills_served.contains(&case.skill)
            };
            let found = match classify::classify(&mut solver, &grid, position, is_wanted) {
                Err(SolveError::Stopped) => None,
                found => found?,
            };
            if let Some((case, right_columns)) = found.filter(|_| seen.insert(*position)) {
                wanted.entry(case).and_modify(|count| *count -= 1);
                wanted.retain(|_, count| *count > 0);
                skills_served.insert(case.skill);
                exercises.push(Exercise { skill: case.skill, game, right_columns });
            }
        }
        if wanted.is_empty() {
            break;
        }
    }
    exercises.sort_by_key(|exercise| (exercise.skill, exercise.game.position().ply()));
    Ok(exercises)
}

/// The unfinished positions of a random game in which neither side attacks, so that even a large
/// board fills up. Beside them are those after a move that allows a win.
fn candidates(shape: Shape, grid: &Grid<u128>, rng: &mut StdRng) -> Vec<Game> {
    let (mut game, mut candidates) = (Game::new(shape), Vec::new());
    while game.position().outcome().is_none() {
        candidates.push(game.clone());
        let discs = Discs::of(game.position());
        let safe = grid.safe_moves(discs);
        if let Some(cell) = (grid.playable(discs) & !safe).cells().choose(rng) {
            let mut careless = game.clone();
            careless.play(grid.column_of(cell)).expect("it is playable");
            candidates.push(careless);
        }
        let leaves_a_defence = |cell: &u128| grid.safe_moves(discs.after(*cell)).any();
        let Some(cell) = safe.cells().filter(leaves_a_defence).choose(rng) else { break };
        game.play(grid.column_of(cell)).expect("it is playable");
    }
    candidates
}
