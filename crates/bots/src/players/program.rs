//! A command that is run afresh for each game.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use fourline_engine::Stop;

use super::{Fault, FaultKind, Turn};
use crate::process::Process;

/// A program that cannot start says so at once, so the check does not wait for one that is slow.
const CHECK_TIME: Duration = Duration::from_secs(2);

pub struct Program {
    words: Vec<String>,
    process: Option<Process>,
}

impl Program {
    pub fn new(words: Vec<String>) -> Self {
        Self { words, process: None }
    }

    /// Loading ends when the program has read `greeting`.
    pub fn start(&mut self, greeting: &str, limit: &Stop) -> Result<(), Fault> {
        let mut command = Command::new(locate(&self.words[0]));
        // A Python program that forgets to flush would never be heard.
        command.args(&self.words[1..]).env("PYTHONUNBUFFERED", "1");
        let process = Process::start(command).map_err(|error| {
            Fault::new(FaultKind::Crash, format!("cannot run {}: {error}", self.words[0]))
        })?;
        let process = self.process.insert(process);
        process.send(greeting);
        process.wait_until_reading(limit).map_err(Fault::loading)
    }

    /// Fails if the program cannot be run, or ends with an error message before it reads anything.
    pub fn check(&mut self, greeting: &str, limit: &Stop) -> Result<(), Fault> {
        let Err(fault) = self.start(greeting, &limit.within(CHECK_TIME)) else { return Ok(()) };
        let Some(process) = &mut self.process else { return Err(fault) };
        match process.take_log().trim_end() {
            log if log.is_empty() || !process.has_failed() => Ok(()),
            log => Err(Fault::new(fault.kind, format!("{}\n{log}", fault.message))),
        }
    }

    pub fn ask(&mut self, text: &str, turn: &Turn, time: Duration) -> Result<String, Fault> {
        let process = self.process.as_mut().expect("the game has begun");
        process.send(text);
        let stop = turn.cancel.within(time + turn.reserve);
        process.line(&stop).map_err(|silence| Fault::moving(silence, time))
    }

    pub fn take_log(&mut self) -> String {
        self.process.as_mut().map(Process::take_log).unwrap_or_default()
    }

    pub fn end(&mut self, was_at_fault: bool) {
        if let Some(process) = self.process.take().filter(|_| !was_at_fault) {
            process.finish();
        }
    }
}

/// A bare name that is not on the path may be a file in this folder, or this very program.
fn locate(name: &str) -> PathBuf {
    let path = env::var_os("PATH").unwrap_or_default();
    if name.contains('/') || env::split_paths(&path).any(|folder| folder.join(name).is_file()) {
        return name.into();
    }
    let here = Some(Path::new(".").join(name)).filter(|file| file.is_file());
    here.or(env::current_exe().ok().filter(|_| name == "fourline")).unwrap_or(name.into())
}
