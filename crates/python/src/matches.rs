//! A match between Python functions and levels, played by the runner of `fourline match`.
//!
//! The runner has a thread of its own, and sends each request for a move back to the caller's, where
//! a debugger, Ctrl-C and settings such as `torch.no_grad()` work.

use std::{
    sync::{
        Arc,
        mpsc::{self, Sender},
    },
    time::Duration,
};

use fourline_bots::{
    Fault, FaultKind, Function, Spec, TimeLimits,
    contest::{Contest, Format, Plan},
};
use fourline_rules::{Game, Shape};
use pyo3::prelude::*;
use serde_json::{Value, json};

use crate::{
    arguments::{self, value_error},
    background,
    game::PyGame,
    levels,
};

/// Off 7×6, how long the solver may look for each game's losing move.
const JUDGING_TIME: Duration = Duration::from_millis(300);

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Options {
    games: i64,
    board: String,
    time: f64,
    seed: i128,
    empty_board: bool,
    accuracy: bool,
}

#[derive(FromPyObject)]
pub enum Entrant {
    Level(String),
    /// It is called with the game and the protocol's arguments as JSON, and gives a [`Reply`].
    Function(Py<PyAny>, Option<String>),
}

#[derive(FromPyObject)]
enum Reply {
    Column(i64),
    /// The name of a [`FaultKind`], and the message.
    Fault(String, String),
}

enum Message {
    Move { place: usize, game: Game, arguments: Value, answer: Sender<Reply> },
    GameOver,
}

/// Gives `{"summary", "games"}` as JSON, in which the entrants are named "0" and "1".
#[pyfunction]
pub fn play_match(
    py: Python,
    entrants: [Entrant; 2],
    on_game: Py<PyAny>,
    options: Options,
) -> PyResult<String> {
    let plan = options.plan()?;
    let play = |stop: &_, messages: &Sender<Message>| -> PyResult<_> {
        let bots =
            entrants.iter().enumerate().map(|(place, entrant)| entrant.spec(place, messages));
        let plan = Plan { bots: bots.collect::<PyResult<_>>()?, ..plan };
        let mut contest = Contest::open(plan, None).map_err(value_error)?;
        contest.play(stop, |_| drop(messages.send(Message::GameOver)))?;
        let games: Vec<_> = contest.records.values().collect();
        Ok(json!({"summary": contest.summary(), "games": games}).to_string())
    };
    background::run_with_messages(py, play, |py, message| {
        match message {
            Some(Message::Move { place, game, arguments, answer }) => {
                let Entrant::Function(function, _) = &entrants[place] else {
                    unreachable!("a level sends no message")
                };
                let reply = function.call1(py, (PyGame(game), arguments.to_string()))?;
                answer.send(reply.extract(py)?).ok();
            }
            Some(Message::GameOver) => drop(on_game.call0(py)?),
            None => {}
        }
        Ok(())
    })?
}

impl Options {
    /// With one game at a time, so that an agent can keep a state, and no bots yet.
    fn plan(&self) -> PyResult<Plan> {
        let per_move = arguments::time(Some(self.time))?.min(Duration::from_secs(86_400));
        Ok(Plan {
            bots: Vec::new(),
            format: Format::RoundRobin,
            shape: self.board.parse::<Shape>().map_err(value_error)?,
            games: arguments::within("games", self.games, 1..=u32::MAX as usize)?,
            limits: TimeLimits { per_move, reserve: Duration::ZERO, load: per_move },
            seed: arguments::seed(Some(self.seed))?,
            from_empty_board: self.empty_board,
            judge_time: self.accuracy.then_some(JUDGING_TIME),
            sprt: None,
            jobs: 1,
        })
    }
}

impl Entrant {
    fn spec(&self, place: usize, messages: &Sender<Message>) -> PyResult<Spec> {
        let (name, messages) = (&place.to_string(), messages.clone());
        let protocol = match self {
            Self::Level(level) => return Ok(Spec::built_in(name, levels::named(level)?)),
            Self::Function(_, protocol) => protocol.as_deref().map(str::parse).transpose(),
        };
        let choose = move |game: &Game, arguments| {
            let (answer, reply) = mpsc::channel();
            messages.send(Message::Move { place, game: game.clone(), arguments, answer }).ok();
            match reply.recv() {
                Ok(Reply::Column(column)) => Ok(column),
                Ok(Reply::Fault(kind, message)) => {
                    let kind = serde_json::from_value(kind.into()).unwrap_or(FaultKind::Crash);
                    Err(Fault::new(kind, message))
                }
                Err(_) => Err(Fault::new(FaultKind::Crash, "the match was stopped")),
            }
        };
        let function =
            Function { protocol: protocol.map_err(value_error)?, choose: Arc::new(choose) };
        Ok(Spec::function(name, function))
    }
}
