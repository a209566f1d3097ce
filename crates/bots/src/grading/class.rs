//! A class's folder or zip, sorted into submissions and other files.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{self, Path, PathBuf},
};

use unicode_normalization::UnicodeNormalization;

use super::platforms::{self, Download};
use crate::{
    Spec,
    contest::name_apart,
    process::TemporaryFolder,
    spec::Form,
    submission::{
        self, Submission, archive,
        entry::defines_a_bot,
        files::{self, Kind, holds_a_bot, name_of},
    },
    text::one_line,
};

pub struct Class {
    /// In the order of their names.
    pub submissions: Vec<Spec>,
    /// The names of the files that are no bots.
    pub skipped: Vec<String>,
    temporary: Vec<TemporaryFolder>,
}

#[derive(Debug, thiserror::Error)]
pub enum ClassError {
    #[error("it is not a folder or an archive. To measure one bot, use fourline test or match")]
    OneFile,
    #[error(transparent)]
    Submission(#[from] submission::Error),
    #[error(transparent)]
    Archive(#[from] archive::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Class {
    /// `outputs` are the paths that the results go to, which may lie in the same folder.
    pub fn open(path: &Path, outputs: &[PathBuf]) -> Result<Self, ClassError> {
        let mut class =
            Self { submissions: Vec::new(), skipped: Vec::new(), temporary: Vec::new() };
        let root = match fs::metadata(path).map(|_| Kind::of(path))? {
            Some(Kind::Folder) => path::absolute(path)?,
            Some(Kind::Archive) => {
                let archive::Unpacked { folder, link, .. } = archive::unpack(path)?;
                class.skipped.extend(link.map(|link| one_line(&link)));
                class.keep(folder)
            }
            _ => return Err(ClassError::OneFile),
        };
        let outputs: Vec<_> = outputs.iter().flat_map(fs::canonicalize).collect();
        let paths = class.list(&root, &outputs)?;
        for (name, path) in class.group_by_pupil(&paths)? {
            if Kind::of(&path).is_some() {
                let form = Form::Python(Submission::in_class(&path));
                class.submissions.push(Spec::new(&shown_name(&name, &path), form));
            } else {
                class.skipped.push(shown_name(&name, &path));
            }
        }
        if class.submissions.is_empty() {
            return Err(submission::Error::nothing_in(&paths).into());
        }
        class.submissions.sort_by_cached_key(|bot| files::sort_key(&bot.name));
        name_apart(&mut class.submissions);
        Ok(class)
    }

    /// Whether a submission is only a module that another imports. They must have been loaded.
    pub fn is_helper(&self, bot: &Spec) -> bool {
        let Form::Python(own) = &bot.form else { return false };
        let imports_it =
            |other: &Spec| matches!(&other.form, Form::Python(other) if other.imports(&own.file));
        own.shares_its_folder()
            && !defines_a_bot(&own.file)
            && self.submissions.iter().any(imports_it)
    }

    fn keep(&mut self, folder: TemporaryFolder) -> PathBuf {
        self.temporary.push_mut(folder).path().into()
    }

    /// Goes down into a folder that only wraps the class, as zipping a folder makes one.
    fn list(&mut self, folder: &Path, outputs: &[PathBuf]) -> io::Result<Vec<PathBuf>> {
        let is_output = |path: &Path| {
            let leads_to_one =
                |path: PathBuf| outputs.iter().any(|output| output.starts_with(&path));
            fs::canonicalize(path).is_ok_and(leads_to_one) && !holds_a_bot(path)
        };
        let mut paths = files::list(folder)?;
        paths.retain(|path| !is_output(path));
        let (bots, others): (Vec<_>, Vec<_>) =
            paths.iter().partition(|path| Kind::of(path).is_some());
        let is_work = |path: &&PathBuf| match Kind::of(path) {
            Some(Kind::Python) => defines_a_bot(path),
            Some(Kind::Folder) => holds_a_bot(path),
            kind => kind.is_some(),
        };
        match bots[..] {
            [only]
                if only.is_dir()
                    && !only.is_symlink()
                    && files::list(only)?.iter().filter(is_work).count() > 1 =>
            {
                self.skipped.extend(others.iter().map(|path| shown_name(&name_of(path), path)));
                self.list(only, outputs)
            }
            _ => Ok(paths),
        }
    }

    /// Each path with its name. Where a platform has put its pupil's name before each file, that
    /// pupil's files become one folder, under the names that they were handed in with.
    fn group_by_pupil(&mut self, paths: &[PathBuf]) -> io::Result<Vec<(String, PathBuf)>> {
        let names: Vec<_> = paths.iter().map(|path| name_of(path)).collect();
        let (mut named, mut pupils) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for (path, download) in paths.iter().zip(platforms::recognise(&names)) {
            match download {
                Some(download) => {
                    pupils.entry(download.pupil.clone()).or_default().push((download, path))
                }
                None => named.push((name_of(path), path.clone())),
            }
        }
        for (pupil, mut downloads) in pupils {
            if downloads.iter().any(|(download, _)| !download.is_typed_text) {
                downloads.retain(|(download, _)| !download.is_typed_text);
            }
            let (folders, files): (Vec<_>, Vec<_>) =
                downloads.into_iter().partition(|(_, path)| path.is_dir());
            named.extend(folders.into_iter().map(|(_, path)| (pupil.clone(), path.clone())));
            if !files.is_empty() {
                let folder = self.keep(TemporaryFolder::new()?).join(&pupil);
                copy_into(&folder, &files)?;
                named.push((pupil, folder));
            }
        }
        Ok(named)
    }
}

/// Of two files that were handed in under one name, the second keeps the platform's.
fn copy_into(folder: &Path, files: &[(Download, &PathBuf)]) -> io::Result<()> {
    fs::create_dir(folder)?;
    for (download, path) in files {
        let wanted = Some(folder.join(&download.file)).filter(|wanted| !wanted.exists());
        fs::copy(path, wanted.unwrap_or(folder.join(name_of(path))))?;
    }
    Ok(())
}

/// macOS stores an accent apart from its letter, where Excel then draws it.
fn shown_name(name: &str, path: &Path) -> String {
    let name: String = one_line(name).nfc().collect();
    // A spreadsheet would take a folder named 0042 or 3-1 for a number or a date.
    let has_letters = name.contains(char::is_alphabetic);
    if path.is_dir() && !has_letters { name + "/" } else { name }
}
