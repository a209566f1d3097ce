//! Loads a bot once, before any game, to find what would make it lose them all.

use std::time::Duration;

use fourline_engine::Stop;
use fourline_rules::{Colour, Shape};

use crate::{
    Seat, parallel,
    spec::{Form, Spec},
    text::printable,
};

/// Why a bot cannot play at all.
#[derive(Debug, thiserror::Error)]
#[error("{name} cannot play: {cause}{}{}", if log.is_empty() { "" } else { "\n" }, log.trim_end())]
pub struct LoadError {
    pub name: String,
    pub cause: String,
    /// What it printed, which ends with its traceback.
    pub log: String,
}

/// As [`Spec::load`] for each bot, so that one failure does not hide the next.
pub fn load_all(
    bots: &mut [Spec],
    shape: Shape,
    time: Duration,
    jobs: usize,
) -> Vec<Result<Vec<String>, LoadError>> {
    parallel::map(bots, jobs, || |bot: &mut Spec| bot.load(shape, &Stop::after(time)))
}

impl Spec {
    /// Unpacks it, and finds a missing file, a syntax error or a board that it cannot be shown.
    /// It must come before any game. Gives notes for the user.
    pub fn load(&mut self, shape: Shape, limit: &Stop) -> Result<Vec<String>, LoadError> {
        let (name, python) = (self.name.clone(), self.interpreter().to_owned());
        let failure =
            |cause: &str, log| LoadError { name: name.clone(), cause: printable(cause), log };
        let mut notes = Vec::new();
        if let Form::Python(submission) = &mut self.form {
            let opened = submission.open(&python, limit);
            notes = opened.map_err(|error| failure(&error.to_string(), String::new()))?;
        }

        let mut bot = self.bot();
        let seat = Seat { shape, colour: Colour::Red, game_id: 0, opponent: "", seed: 0 };
        let findings = bot.check(seat, limit);
        let mut warning = None;
        if let Form::Python(submission) = &mut self.form {
            submission.helpers = findings.iter().flat_map(|found| found.helpers.clone()).collect();
            warning = submission.warning();
        }
        match findings {
            Ok(findings) => notes.extend(findings.note.into_iter().chain(warning)),
            Err(fault) => {
                let notes = notes.into_iter().chain(warning).map(|note| format!("note: {note}\n"));
                return Err(failure(
                    &fault.message,
                    bot.take_log() + &printable(&String::from_iter(notes)),
                ));
            }
        }
        Ok(notes.iter().map(|note| printable(note)).collect())
    }
}
