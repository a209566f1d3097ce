//! Takes the bot out of a notebook, by running `notebook.py`.

use std::path::{Path, PathBuf};

use fourline_engine::Stop;
use serde::Deserialize;

use super::Error;
use crate::process::{Process, TemporaryFolder, python};

pub struct Extracted {
    pub folder: TemporaryFolder,
    pub file: PathBuf,
    pub function: Option<String>,
    /// Which cells count, for the user.
    pub note: String,
    /// Whether its cells write a data file that does not lie beside the notebook.
    pub writes_its_data: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Answer {
    Written { file: String, function: Option<String>, note: String, writes_its_data: bool },
    Error(String),
}

pub fn extract(
    notebook: &Path,
    function: Option<&str>,
    interpreter: &Path,
    limit: &Stop,
) -> Result<Extracted, Error> {
    let folder = TemporaryFolder::new()?;
    let mut command = python::command(interpreter, include_str!("notebook.py"));
    command.arg(notebook).arg(folder.path()).args(function);
    let mut process = Process::start(command)
        .map_err(|error| Error::Notebook(python::not_started(interpreter, &error)))?;
    match serde_json::from_str(&process.line(limit).unwrap_or_default()) {
        Ok(Answer::Written { file, function, note, writes_its_data }) => Ok(Extracted {
            file: folder.path().join(file),
            folder,
            function,
            note,
            writes_its_data,
        }),
        Ok(Answer::Error(cause)) => Err(Error::Notebook(cause)),
        Err(_) => Err(Error::Notebook(format!("its cells cannot be read\n{}", process.take_log()))),
    }
}
