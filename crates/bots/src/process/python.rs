//! Runs one of Fourline's own scripts in the user's Python.

use std::{
    io,
    path::{self, Path},
    process::Command,
};

/// The source travels in a variable, which keeps the list of processes readable.
const BOOTSTRAP: &str =
    "import os; exec(compile(os.environ.pop('FOURLINE_SCRIPT'), '<fourline>', 'exec'))";

pub fn command(interpreter: &Path, script: &str) -> Command {
    // A relative path must mean the same from a bot's own folder.
    let is_path = interpreter.components().count() > 1;
    let absolute = path::absolute(interpreter).ok().filter(|_| is_path);
    let mut command = Command::new(absolute.as_deref().unwrap_or(interpreter));
    command.args(["-u", "-c", BOOTSTRAP]).env("FOURLINE_SCRIPT", script);
    command.env("PYTHONIOENCODING", "utf-8:backslashreplace");
    command
}

pub fn not_started(interpreter: &Path, error: &io::Error) -> String {
    format!("cannot run {}: {error}. Name an interpreter with --python", interpreter.display())
}
