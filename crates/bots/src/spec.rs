//! A BOT argument.

use std::{path::PathBuf, str::FromStr, sync::OnceLock};

use fourline_engine::Level;
use serde::{Deserialize, Serialize};

use crate::text::one_line;

/// A bot as the user named it, with the options that apply to it.
#[derive(Clone, Debug)]
pub struct Spec {
    pub name: String,
    pub(crate) form: Form,
    /// The files that it was seen to import.
    pub(crate) helpers: Vec<PathBuf>,
    pub python: Option<PathBuf>,
    /// In place of the one that its form and entry point imply.
    pub protocol: Option<Protocol>,
    /// Whether it crashes unless it sees the start of a game, once that has been tried.
    pub(crate) needs_first_turn: OnceLock<bool>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Form {
    Level(Level),
    Random,
    Python { file: PathBuf, function: Option<String> },
    Command(Vec<String>),
    CodinGame(Vec<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = String, parse_err_fn = unknown_protocol)]
pub enum Protocol {
    Gamestate,
    /// The gamestate with the discs the other way round.
    Older,
    ConnectX,
}

fn unknown_protocol(_: &str) -> String {
    "choose gamestate, older or connectx".into()
}

#[derive(Debug, thiserror::Error)]
pub enum SpecError {
    #[error(
        "{0:?} is not a bot. Name a level (easy, normal, hard, master), random, a Python file, \
         cmd:COMMAND or codingame:COMMAND"
    )]
    Unknown(String),
    #[error("{0:?} names no program after its colon")]
    NoCommand(String),
    #[error("{0:?} has a quote that is never closed")]
    OpenQuote(String),
}

impl FromStr for Spec {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        let is_python = |path: &str| path.to_lowercase().ends_with(".py");
        let python = |file: &str, function: Option<&str>| Form::Python {
            file: file.into(),
            function: function.map(Into::into),
        };
        let form = if let Some(command) = text.strip_prefix("cmd:") {
            Form::Command(words(text, command)?)
        } else if let Some(command) = text.strip_prefix("codingame:") {
            Form::CodinGame(words(text, command)?)
        } else if is_python(text) {
            python(text, None)
        } else if let Some((file, name)) = text.rsplit_once(':').filter(|(file, _)| is_python(file))
        {
            python(file, Some(name))
        } else if text.eq_ignore_ascii_case("random") {
            Form::Random
        } else {
            Form::Level(text.parse().map_err(|_| SpecError::Unknown(text.into()))?)
        };
        Ok(Self {
            name: one_line(text),
            form,
            helpers: Vec::new(),
            python: None,
            protocol: None,
            needs_first_turn: OnceLock::new(),
        })
    }
}

/// Splits at spaces outside quotes, and expands nothing. The path of a file is one word as it is.
fn words(argument: &str, command: &str) -> Result<Vec<String>, SpecError> {
    if PathBuf::from(command).is_file() {
        return Ok(vec![command.into()]);
    }
    match shell_words::split(command) {
        Ok(words) if words.is_empty() => Err(SpecError::NoCommand(argument.into())),
        Ok(words) => Ok(words),
        Err(_) => Err(SpecError::OpenQuote(argument.into())),
    }
}

impl Spec {
    /// Whether it needs to see every move of a game, from the empty board.
    pub fn tracks_moves(&self) -> bool {
        matches!(self.form, Form::CodinGame(_))
    }

    /// The files that it names, which stand for its version.
    pub(crate) fn files(&self) -> Vec<PathBuf> {
        match &self.form {
            Form::Level(_) | Form::Random => Vec::new(),
            Form::Python { file, .. } => [file].into_iter().chain(&self.helpers).cloned().collect(),
            Form::Command(words) | Form::CodinGame(words) => {
                words.iter().map(PathBuf::from).filter(|path| path.is_file()).collect()
            }
        }
    }
}
