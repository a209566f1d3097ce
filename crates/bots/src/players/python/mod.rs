//! A Python file, run by `host.py` in the user's own interpreter. One host serves game after game.

mod connectx;

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use fourline_engine::Stop;
use fourline_formats::gamestate::Discs;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Bot, Choice, Fault, FaultKind, Findings, Seat, Turn, reply};
use crate::{
    process::{Process, Silence, python},
    spec::{Protocol, Spec},
    submission::Submission,
};

/// The script that loads and calls a Python bot. The workshop runs it in the browser.
pub const HOST: &str = include_str!("host.py");

impl Protocol {
    /// What a Python bot's function is called with. `file` is the bot's own.
    pub fn arguments(self, turn: &Turn, file: &Path) -> Vec<Value> {
        match self {
            Self::ConnectX => connectx::arguments(turn, file),
            _ => vec![json!(turn.gamestate(self.discs()))],
        }
    }

    /// The column, counted from 0 and not yet checked, that the function's reply names.
    pub fn column(self, reply: &Value) -> Result<i64, Fault> {
        match self {
            Self::ConnectX => reply::from_number(reply),
            _ => reply::from_move(reply),
        }
    }
}

pub struct Python {
    interpreter: PathBuf,
    submission: Submission,
    protocol: Option<Protocol>,
    in_foreground: bool,
    host: Option<Process>,
    /// Whether the last game's process has been told to end, and has yet to say that it has.
    is_ending: bool,
    findings: Findings,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Answer {
    Loaded { protocol: Protocol, note: Option<String>, helpers: Vec<PathBuf> },
    Reply(Value),
    Error(String),
}

impl Python {
    pub fn new(spec: &Spec, submission: Submission) -> Self {
        Self {
            interpreter: spec.interpreter().into(),
            submission,
            protocol: spec.protocol,
            in_foreground: spec.in_foreground,
            host: None,
            is_ending: false,
            findings: Findings::default(),
        }
    }

    fn start_host(&self) -> Result<Process, Fault> {
        let mut command = python::command(&self.interpreter, HOST);
        command.arg(&self.submission.file);
        if let Some(folder) = &self.submission.folder {
            command.current_dir(folder).arg("--own-folder");
            command.args(self.submission.shares_its_folder().then_some("--shared-folder"));
        }
        let start = if self.in_foreground { Process::start_in_foreground } else { Process::start };
        start(command).map_err(|error| crash(python::not_started(&self.interpreter, &error)))
    }

    fn ask(
        &mut self,
        request: Value,
        stop: &Stop,
        explain: impl FnOnce(Silence) -> Fault,
    ) -> Result<Answer, Fault> {
        let host = match self.host.take() {
            Some(host) => host,
            None => self.start_host()?,
        };
        let host = self.host.insert(host);
        host.send(&format!("{request}\n"));
        match serde_json::from_str(&host.line(stop).map_err(explain)?) {
            Ok(Answer::Error(error)) => Err(crash(self.submission.with_known_names(error))),
            Ok(answer) => Ok(answer),
            Err(_) => Err(out_of_step()),
        }
    }
}

fn crash(message: impl ToString) -> Fault {
    Fault::new(FaultKind::Crash, message)
}

fn out_of_step() -> Fault {
    crash("its interpreter does not answer as Python 3.6 or later does")
}

impl Bot for Python {
    fn begin(&mut self, seat: Seat, limit: &Stop) -> Result<(), Fault> {
        // Until then, it might read what is meant for the next game's.
        if std::mem::take(&mut self.is_ending) {
            self.host.take_if(|host| !host.line(limit).is_ok_and(|line| line == "null"));
        }
        let function = &self.submission.function;
        let load = json!({"function": function, "protocol": self.protocol, "seed": seat.seed});
        let Answer::Loaded { protocol, note, helpers } = self.ask(load, limit, Fault::loading)?
        else {
            return Err(out_of_step());
        };
        (self.protocol, self.findings) = (Some(protocol), Findings { note, helpers });
        if protocol == Protocol::ConnectX && !seat.shape.is_rectangle() {
            return Err(crash("ConnectX cannot describe a board with missing cells"));
        }
        Ok(())
    }

    fn choose(&mut self, turn: &Turn) -> Result<Choice, Fault> {
        let protocol = self.protocol.unwrap_or(Protocol::Gamestate);
        let arguments = protocol.arguments(turn, &self.submission.file);
        // Time in a debugger is not limited.
        let time = if self.in_foreground { Duration::MAX } else { turn.time + turn.reserve };
        let stop = turn.cancel.within(time);
        match self.ask(arguments.into(), &stop, |silence| Fault::moving(silence, turn.time))? {
            Answer::Reply(reply) => protocol.column(&reply).map(Choice::Column),
            _ => Err(out_of_step()),
        }
    }

    fn take_log(&mut self) -> String {
        let log = self.host.as_mut().map(Process::take_log).unwrap_or_default();
        self.submission.with_known_names(log)
    }

    fn end(&mut self, was_at_fault: bool) {
        self.host.take_if(|_| was_at_fault);
        if let Some(host) = self.host.as_mut().filter(|_| !self.is_ending) {
            host.send("null\n");
            self.is_ending = true;
        }
    }

    fn check(&mut self, seat: Seat, limit: &Stop) -> Result<Findings, Fault> {
        self.begin(seat, limit).map(|()| std::mem::take(&mut self.findings))
    }

    fn discs(&self) -> Discs {
        self.protocol.map_or(Discs::OwnIsOne, Protocol::discs)
    }

    fn is_connectx(&self) -> bool {
        self.protocol == Some(Protocol::ConnectX)
    }
}

impl Drop for Python {
    /// Lets the bot's open files be flushed.
    fn drop(&mut self) {
        if let Some(host) = self.host.take() {
            host.finish();
        }
    }
}
