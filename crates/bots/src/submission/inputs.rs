//! The files that a submission depends on.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use super::{
    Submission, entry,
    files::{self, Kind, name_of},
    folder_of,
    source::{Mention, Source},
};

impl Submission {
    /// The file that the user named and those that it was seen to import.
    pub fn code_files(&self) -> Vec<PathBuf> {
        let named = Some(&self.path).filter(|path| path.is_file());
        named.into_iter().chain(&self.helpers).filter(|file| self.lasts(file)).cloned().collect()
    }

    /// The other files that it may read, or import only as it plays.
    pub fn data_files(&self) -> Vec<PathBuf> {
        let source = self.source();
        if self.path.is_dir() {
            return files::walk(&self.path, |path| {
                source.mention_of(&name_of(path)) != Mention::Written
            });
        }
        let working = self.folder.clone().or(env::current_dir().ok());
        let mut folders: Vec<_> = working.into_iter().chain([folder_of(&self.file)]).collect();
        folders.dedup();
        folders.retain(|folder| self.lasts(folder));
        let is_used = |path: &Path| match Kind::of(path) {
            Some(Kind::Python) => source.imports(path),
            _ => source.mention_of(&name_of(path)) == Mention::Read,
        };
        folders.iter().flat_map(|folder| files::walk(folder, is_used)).collect()
    }

    /// Whether it uses this module, which lies beside it.
    pub fn imports(&self, file: &Path) -> bool {
        self.file != file && self.folder.as_deref() == file.parent() && self.source().imports(file)
    }

    /// A warning, if it runs in the user's folder and so may miss a file that lies beside it.
    pub fn warning(&self) -> Option<String> {
        let (own, source) = (folder_of(&self.file), self.source());
        let is_here = fs::canonicalize(&own).ok() == fs::canonicalize(".").ok();
        if self.folder.is_some() || is_here || source.contains("__file__") {
            return None;
        }
        // A main.py is the sign of a folder made for one bot, which may build its files' names.
        let is_main = name_of(&self.file) == "main.py";
        let beside = if is_main { files::list(&own).ok()? } else { Vec::new() };
        let named = files::walk(&own, |path| source.mention_of(&name_of(path)) == Mention::Read);
        let missed =
            named.into_iter().chain(beside).find(|file| Kind::of(file) != Some(Kind::Python));
        let (missed, folder) = (name_of(&missed?), self.path.parent()?.display());
        let remedy = if entry::find(&own).is_ok_and(|entry| entry.path == self.file) {
            format!("To run it in its own folder, name the folder as the bot: {folder}")
        } else {
            format!("To let it, run this command in {folder}")
        };
        Some(format!("it runs in your working folder, so it may not find {missed}. {remedy}"))
    }

    fn source(&self) -> Source {
        Source::of([&self.file].into_iter().chain(&self.helpers))
    }

    /// Whether a path is outside its temporary folders.
    fn lasts(&self, path: &Path) -> bool {
        !self.temporary.iter().any(|(folder, _)| path.starts_with(folder.path()))
    }
}
