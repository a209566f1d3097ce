//! A game's moves beside perfect play.

use std::time::Duration;

use fourline_engine::{SolveError, Solver, Stop};
use fourline_formats::gamestate::State;
use fourline_rules::{Game, Position, Shape};

use super::{Format, Judgement, Plan, Record, Throw};

pub struct Judge<'a> {
    solver: Solver,
    plan: &'a Plan,
    cancel: &'a Stop,
}

impl<'a> Judge<'a> {
    pub fn new(plan: &'a Plan, cancel: &'a Stop) -> Self {
        Self { solver: Solver::new(), plan, cancel }
    }

    /// A gauntlet is about its first bot, so only that bot's losses are worth the time.
    pub fn wants(&self, record: &Record) -> bool {
        let is_lost_by_first = record.loser() == Some(&self.plan.bots[0].name);
        self.plan.judge_time.is_some()
            && (self.plan.format == Format::RoundRobin || is_lost_by_first)
    }

    /// `gamestate` gives what the loser was shown after some of the game's moves.
    pub fn judge(
        &mut self,
        record: &Record,
        gamestate: impl FnOnce(&Game) -> State,
    ) -> Result<Judgement, SolveError> {
        let mut game =
            Game::parse(self.plan.shape, &record.moves).expect("the referee played them");
        let is_standard = self.plan.shape == Shape::STANDARD;
        let every_move = is_standard && self.plan.format == Format::RoundRobin;
        let kept = if every_move { self.kept(record, &game)? } else { Vec::new() };
        let mut judgement = Judgement { kept, thrown: None, unproven_ply: None };
        // Off 7×6, the early position that a forfeit leaves would only use up the time.
        let is_worth_it = record.forfeit.is_none() || is_standard;
        let Some(winner) = record.winner.filter(|_| is_worth_it) else { return Ok(judgement) };

        let stop = self.limit();
        // From the end backwards, each position's proof helps with the one before.
        let mut after = *game.position();
        while game.position().ply() > record.opening.len() && game.undo().is_some() {
            let position = *game.position();
            if position.turn() != winner.into() {
                match self.verdict(&position, &after, &stop) {
                    Ok(Verdict::LostAlready) => {}
                    Ok(Verdict::NotLost) => break,
                    Ok(Verdict::Thrown { was_winning, sound_columns }) => {
                        let (ply, gamestate) = (position.ply(), gamestate(&game));
                        judgement.thrown =
                            Some(Throw { ply, was_winning, sound_columns, gamestate });
                        break;
                    }
                    Err(SolveError::Stopped) => {
                        judgement.unproven_ply = Some(position.ply());
                        break;
                    }
                    Err(error) => return Err(error),
                }
            }
            after = position;
        }
        Ok(judgement)
    }

    /// On 7×6 the book keeps every proof short, so there is no limit.
    fn limit(&self) -> Stop {
        let time = self.plan.judge_time.filter(|_| self.plan.shape != Shape::STANDARD);
        self.cancel.within(time.unwrap_or(Duration::MAX))
    }

    /// For each move after the opening, whether it kept the result, unless that was a loss.
    fn kept(&mut self, record: &Record, game: &Game) -> Result<Vec<Option<bool>>, SolveError> {
        let positions: Vec<_> = game.history().skip(record.opening.len()).collect();
        let mut after = self.solver.solve_weak(game.position(), self.cancel)?;
        let mut kept = Vec::new();
        for (position, _) in positions.iter().rev() {
            // A move that leaves the opponent lost was played from a win.
            let before =
                if after < 0 { 1 } else { self.solver.solve_weak(position, self.cancel)? };
            kept.push((before >= 0).then_some(before == -after));
            after = before;
        }
        kept.reverse();
        Ok(kept)
    }

    /// Judges the loser's move from `before` to `after`.
    fn verdict(
        &mut self,
        before: &Position,
        after: &Position,
        stop: &Stop,
    ) -> Result<Verdict, SolveError> {
        let result = self.solver.solve_weak(before, stop)?;
        if result < 0 {
            return Ok(Verdict::LostAlready);
        }
        // With the move found, it is worth as much time again to say what was right.
        let stop = &self.limit();
        if self.solver.solve_weak(after, stop)? <= 0 {
            return Ok(Verdict::NotLost);
        }
        let mut sound_columns = Vec::new();
        for (column, child) in before.children() {
            if self.solver.solve_weak(&child, stop)? == -result {
                sound_columns.push(column.number());
            }
        }
        Ok(Verdict::Thrown { was_winning: result > 0, sound_columns })
    }
}

enum Verdict {
    LostAlready,
    /// Only a bot that forfeits can lose a game after such a move.
    NotLost,
    Thrown {
        was_winning: bool,
        sound_columns: Vec<usize>,
    },
}
