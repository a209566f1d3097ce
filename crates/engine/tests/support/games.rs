//! Games to review, and a check of wins that shares no code with the solver.

use fourline_engine::{Ai, Level, Review, Solver, Stop};
use fourline_rules::{Game, Outcome, Position, Shape};

pub fn review(board: &str, moves: &str) -> Review {
    let game = Game::parse(board.parse().unwrap(), moves).unwrap();
    Solver::new().review(&game, &Stop::never(), |_| {}).unwrap()
}

pub fn ai_game(shape: Shape, level: Level, seed: u64) -> Game {
    let (mut game, mut ai) = (Game::new(shape), Ai::seeded(level, seed));
    while let Some(column) = ai.choose(game.position(), &Stop::never()) {
        game.play(column).unwrap();
    }
    game
}

pub fn wins_within(position: &Position, moves: usize) -> bool {
    position.children().any(|(_, child)| match child.outcome() {
        Some(outcome) => outcome != Outcome::Draw,
        None => moves > 1 && child.children().all(|(_, reply)| wins_within(&reply, moves - 1)),
    })
}
