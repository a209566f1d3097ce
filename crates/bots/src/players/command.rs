//! `cmd:`: a gamestate a line in, a reply a line out.

use fourline_engine::Stop;
use fourline_formats::gamestate::Discs;

use super::{Bot, Choice, Fault, FaultKind, Findings, Seat, Turn, program::Program, reply};
use crate::spec::Protocol;

/// The first line begins with a space, which is sent ahead. Once that is read the program has
/// loaded, and the rest of the line can carry a true deadline.
const GREETING: &str = " ";

pub struct Command {
    program: Program,
    protocol: Protocol,
}

impl Command {
    pub fn new(words: Vec<String>, protocol: Option<Protocol>) -> Self {
        Self { program: Program::new(words), protocol: protocol.unwrap_or(Protocol::Gamestate) }
    }
}

impl Bot for Command {
    fn begin(&mut self, _: Seat, limit: &Stop) -> Result<(), Fault> {
        self.program.start(GREETING, limit)
    }

    fn choose(&mut self, turn: &Turn) -> Result<Choice, Fault> {
        let state = serde_json::to_string(&turn.gamestate(self.discs())).expect("plain data");
        reply::from_line(&self.program.ask(&(state + "\n"), turn, turn.time)?)
    }

    fn take_log(&mut self) -> String {
        self.program.take_log()
    }

    fn end(&mut self, was_at_fault: bool) {
        self.program.end(was_at_fault);
    }

    fn check(&mut self, _: Seat, limit: &Stop) -> Result<Findings, Fault> {
        if self.protocol == Protocol::ConnectX {
            return Err(Fault::new(FaultKind::Crash, "only a Python file can be a ConnectX agent"));
        }
        self.program.check(GREETING, limit).map(|()| Findings::default())
    }

    fn discs(&self) -> Discs {
        self.protocol.discs()
    }
}
