//! Finds the bot in a folder.

use std::path::{Path, PathBuf};

use super::{
    Error,
    files::{self, Kind, name_of},
};

const USUAL_NAMES: [&str; 2] = ["main.py", "submission.py"];
const FUNCTIONS: [&str; 4] = ["calculate_move", "calculateMove", "agent", "my_agent"];

/// The file or folder to look at next. What is in doubt is refused, never guessed.
pub fn find(folder: &Path) -> Result<PathBuf, Error> {
    let paths = files::list(folder)?;
    let named = |name| paths.iter().find(|path| name_of(path).eq_ignore_ascii_case(name));
    let usual: Vec<_> = USUAL_NAMES.into_iter().filter_map(named).collect();
    let those = |wanted: &dyn Fn(&Path) -> bool| -> Vec<_> {
        paths.iter().filter(|path| wanted(path)).collect()
    };
    let is = |kind| move |path: &Path| Kind::of(path) == Some(kind);
    let holds_a_bot = |path: &Path| {
        path.is_dir() && files::walk(path, |_| true).iter().any(|file| Kind::of(file).is_some())
    };
    // The first of these groups that is not empty decides.
    let groups = [
        usual.iter().copied().find(|path| may_hold_a_bot(path)).into_iter().collect(),
        those(&|path| is(Kind::Python)(path) && defines_a_bot(path)),
        usual.first().copied().into_iter().collect(),
        those(&is(Kind::Notebook)),
        those(&is(Kind::Python)),
        those(&holds_a_bot),
        those(&is(Kind::Archive)),
    ];
    match groups.iter().find(|group| !group.is_empty()).map(Vec::as_slice) {
        Some([only]) => Ok((*only).clone()),
        Some(several) => Err(Error::SeveralBots(names(several))),
        None => Err(Error::nothing_in(&paths)),
    }
}

impl Error {
    /// For a folder with these files, none of which is a bot.
    pub fn nothing_in(paths: &[PathBuf]) -> Self {
        if paths.is_empty() { Self::Empty } else { Self::NoBot(names(paths)) }
    }
}

pub fn defines_a_bot(file: &Path) -> bool {
    let source = files::searchable_text(file);
    let definitions = source.lines().filter_map(|line| line.split_once("def ")?.1.split_once('('));
    definitions.into_iter().any(|(name, _)| FUNCTIONS.contains(&name.trim()))
}

/// A `main.py` that only runs a game at the terminal gives way to a file that defines a bot. One
/// that imports its agent, or names it otherwise, does not.
fn may_hold_a_bot(file: &Path) -> bool {
    let source = files::searchable_text(file);
    FUNCTIONS.iter().chain(&["obs", "import *"]).any(|word| source.contains(word))
}

fn names(paths: &[impl AsRef<Path>]) -> String {
    const SHOWN: usize = 4;
    let names: Vec<_> = paths.iter().take(SHOWN).map(|path| name_of(path.as_ref())).collect();
    names.join(", ") + if paths.len() > SHOWN { ", …" } else { "" }
}
