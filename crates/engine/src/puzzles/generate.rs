//! Finds puzzles in games between the AI levels.

use std::collections::{HashMap, HashSet};

use fourline_rules::{Game, Shape};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::{Goal, LONGEST, Puzzle};
use crate::{Ai, Level, SolveError, Solver, Stop, book::key_of, tactics::playable_threats};

/// Each length of win, and the defences.
const GOALS: usize = LONGEST;
/// Earlier positions are too bare to make good puzzles.
const FIRST_PLY: usize = 8;

/// The same seed gives the same puzzles: equally many of each goal, at most one from a game, and no
/// position twice, even mirrored. `found` says whether to go on.
pub fn generate(
    count: usize,
    seed: u64,
    mut found: impl FnMut(Puzzle) -> bool,
) -> Result<(), SolveError> {
    let (mut rng, mut solver) = (StdRng::seed_from_u64(seed), Solver::new());
    let (mut seen, mut counts) = (HashSet::new(), HashMap::<Goal, usize>::new());
    while seen.len() < count {
        let mut candidates = candidates(&mut solver, plausible_game(&mut rng))?;
        candidates.retain(|puzzle| !seen.contains(&key_of(puzzle.game.position())));
        let have = |puzzle: &Puzzle| counts.get(&puzzle.goal).copied().unwrap_or(0);
        let scarcest = candidates.into_iter().min_by_key(have);
        if let Some(puzzle) = scarcest.filter(|puzzle| have(puzzle) < count.div_ceil(GOALS)) {
            seen.insert(key_of(puzzle.game.position()));
            *counts.entry(puzzle.goal).or_default() += 1;
            if !found(puzzle) {
                break;
            }
        }
    }
    Ok(())
}

/// Each side mostly plays the basic strategy, and now and then like a beginner or an expert.
fn plausible_game(rng: &mut StdRng) -> Game {
    let levels = [Level::Easy, Level::Normal, Level::Normal, Level::Normal, Level::Hard];
    let mut game = Game::new(Shape::STANDARD);
    loop {
        let level = *levels.choose(rng).expect("not empty");
        let is_opening = game.position().ply() < 4;
        let mut ai = Ai::for_puzzles(if is_opening { Level::Easy } else { level }, rng.random());
        let Some(column) = ai.choose(game.position(), &Stop::never()) else { return game };
        game.play(column).expect("an AI's move is legal");
    }
}

/// The game's puzzles in which a guess would most likely fail.
fn candidates(solver: &mut Solver, mut game: Game) -> Result<Vec<Puzzle>, SolveError> {
    let (stop, mut puzzles) = (&Stop::never(), Vec::new());
    while game.undo().is_some() && game.position().ply() >= FIRST_PLY {
        let position = game.position();
        let safe = position
            .children()
            .filter(|(_, child)| playable_threats(child, child.turn()).is_empty());
        let choices = safe.count();
        if choices >= 3
            && let Some(puzzle) = Puzzle::prove(solver, &game, stop)?
            && puzzle.goal != Goal::WinIn(1)
            && 2 * puzzle.answers(solver, position, stop)?.len() < choices
        {
            puzzles.push(puzzle);
        }
    }
    Ok(puzzles)
}
