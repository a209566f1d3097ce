//! A class's folder or zip, sorted into submissions and other files.

use std::{
    fs,
    path::{self, Path, PathBuf},
};

use unicode_normalization::UnicodeNormalization;

use crate::{
    Spec,
    process::TemporaryFolder,
    spec::Form,
    submission::{
        self, Submission, archive, entry,
        files::{self, Kind, name_of},
    },
    text::one_line,
};

pub struct Class {
    /// In the order of their names.
    pub submissions: Vec<Spec>,
    /// The names of the files that are no bots.
    pub skipped: Vec<String>,
    _unpacked: Option<TemporaryFolder>,
}

#[derive(Debug, thiserror::Error)]
pub enum ClassError {
    #[error("it is not a folder or an archive. To measure one bot, use fourline test or match")]
    OneFile,
    #[error(transparent)]
    Submission(#[from] submission::Error),
}

impl Class {
    /// `outputs` are the paths that the results go to, which may lie in the same folder.
    pub fn open(path: &Path, outputs: &[PathBuf]) -> Result<Self, ClassError> {
        fs::metadata(path).map_err(submission::Error::from)?;
        let unpacked = match Kind::of(path) {
            Some(Kind::Folder) => None,
            Some(Kind::Archive) => Some(archive::unpack(path).map_err(submission::Error::from)?),
            _ => return Err(ClassError::OneFile),
        };
        let root = unpacked.as_ref().map_or(path, |unpacked| unpacked.folder.path());
        let mut paths = list(root, unpacked.is_some()).map_err(submission::Error::from)?;
        let outputs: Vec<_> = outputs.iter().flat_map(fs::canonicalize).collect();
        paths.retain(|path| !fs::canonicalize(path).is_ok_and(|path| outputs.contains(&path)));

        let (bots, others): (Vec<_>, Vec<_>) =
            paths.iter().partition(|path| Kind::of(path).is_some());
        let mut skipped: Vec<_> = others.into_iter().map(|path| shown_name(path)).collect();
        if bots.is_empty() {
            return Err(submission::Error::nothing_in(&paths).into());
        }
        let spec =
            |path: &PathBuf| Spec::new(&shown_name(path), Form::Python(Submission::in_class(path)));
        let mut submissions: Vec<_> = bots.into_iter().map(spec).collect();
        crate::contest::name_apart(&mut submissions);
        let (folder, link) = unpacked.map(|unpacked| (unpacked.folder, unpacked.link)).unzip();
        skipped.extend(link.flatten().map(|link| one_line(&link)));
        Ok(Self { submissions, skipped, _unpacked: folder })
    }

    /// Whether a submission is only a module that another imports. They must have been loaded.
    pub fn is_helper(&self, bot: &Spec) -> bool {
        let Form::Python(Submission { file, .. }) = &bot.form else { return false };
        let imports_it = |other: &Spec| matches!(&other.form, Form::Python(other) if other.helpers.contains(file));
        self.submissions.iter().any(imports_it) && !entry::defines_a_bot(file)
    }
}

/// Zipping a folder puts everything one level down.
fn list(root: &Path, is_unpacked: bool) -> std::io::Result<Vec<PathBuf>> {
    let paths = files::list(&path::absolute(root)?)?;
    match &paths[..] {
        [only] if is_unpacked && only.is_dir() && !only.join("main.py").exists() => {
            files::list(only)
        }
        _ => Ok(paths),
    }
}

/// macOS stores an accent apart from its letter, where Excel then draws it.
fn shown_name(path: &Path) -> String {
    let name: String = one_line(&name_of(path)).nfc().collect();
    // A spreadsheet would take a folder named 0042 or 3-1 for a number or a date.
    let has_letters = name.contains(char::is_alphabetic);
    if path.is_dir() && !has_letters { name + "/" } else { name }
}
