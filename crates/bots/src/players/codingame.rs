//! `codingame:`: CodinGame's Connect 4.

use std::{fs, path::Path, time::Duration};

use fourline_engine::Stop;
use fourline_rules::{Colour, Shape};

use super::{Bot, Choice, Fault, FaultKind, Findings, Seat, Turn, program::Program, reply};
use crate::Spec;

const FIRST_TURN: Duration = Duration::from_secs(1);
const STEAL: i64 = -2;

pub struct CodinGame {
    program: Program,
}

impl CodinGame {
    pub fn new(spec: &Spec, words: Vec<String>) -> Self {
        Self { program: Program::new(with_interpreter(words, spec.interpreter())) }
    }
}

/// A bare source file gets its interpreter, and JavaScript the functions that CodinGame adds.
fn with_interpreter(words: Vec<String>, python: &Path) -> Vec<String> {
    let is_source = |file: &str, ending| file.to_lowercase().ends_with(ending);
    let node = |node: &str, file: &str| {
        [node, "--eval", include_str!("codingame.js"), "--", file].map(String::from).into()
    };
    match &words[..] {
        [file] if is_source(file, ".py") && !is_script(file) => {
            vec![python.to_string_lossy().into(), file.clone()]
        }
        [file] if is_source(file, ".js") && !is_script(file) => node("node", file),
        [program, file] if Path::new(program).ends_with("node") && is_source(file, ".js") => {
            node(program, file)
        }
        _ => words,
    }
}

/// Whether the file can be run as it is, by the interpreter on its first line.
fn is_script(file: &str) -> bool {
    #[cfg(unix)]
    if rustix::fs::access(file, rustix::fs::Access::EXEC_OK).is_err() {
        return false;
    }
    fs::read(file).is_ok_and(|text| text.starts_with(b"#!"))
}

fn ids(colour: Colour) -> String {
    format!("{} {}\n", colour as u8, !colour as u8)
}

fn input(turn: &Turn) -> String {
    let (position, shape) = (turn.game.position(), turn.seat.shape);
    let index = position.ply() + usize::from(turn.stolen);
    // A player keeps their id through a steal, so Red's discs are then player 1's.
    let mark = |cell| match position.disc_at(cell) {
        Some(colour) if (colour == Colour::Red) != turn.stolen => '0',
        Some(_) => '1',
        None => '.',
    };
    let mut actions: Vec<_> =
        position.legal_columns().map(|column| column.index() as i64).collect();
    actions.extend((index == 1).then_some(STEAL));
    let previous = match turn.game.moves().next_back() {
        _ if turn.stolen && index == 2 => STEAL,
        Some(column) => column.index() as i64,
        None => -1,
    };
    let mut lines = vec![index.to_string()];
    lines.extend((1..=shape.height()).rev().map(|row| shape.row(row).map(mark).collect()));
    lines.push(actions.len().to_string());
    lines.extend(actions.iter().chain([&previous]).map(i64::to_string));
    lines.join("\n") + "\n"
}

impl Bot for CodinGame {
    fn begin(&mut self, seat: Seat, limit: &Stop) -> Result<(), Fault> {
        self.program.start(&ids(seat.colour), limit)
    }

    fn choose(&mut self, turn: &Turn) -> Result<Choice, Fault> {
        let time = self.allowance(turn);
        reply::from_action(&self.program.ask(&input(turn), turn, time)?)
    }

    fn allowance(&self, turn: &Turn) -> Duration {
        let is_first = turn.game.position().ply() < 2 && !turn.stolen;
        if is_first { turn.time.max(FIRST_TURN) } else { turn.time }
    }

    fn take_log(&mut self) -> String {
        self.program.take_log()
    }

    /// These programs never expect their input to end, and many would spin on it.
    fn end(&mut self, _: bool) {
        self.program.end(true);
    }

    fn lose_first_disc(&mut self, _: Seat, _: &Stop) -> Result<(), Fault> {
        Ok(())
    }

    fn check(&mut self, seat: Seat, limit: &Stop) -> Result<Findings, Fault> {
        if Ok(seat.shape) != Shape::new(9, 7, 4) {
            return Err(Fault::new(FaultKind::Crash, "CodinGame bots play only on --board 9x7"));
        }
        self.program.check(&ids(seat.colour), limit).map(|()| Findings::default())
    }
}
