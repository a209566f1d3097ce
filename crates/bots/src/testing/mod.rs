//! Puts single positions to a bot, to find which ideas it has.

mod lost;

use std::time::Duration;

use fourline_engine::{
    Stop,
    internal::exercises::{Exercise, Skill},
};
use fourline_rules::{Column, Game};
use serde::{Deserialize, Serialize};

pub use self::lost::{LostError, LostGames, LostPosition};
use crate::{Action, Player, Seat, Spec, TimeLimits, contest::Forfeit, parallel};

/// `grade` uses it too, so that it asks what pupils have practised on.
pub const USUAL_SEED: u64 = 0;

pub struct Tester<'a> {
    pub bot: &'a Spec,
    pub limits: TimeLimits,
    /// Whether the bot sees the first turn of each game before the position itself.
    pub shows_first_turn: bool,
    pub jobs: usize,
    pub cancel: &'a Stop,
}

/// A bot's answer to one position. Columns count from 1.
#[derive(Clone, Serialize, Deserialize)]
pub struct Attempt {
    pub moves: String,
    pub right_columns: Vec<usize>,
    pub column: Option<usize>,
    pub forfeit: Option<Forfeit>,
    pub log: String,
}

/// How a bot did in the exercises of one skill.
#[derive(Serialize, Deserialize)]
pub struct Idea {
    pub name: String,
    /// Whether it was asked at least one, and got every one right.
    pub passed: bool,
    pub right: usize,
    pub asked: usize,
    pub first_failure: Option<Attempt>,
}

impl Attempt {
    pub fn is_right(&self) -> bool {
        self.column.is_some_and(|column| self.right_columns.contains(&column))
    }
}

/// Why the bot made no legal move in any exercise, if that is so.
pub fn no_legal_move(ideas: &[Idea]) -> Option<&Attempt> {
    ideas.first().filter(|legal| legal.right == 0)?.first_failure.as_ref()
}

/// A bot's seed follows from the position, so one that plays at random fails the same way when the
/// position is put to it again, alone or in the workshop.
pub fn seed_for(game: &Game) -> u64 {
    game.moves().fold(0, |seed, column| seed.wrapping_mul(13) ^ column.number() as u64)
}

impl Tester<'_> {
    /// One for each of [`Skill::all`]. A bot that makes no legal move at all is asked no more.
    /// `tick` is called after each position.
    pub fn ideas(&self, exercises: &[Exercise], tick: impl Fn() + Sync) -> Vec<Idea> {
        let ask = |exercises: &[Exercise]| {
            let questions = exercises.iter().map(|each| (&each.game, &each.right_columns[..]));
            self.ask_all(questions.collect(), &tick)
        };
        let (legal, rest) =
            exercises.split_at(exercises.partition_point(|each| each.skill == Skill::LegalMove));
        let mut attempts = ask(legal);
        if attempts.iter().any(Attempt::is_right) {
            attempts.extend(ask(rest));
        }
        let idea = |skill: Skill| {
            let own = exercises.iter().zip(&attempts).filter(|(each, _)| each.skill == skill);
            let (right, wrong): (Vec<_>, Vec<_>) = own.partition(|(_, attempt)| attempt.is_right());
            Idea {
                name: skill.to_string(),
                passed: wrong.is_empty() && !right.is_empty(),
                right: right.len(),
                asked: right.len() + wrong.len(),
                first_failure: wrong.first().map(|(_, attempt)| (*attempt).clone()),
            }
        };
        Skill::all().map(idea).collect()
    }

    /// Each question is an unfinished game with its right columns. The bot starts afresh for each.
    pub fn ask_all(
        &self,
        questions: Vec<(&Game, &[Column])>,
        tick: &(impl Fn() + Sync),
    ) -> Vec<Attempt> {
        parallel::map(questions, self.jobs, || {
            let mut player = Player::new(self.bot, self.limits, self.cancel);
            move |(game, right_columns)| {
                let attempt = self.ask(&mut player, game, right_columns);
                tick();
                attempt
            }
        })
    }

    /// A Python bot gets the terminal and has no time limit, so that a debugger works.
    pub fn ask_in_foreground(&self, game: &Game, right_columns: &[Column]) -> Attempt {
        let bot = Spec { in_foreground: true, ..self.bot.clone() };
        let limits = TimeLimits { load: Duration::MAX, ..self.limits };
        self.ask(&mut Player::new(&bot, limits, self.cancel), game, right_columns)
    }

    fn ask(&self, player: &mut Player, game: &Game, right_columns: &[Column]) -> Attempt {
        let right_columns = right_columns.iter().map(|column| column.number()).collect();
        let mut attempt = Attempt {
            moves: game.to_string(),
            right_columns,
            column: None,
            forfeit: None,
            log: String::new(),
        };
        if self.cancel.is_due() {
            return attempt;
        }
        let position = game.position();
        let seat = Seat {
            shape: position.shape(),
            colour: position.turn(),
            game_id: 1,
            opponent: "test",
            seed: seed_for(game),
        };
        let action = player.begin(seat).and_then(|()| {
            if self.shows_first_turn {
                player.show_first_turn(seat, game)?;
            }
            let answer = player.choose(seat, game, false);
            attempt.log = answer.log;
            answer.action
        });
        attempt.log += &player.take_log();
        player.end(action.is_err());
        match action {
            Ok(Action::Drop(column)) => attempt.column = Some(column.number()),
            Ok(Action::Steal) => {}
            Err(fault) => attempt.forfeit = Some(fault.into()),
        }
        attempt
    }
}
