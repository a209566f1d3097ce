//! Each kind of bot, behind one interface. A protocol only translates: the referee judges.

mod built_in;
mod codingame;
mod command;
mod function;
mod program;
mod python;
mod reply;

use std::time::{Duration, SystemTime};

use fourline_engine::Stop;
use fourline_formats::gamestate::{self, Discs, State, Status};
use fourline_rules::{Colour, Column, Game, Shape};
use serde::{Deserialize, Serialize};

pub use self::{function::Function, python::HOST};
use crate::{
    process::Silence,
    spec::{Form, Protocol, Spec},
    text::printable,
};

/// One bot's place in one game.
#[derive(Clone, Copy)]
pub struct Seat<'a> {
    pub shape: Shape,
    pub colour: Colour,
    pub game_id: i64,
    pub opponent: &'a str,
    pub seed: u64,
}

pub struct Turn<'a> {
    pub seat: Seat<'a>,
    pub game: &'a Game,
    /// Whether the second player has taken over the first disc.
    pub stolen: bool,
    pub time: Duration,
    /// How much longer than `time` it may take.
    pub reserve: Duration,
    pub cancel: &'a Stop,
}

pub enum Choice {
    /// Counted from 0, and not yet checked.
    Column(i64),
    Steal,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum FaultKind {
    Timeout,
    Crash,
    BadReply,
    IllegalMove,
}

/// Why a bot forfeits.
#[derive(Debug)]
pub struct Fault {
    pub kind: FaultKind,
    pub message: String,
}

/// What loading a bot has shown.
#[derive(Default)]
pub struct Findings {
    /// For the user.
    pub note: Option<String>,
    /// The files of its own that it imports.
    pub helpers: Vec<std::path::PathBuf>,
}

pub trait Bot {
    /// Gets ready for a game, before `limit`.
    fn begin(&mut self, seat: Seat, limit: &Stop) -> Result<(), Fault>;

    fn choose(&mut self, turn: &Turn) -> Result<Choice, Fault>;

    /// The time for this move, before any reserve.
    fn allowance(&self, turn: &Turn) -> Duration {
        turn.time
    }

    /// What it has printed since the last call.
    fn take_log(&mut self) -> String {
        String::new()
    }

    /// After a fault, a program is killed, so that nothing it says later can count.
    fn end(&mut self, _was_at_fault: bool) {}

    /// Carries on as Yellow, as its first disc has been stolen.
    fn lose_first_disc(&mut self, seat: Seat, limit: &Stop) -> Result<(), Fault> {
        self.end(false);
        self.begin(seat, limit)
    }

    /// Finds what would make it lose every game.
    fn check(&mut self, _seat: Seat, _limit: &Stop) -> Result<Findings, Fault> {
        Ok(Findings::default())
    }

    fn discs(&self) -> Discs {
        Discs::OwnIsOne
    }

    fn is_connectx(&self) -> bool {
        false
    }
}

impl Spec {
    pub(crate) fn bot(&self) -> Box<dyn Bot> {
        match self.form.clone() {
            Form::BuiltIn(strength) => Box::new(built_in::BuiltIn::new(strength)),
            Form::Python(submission) => Box::new(python::Python::new(self, submission)),
            Form::Command(words) => Box::new(command::Command::new(words, self.protocol)),
            Form::CodinGame(words) => Box::new(codingame::CodinGame::new(self, words)),
            Form::Function(function) => Box::new(function),
        }
    }
}

impl Protocol {
    pub fn discs(self) -> Discs {
        if self == Self::Older { Discs::OwnIsZero } else { Discs::OwnIsOne }
    }
}

impl Turn<'_> {
    pub fn gamestate(&self, discs: Discs) -> State {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        State {
            board: gamestate::board(self.game.position(), self.seat.colour, discs),
            connections: self.seat.shape.connect(),
            is_mover: true,
            response_deadline: now.saturating_add(self.time).as_millis() as i64,
            game_status: Status::Running,
            game_id: self.seat.game_id,
            opponent_id: self.seat.opponent.into(),
        }
    }

    /// The column that a bot named, if it can be played.
    pub fn legal(&self, index: i64) -> Result<Column, Fault> {
        let width = self.seat.shape.width();
        let column = usize::try_from(index).ok().filter(|&index| index < width);
        let cause = match column.and_then(Column::from_index) {
            Some(column) if self.game.position().landing(column).is_ok() => return Ok(column),
            Some(_) => "which is full".into(),
            None => format!("but the columns are 0 to {}", width - 1),
        };
        Err(Fault::new(FaultKind::IllegalMove, format!("it chose column {index}, {cause}")))
    }
}

impl Fault {
    pub fn new(kind: FaultKind, message: impl ToString) -> Self {
        Self { kind, message: printable(&message.to_string()) }
    }

    fn loading(silence: Silence) -> Self {
        Self::silent(silence, "it did not finish loading in time (see --load-time)".into())
    }

    fn moving(silence: Silence, time: Duration) -> Self {
        Self::silent(silence, format!("it did not answer within {} ms", time.as_millis()))
    }

    fn silent(silence: Silence, lateness: String) -> Self {
        match silence {
            Silence::Late => Self::new(FaultKind::Timeout, lateness),
            Silence::Gone(how) => Self::new(FaultKind::Crash, how),
            Silence::Flood => Self::new(FaultKind::BadReply, "its reply is longer than 64 KB"),
        }
    }
}
