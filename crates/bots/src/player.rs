//! A bot on the clock: what matches, tests and games at the terminal all ask for moves.

use std::time::{Duration, Instant};

use fourline_engine::Stop;
use fourline_formats::gamestate::State;
use fourline_rules::{Column, Game};

use crate::{
    Spec,
    players::{Bot, Choice, Fault, FaultKind, Seat, Turn},
};

#[derive(Clone, Copy)]
pub struct TimeLimits {
    pub per_move: Duration,
    /// A bank for each game, which pays for moves that take longer.
    pub reserve: Duration,
    pub load: Duration,
}

/// A choice that the rules allow.
#[derive(Clone, Copy)]
pub enum Action {
    Drop(Column),
    /// The second player takes over the first disc, as CodinGame allows.
    Steal,
}

pub struct Answer {
    pub action: Result<Action, Fault>,
    pub time: Duration,
    /// What the bot has printed since its last answer.
    pub log: String,
}

/// It plays one game at a time.
pub struct Player<'a> {
    spec: &'a Spec,
    bot: Box<dyn Bot>,
    limits: TimeLimits,
    cancel: &'a Stop,
    reserve_left: Duration,
    has_moved: bool,
}

impl<'a> Player<'a> {
    pub fn new(spec: &'a Spec, limits: TimeLimits, cancel: &'a Stop) -> Self {
        let (bot, reserve_left) = (spec.bot(), limits.reserve);
        Self { spec, bot, limits, cancel, reserve_left, has_moved: false }
    }

    /// Loads the bot for a new game.
    pub fn begin(&mut self, seat: Seat) -> Result<(), Fault> {
        (self.reserve_left, self.has_moved) = (self.limits.reserve, false);
        self.bot.begin(seat, &self.cancel.within(self.limits.load))
    }

    /// Carries on as Yellow, as its first disc has been stolen.
    pub fn lose_first_disc(&mut self, seat: Seat) -> Result<(), Fault> {
        self.bot.lose_first_disc(seat, &self.cancel.within(self.limits.load))
    }

    /// Asks for a move. A fault's message names the option that would avoid it, if there is one.
    pub fn choose(&mut self, seat: Seat, game: &Game, stolen: bool) -> Answer {
        let (reserve, is_first) = (self.reserve_left, !self.has_moved);
        let mut answer = self.ask(seat, game, stolen);
        let Err(fault) = &mut answer.action else { return answer };
        match fault.kind {
            FaultKind::Timeout => fault.message += &self.advice_on_time(reserve),
            FaultKind::Crash if is_first && self.needs_its_first_turn(seat, game) => {
                fault.message += ". It sets itself up on the first turn of a game, which an \
                                  opening skips: add --empty-board";
            }
            _ => {}
        }
        answer
    }

    /// Shows the bot the position of its first turn in `game`, and ignores which move it chooses.
    pub fn show_first_turn(&mut self, seat: Seat, game: &Game) -> Result<(), Fault> {
        first_turn(game).map_or(Ok(()), |start| self.ask(seat, &start, false).action.map(drop))
    }

    /// After a fault, a program is killed, so that nothing it says later can count.
    pub fn end(&mut self, was_at_fault: bool) {
        self.bot.end(was_at_fault);
    }

    pub fn take_log(&mut self) -> String {
        self.bot.take_log()
    }

    /// What it is shown when it is to move in `game`.
    pub fn gamestate(&self, seat: Seat, game: &Game) -> State {
        self.turn(seat, game, false).gamestate(self.bot.discs())
    }

    fn turn<'t>(&self, seat: Seat<'t>, game: &'t Game, stolen: bool) -> Turn<'t>
    where
        'a: 't,
    {
        let (time, reserve) = (self.limits.per_move, self.reserve_left);
        Turn { seat, game, stolen, time, reserve, cancel: self.cancel }
    }

    fn ask(&mut self, seat: Seat, game: &Game, stolen: bool) -> Answer {
        let (turn, started) = (self.turn(seat, game, stolen), Instant::now());
        let action = self.bot.choose(&turn).and_then(|choice| match choice {
            Choice::Column(index) => turn.legal(index).map(Action::Drop),
            Choice::Steal if game.position().ply() == 1 && !stolen => Ok(Action::Steal),
            Choice::Steal => Err(Fault::new(
                FaultKind::IllegalMove,
                "only the second player's first action can be a steal",
            )),
        });
        let time = started.elapsed();
        let overrun = time.saturating_sub(self.bot.allowance(&turn));
        (self.reserve_left, self.has_moved) = (self.reserve_left.saturating_sub(overrun), true);
        Answer { action, time, log: self.bot.take_log() }
    }

    fn advice_on_time(&self, reserve_left: Duration) -> String {
        if !self.limits.reserve.is_zero() {
            format!(" and the last {} ms of its reserve", reserve_left.as_millis())
        } else if self.bot.is_connectx() {
            ". Kaggle gives 2 s a move, and 60 s in reserve: --time 2000 --reserve 60000".into()
        } else {
            " (see --time and --reserve)".into()
        }
    }

    /// Whether a fresh copy gets through this position only once it has seen the start of the game.
    /// That is tried once for each bot.
    fn needs_its_first_turn(&self, seat: Seat, game: &Game) -> bool {
        let gets_through = |shows_first_turn: bool| {
            let mut copy = Self::new(self.spec, self.limits, self.cancel);
            // With other random numbers, a crash by chance does not pass for this kind.
            let seat = Seat { seed: !seat.seed, ..seat };
            copy.begin(seat).is_ok()
                && (!shows_first_turn || copy.show_first_turn(seat, game).is_ok())
                && copy.ask(seat, game, false).action.is_ok()
        };
        game.position().ply() >= 2
            && !self.spec.in_foreground
            && *self
                .spec
                .needs_first_turn
                .get_or_init(|| !gets_through(false) && gets_through(true))
    }
}

/// The game as it stood at the first turn of the side that is to move, unless this is that turn.
pub(crate) fn first_turn(game: &Game) -> Option<Game> {
    let mut start = game.clone();
    while start.position().ply() > game.position().ply() % 2 {
        start.undo();
    }
    (start != *game).then_some(start)
}
