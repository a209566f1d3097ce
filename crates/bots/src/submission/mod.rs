//! A Python bot as it is handed in: a file, a notebook, a folder or an archive.

pub(crate) mod archive;
pub(crate) mod entry;
pub(crate) mod files;
mod inputs;
mod notebook;
mod source;

use std::{
    io,
    path::{self, Path, PathBuf},
    sync::Arc,
};

use fourline_engine::Stop;

use self::files::{Kind, name_of};
use crate::process::TemporaryFolder;

/// Enough for a zip in a folder in a zip, and too few for one that holds itself.
const MOST_ARCHIVES: usize = 2;
const MOST_FOLDERS: usize = 16;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("it holds no files")]
    Empty,
    #[error("it holds no Python file, notebook or archive, only {0}")]
    NoBot(String),
    #[error("it has no main.py, and any of these could be the bot: {0}. Rename one to main.py")]
    SeveralBots(String),
    #[error("its bot is inside more than {MOST_ARCHIVES} archives or {MOST_FOLDERS} folders")]
    TooDeep,
    #[error("{0}")]
    Notebook(String),
    #[error(transparent)]
    Archive(#[from] archive::Error),
    #[error("it cannot be read: {0}")]
    Io(#[from] io::Error),
}

#[derive(Clone, Debug)]
pub struct Submission {
    /// As the user named it.
    path: PathBuf,
    /// The Python file to run. For anything but a plain file, [`Self::open`] finds it.
    pub file: PathBuf,
    pub function: Option<String>,
    /// Its working folder, unless that stays the user's.
    pub folder: Option<PathBuf>,
    /// The files of its own that it was seen to import.
    pub helpers: Vec<PathBuf>,
    /// Each with the name of the file that was unpacked into it.
    temporary: Vec<(Arc<TemporaryFolder>, String)>,
    /// The folder of the class that it came in, which messages leave out of its paths.
    class: Option<PathBuf>,
}

impl Submission {
    pub fn new(path: &Path, function: Option<&str>) -> Self {
        Self {
            path: path.into(),
            file: path.into(),
            function: function.map(Into::into),
            folder: None,
            helpers: Vec::new(),
            temporary: Vec::new(),
            class: None,
        }
    }

    /// One of a class's folder, where even a plain file runs beside its data. `path` is absolute.
    pub fn in_class(path: &Path) -> Self {
        let class = Some(folder_of(path));
        Self {
            folder: class.clone().filter(|_| Kind::of(path) == Some(Kind::Python)),
            class,
            ..Self::new(path, None)
        }
    }

    /// Finds the file to run, unpacking what it must. Gives notes for the user.
    pub fn open(&mut self, python: &Path, limit: &Stop) -> Result<Vec<String>, Error> {
        let (mut path, mut notes) = (path::absolute(&self.path)?, Vec::new());
        for depth in 0..MOST_FOLDERS {
            let name = if depth == 0 { self.path.display().to_string() } else { self.shown(&path) };
            match Kind::of(&path) {
                Some(Kind::Folder) => {
                    let entry = entry::find(&path)?;
                    notes.extend(
                        entry
                            .is_a_choice
                            .then(|| format!("{} is taken for the bot", name_of(&entry.path))),
                    );
                    path = entry.path;
                }
                Some(Kind::Archive) if self.temporary.len() == MOST_ARCHIVES => break,
                Some(Kind::Archive) => {
                    let archive::Unpacked { folder, link, .. } = archive::unpack(&path)?;
                    notes.extend(link.map(|link| format!("links are left out, such as {link}")));
                    path = folder.path().into();
                    self.temporary.push((Arc::new(folder), name));
                }
                Some(Kind::Notebook) => {
                    let bot = notebook::extract(&path, self.function.as_deref(), python, limit)?;
                    (self.file, self.function) = (bot.file, bot.function);
                    self.folder =
                        Some(folder_of(if bot.writes_its_data { &self.file } else { &path }));
                    self.temporary.push((Arc::new(bot.folder), name));
                    return Ok(notes.into_iter().chain([bot.note]).collect());
                }
                Some(Kind::Python) | None => {
                    self.folder = self.folder.take().or((depth > 0).then(|| folder_of(&path)));
                    self.file = path;
                    return Ok(notes);
                }
            }
        }
        Err(Error::TooDeep)
    }

    /// Whether its working folder holds other people's files too.
    pub fn shares_its_folder(&self) -> bool {
        self.class.is_some() && self.folder == self.class
    }

    /// Puts the names that the user knows in place of temporary folders.
    pub fn with_known_names(&self, text: String) -> String {
        let text = self.temporary.iter().fold(text, |text, (folder, name)| {
            text.replace(&*folder.path().to_string_lossy(), name)
        });
        self.class
            .iter()
            .fold(text, |text, class| text.replace(&*class.join("").to_string_lossy(), ""))
    }

    fn shown(&self, path: &Path) -> String {
        self.with_known_names(path.display().to_string())
    }
}

fn folder_of(file: &Path) -> PathBuf {
    path::absolute(file).ok().and_then(|file| Some(file.parent()?.into())).unwrap_or_default()
}
