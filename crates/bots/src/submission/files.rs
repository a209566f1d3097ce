//! What the files in a bot's folder are.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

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
            () if ends_with(&[".py"]) => Some(Self::Python),
            () if ends_with(&[".ipynb"]) => Some(Self::Notebook),
            () if ends_with(&[".zip", ".tar.gz", ".tgz", ".tar"]) => Some(Self::Archive),
            // These cannot be unpacked, but they are somebody's work and deserve that answer.
            () if ends_with(&[".7z", ".rar"]) => Some(Self::Archive),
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
    const MARKERS: [&str; 3] = ["pyvenv.cfg", "games.jsonl", "grades.json"];
    let name = name_of(path);
    name.starts_with('.')
        || name.ends_with(".log")
        || NAMES.contains(&name.as_str())
        || MARKERS.iter().any(|marker| path.join(marker).exists())
}

/// A folder's files and folders in the order of their names, without clutter.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !is_clutter(path));
    paths.sort_by_cached_key(|path| (name_of(path).to_lowercase(), path.clone()));
    Ok(paths)
}

/// The files below `folder`, without clutter, whose every part from there on is `wanted`.
pub fn walk(folder: &Path, wanted: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(|entry| wanted(entry.path()) && !is_clutter(entry.path()));
    entries.flatten().map(walkdir::DirEntry::into_path).filter(|path| path.is_file()).collect()
}

/// The files below `folder` that `source` seems to read, since it has their names in strings.
pub fn data_named_in(source: &str, folder: &Path) -> Vec<PathBuf> {
    const QUOTES: [char; 2] = ['"', '\''];
    let is_named = |path: &Path| {
        let name = name_of(path);
        source.match_indices(&name).any(|(start, _)| {
            let (before, after) = (&source[..start], &source[start + name.len()..]);
            let next_argument = after.trim_start_matches(QUOTES).strip_prefix(',').unwrap_or("");
            let mode = next_argument.trim_start().trim_start_matches("mode=").strip_prefix(QUOTES);
            before.ends_with(['"', '\'', '/'])
                && after.starts_with(['"', '\'', '/'])
                && !mode.is_some_and(|mode| mode.starts_with(['w', 'a']))
        })
    };
    walk(folder, |path| is_named(path) && Kind::of(path) != Some(Kind::Python))
}

/// A file's text, as far as a search for plain words needs it. Dropping zero bytes reads UTF-16.
pub fn searchable_text(path: &Path) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).replace('\0', "")
}
