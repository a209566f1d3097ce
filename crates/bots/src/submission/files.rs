//! What the files in a bot's folder are.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

/// What a path may hold, by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Python,
    Notebook,
    Archive,
    Folder,
}

impl Kind {
    pub fn of(path: &Path) -> Option<Self> {
        let name = name_of(path).to_lowercase();
        let ends_with = |endings: &[&str]| endings.iter().any(|ending| name.ends_with(ending));
        match () {
            () if path.is_dir() => Some(Self::Folder),
            () if ends_with(&[".py", ".py.txt"]) => Some(Self::Python),
            () if ends_with(&[".ipynb"]) => Some(Self::Notebook),
            () if ends_with(&[".zip", ".tar.gz", ".tgz", ".tar"]) => Some(Self::Archive),
            // These cannot be unpacked, but they are somebody's work and deserve that answer.
            () if ends_with(&[".7z", ".rar"]) => Some(Self::Archive),
            () if !name.contains('.') && path.is_file() && starts_as_a_notebook(path) => {
                Some(Self::Notebook)
            }
            () => None,
        }
    }
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// What tools leave in a folder, which is no part of anyone's work: hidden files, caches, virtual
/// environments, logs, and Fourline's own results.
fn is_clutter(path: &Path) -> bool {
    const NAMES: [&str; 5] =
        ["__MACOSX", "__pycache__", "node_modules", "Thumbs.db", "desktop.ini"];
    const RESULTS: [&str; 4] = ["games.jsonl", "grades.json", "match.json", "report.html"];
    let name = name_of(path);
    let is_marked =
        |folder: &Path, markers: &[&str]| markers.iter().any(|marker| folder.join(marker).exists());
    // A pupil may have made results or an environment in the bot's own folder.
    let has_work = || {
        let mut files =
            fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path());
        files.any(|file| !file.is_dir() && Kind::of(&file).is_some())
    };
    name.starts_with('.')
        || name.ends_with(".log")
        || NAMES.contains(&name.as_str())
        || RESULTS.contains(&name.as_str()) && is_marked(&path.with_file_name(""), &RESULTS[..2])
        || (is_marked(path, &RESULTS[..2]) || is_marked(path, &["pyvenv.cfg"])) && !has_work()
}

/// A folder's files and folders in the order of their names, without clutter.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !is_clutter(path));
    paths.sort_by_cached_key(|path| (sort_key(&name_of(path)), path.clone()));
    Ok(paths)
}

/// Puts Émile beside Emma, and not after Zoë.
pub fn sort_key(name: &str) -> String {
    name.to_lowercase()
        .nfd()
        .filter(|&c| !unicode_normalization::char::is_combining_mark(c))
        .collect()
}

/// The files below `folder`, without clutter, whose every part from there on is `wanted`.
pub fn walk(folder: &Path, wanted: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(|entry| wanted(entry.path()) && !is_clutter(entry.path()));
    entries.flatten().map(walkdir::DirEntry::into_path).filter(|path| path.is_file()).collect()
}

pub fn holds_a_bot(path: &Path) -> bool {
    path.is_dir() && walk(path, |_| true).iter().any(|file| Kind::of(file).is_some())
}

/// Colab saves a notebook with no extension.
fn starts_as_a_notebook(path: &Path) -> bool {
    let mut start = Vec::new();
    let is_read = File::open(path).and_then(|file| file.take(200).read_to_end(&mut start)).is_ok();
    let start = String::from_utf8_lossy(&start);
    is_read
        && start.starts_with('{')
        && (start.contains("\"cells\"") || start.contains("\"nbformat\""))
}
