//! A BOT argument.

use std::{
    path::{Path, PathBuf},
    str::FromStr,
    sync::OnceLock,
};

use fourline_engine::{Ai, Level};
use serde::{Deserialize, Serialize};

use crate::{
    players::Function,
    process::python,
    submission::{Submission, files::Kind},
    text::one_line,
};

/// A bot as the user named it, with the options that apply to it.
#[derive(Clone, Debug)]
pub struct Spec {
    pub name: String,
    pub(crate) form: Form,
    pub python: Option<PathBuf>,
    /// In place of the one that its form and entry point imply.
    pub protocol: Option<Protocol>,
    /// Whether a Python bot gets the terminal, and all the time that it wants.
    pub(crate) in_foreground: bool,
    /// Whether it crashes unless it sees the start of a game, once that has been tried.
    pub(crate) needs_first_turn: OnceLock<bool>,
}

#[derive(Clone, Debug)]
pub(crate) enum Form {
    BuiltIn(Strength),
    Python(Submission),
    Command(Vec<String>),
    CodinGame(Vec<String>),
    Function(Function),
}

/// One of the built-in bots.
#[derive(Clone, Copy, Debug)]
pub enum Strength {
    Random,
    Level(Level),
    /// Looks this many moves ahead.
    Depth(u32),
}

impl Strength {
    /// `None` if the text is not meant as a built-in bot.
    pub fn named(text: &str) -> Result<Option<Self>, SpecError> {
        if let Some(depth) = text.to_lowercase().strip_prefix("depth:") {
            let depth = depth.parse().ok().filter(|depth| (1..=Ai::MAX_DEPTH).contains(depth));
            depth.map(|depth| Some(Self::Depth(depth))).ok_or_else(|| SpecError::Depth(text.into()))
        } else if text.eq_ignore_ascii_case("random") {
            Ok(Some(Self::Random))
        } else {
            Ok(text.parse().ok().map(Self::Level))
        }
    }

    /// `None` for random play, which needs no AI.
    pub fn ai(self, seed: u64) -> Option<Ai> {
        match self {
            Self::Random => None,
            Self::Level(level) => Some(Ai::seeded(level, seed)),
            Self::Depth(depth) => Some(Ai::with_depth(depth, seed)),
        }
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString,
)]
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
        "{0:?} is not a bot. Name a level (easy, normal, hard, master), random, depth:N, a \
         Python file, a notebook, a folder, an archive, cmd:COMMAND or codingame:COMMAND"
    )]
    Unknown(String),
    #[error("{0:?} is not a bot: the depth is a number from 1 to {most}", most = Ai::MAX_DEPTH)]
    Depth(String),
    #[error("{0:?} names no program after its colon")]
    NoCommand(String),
    #[error("{0:?} has a quote that is never closed")]
    OpenQuote(String),
}

impl FromStr for Spec {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        let is_path = |path: &str| Kind::of(path.as_ref()).is_some();
        let form = if let Some(command) = text.strip_prefix("cmd:") {
            Form::Command(words(text, command)?)
        } else if let Some(command) = text.strip_prefix("codingame:") {
            Form::CodinGame(words(text, command)?)
        } else if let Some(strength) = Strength::named(text)? {
            Form::BuiltIn(strength)
        } else if is_path(text) {
            Form::Python(Submission::new(text.as_ref(), None))
        } else if let Some((path, function)) =
            text.rsplit_once(':').filter(|(path, _)| is_path(path))
        {
            Form::Python(Submission::new(path.as_ref(), Some(function)))
        } else {
            return Err(SpecError::Unknown(text.into()));
        };
        Ok(Self::new(text, form))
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
    pub(crate) fn new(name: &str, form: Form) -> Self {
        let (name, needs_first_turn) = (one_line(name), OnceLock::new());
        Self { name, form, python: None, protocol: None, in_foreground: false, needs_first_turn }
    }

    pub fn built_in(name: &str, strength: Strength) -> Self {
        Self::new(name, Form::BuiltIn(strength))
    }

    /// A bot in this process. Nothing can stop it, so it is never late.
    pub fn function(name: &str, function: Function) -> Self {
        // It cannot be started afresh, as a trial of its first turn would need.
        Self { needs_first_turn: false.into(), ..Self::new(name, Form::Function(function)) }
    }

    /// Whether it needs to see every move of a game, from the empty board.
    pub fn tracks_moves(&self) -> bool {
        matches!(self.form, Form::CodinGame(_))
    }

    pub fn is_python(&self) -> bool {
        matches!(self.form, Form::Python(_))
    }

    /// Whether a name from a match's results is that of a built-in bot.
    pub fn names_a_built_in(name: &str) -> bool {
        matches!(name.parse(), Ok(Self { form: Form::BuiltIn(_), .. }))
    }

    /// Fails if its Python cannot be run, which would be no fault of the bot's.
    pub fn check_interpreter(&self) -> Result<(), String> {
        let tried = python::command(self.interpreter(), "").output();
        tried.map(drop).map_err(|error| python::not_started(self.interpreter(), &error))
    }

    pub(crate) fn interpreter(&self) -> &Path {
        self.python.as_deref().unwrap_or(Path::new("python3"))
    }

    /// The files that it names or imports, which stand for its version.
    pub(crate) fn code_files(&self) -> Vec<PathBuf> {
        match &self.form {
            Form::BuiltIn(_) | Form::Function(_) => Vec::new(),
            Form::Python(submission) => submission.code_files(),
            Form::Command(words) | Form::CodinGame(words) => {
                words.iter().map(PathBuf::from).filter(|path| path.is_file()).collect()
            }
        }
    }

    /// The other files that it may read.
    pub(crate) fn data_files(&self) -> Vec<PathBuf> {
        match &self.form {
            Form::Python(submission) => submission.data_files(),
            _ => Vec::new(),
        }
    }
}
