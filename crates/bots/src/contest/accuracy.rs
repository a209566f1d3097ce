//! A game's moves beside perfect play.

use fourline_engine::{SolveError, Solver, Stop};
use fourline_formats::gamestate::State;
use fourline_rules::Game;

use super::{Judgement, Record, Throw};

/// `gamestate` gives what the loser was shown after some of the game's moves.
pub fn judge(
    solver: &mut Solver,
    record: &Record,
    stop: &Stop,
    gamestate: impl FnOnce(&Game) -> State,
) -> Result<Judgement, SolveError> {
    let mut game = Game::parse(Default::default(), &record.moves).expect("the referee played them");
    let (mut kept, mut thrown_at) = (Vec::new(), None);
    // From the end backwards, each position's proof helps with the one before.
    let mut after = solver.solve_weak(game.position(), stop)?;
    while game.position().ply() > record.opening.len() {
        game.undo();
        // A move that leaves the opponent lost was played from a win.
        let before = if after < 0 { 1 } else { solver.solve_weak(game.position(), stop)? };
        kept.push((before >= 0).then_some(before == -after));
        let is_by_loser = record.winner == Some((!game.position().turn()).into());
        if is_by_loser && before >= 0 && thrown_at.is_none() {
            thrown_at = Some((game.clone(), before, after));
        }
        after = before;
    }
    kept.reverse();

    // A bot that forfeits may not have been lost.
    let Some((game, before, 1)) = thrown_at else { return Ok(Judgement { kept, thrown: None }) };
    let mut sound_columns = Vec::new();
    for (column, child) in game.position().children() {
        if solver.solve_weak(&child, stop)? == -before {
            sound_columns.push(column.number());
        }
    }
    let (ply, gamestate) = (game.position().ply(), gamestate(&game));
    let throw = Throw { ply, was_winning: before > 0, sound_columns, gamestate };
    Ok(Judgement { kept, thrown: Some(throw) })
}
