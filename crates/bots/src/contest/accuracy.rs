//! A game's moves beside perfect play.

use std::time::Duration;

use fourline_engine::{SolveError, Solver, Stop};
use fourline_formats::gamestate::State;
use fourline_rules::{Game, Shape};

use super::{Format, Judgement, LosingMove, Plan, Record, Throw, losing_move};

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
        self.plan.judge_time.is_some() && (self.plan.format != Format::Gauntlet || is_lost_by_first)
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
        let every_move = is_standard && self.plan.format != Format::Gauntlet;
        let kept = if every_move { self.kept(record, &game)? } else { Vec::new() };
        let mut judgement = Judgement { kept, thrown: None, unproven_ply: None };
        // Off 7×6, the early position that a forfeit leaves would only use up the time.
        let is_worth_it = record.forfeit.is_none() || is_standard;
        let Some(winner) = record.winner.filter(|_| is_worth_it) else { return Ok(judgement) };

        // On 7×6 the book keeps every proof short, so there is no limit.
        let time = self.plan.judge_time.filter(|_| !is_standard).unwrap_or(Duration::MAX);
        let (start_ply, limit) = (record.opening.len(), || self.cancel.within(time));
        match losing_move(&mut self.solver, &game, start_ply, (!winner).into(), limit)? {
            LosingMove::Proven { ply, was_winning, sound_columns } => {
                while game.position().ply() > ply {
                    game.undo();
                }
                let gamestate = gamestate(&game);
                judgement.thrown = Some(Throw { ply, was_winning, sound_columns, gamestate });
            }
            LosingMove::Unproven { ply } => judgement.unproven_ply = Some(ply),
            LosingMove::None => {}
        }
        Ok(judgement)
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
}
