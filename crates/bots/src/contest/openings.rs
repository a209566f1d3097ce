//! Varied starts that leave both sides a game.

use std::collections::HashSet;

use fourline_engine::{Solver, Stop};
use fourline_rules::{Game, Outcome, Position, Shape};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IteratorRandom};

/// After this many tries a start may repeat, and after twice as many it is the empty board.
const TRIES: usize = 300;

/// An endless, seeded series, which is only worked out as far as it is needed.
pub struct Openings {
    shape: Shape,
    rng: StdRng,
    solver: Solver,
    series: Vec<Game>,
    seen: HashSet<Position>,
}

impl Openings {
    pub fn new(shape: Shape, seed: u64) -> Self {
        let rng = StdRng::seed_from_u64(seed);
        Self { shape, rng, solver: Solver::new(), series: Vec::new(), seen: HashSet::new() }
    }

    pub fn get(&mut self, round: usize) -> Game {
        while self.series.len() <= round {
            let opening = (0..2 * TRIES).find_map(|attempt| {
                let game = self.random();
                let is_welcome = attempt >= TRIES || !self.seen.contains(game.position());
                (is_welcome && self.is_fair(game.position())).then_some(game)
            });
            let opening = opening.unwrap_or(Game::new(self.shape));
            self.seen.insert(*opening.position());
            self.series.push(opening);
        }
        self.series[round].clone()
    }

    /// A long match runs out of short openings, so later ones may be longer.
    fn random(&mut self) -> Game {
        let plies = match self.shape.connect() {
            3 => 1..=2,
            _ if self.series.len() < 200 => 4..=6,
            _ => 6..=8,
        };
        let mut game = Game::new(self.shape);
        for _ in 0..self.rng.random_range(plies) {
            let column = game.position().legal_columns().choose(&mut self.rng);
            column.and_then(|column| game.play(column).ok());
        }
        game
    }

    /// On 7×6, a draw with perfect play. Elsewhere, no win within two moves for either side.
    fn is_fair(&mut self, position: &Position) -> bool {
        if position.outcome().is_some() {
            false
        } else if self.shape == Shape::STANDARD {
            self.solver.solve_weak(position, &Stop::never()).is_ok_and(|outcome| outcome == 0)
        } else {
            !wins_within(position, 2)
                && position.children().any(|(_, child)| !wins_within(&child, 2))
        }
    }
}

fn wins_within(position: &Position, moves: u32) -> bool {
    position.children().any(|(_, child)| match child.outcome() {
        Some(outcome) => outcome != Outcome::Draw,
        None => moves > 1 && child.children().all(|(_, reply)| wins_within(&reply, moves - 1)),
    })
}
