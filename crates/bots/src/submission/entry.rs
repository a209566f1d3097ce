//! Finds the bot in a folder.

use std::path::{Path, PathBuf};

use super::{
    Error,
    files::{self, Kind, holds_a_bot, name_of},
    source::Source,
};

const USUAL_NAMES: [&str; 2] = ["main.py", "submission.py"];

pub struct Entry {
    /// The file or folder to look at next.
    pub path: PathBuf,
    /// Whether it was preferred to other Python files, and not for its name.
    pub is_a_choice: bool,
}

/// What is in doubt is refused.
pub fn find(folder: &Path) -> Result<Entry, Error> {
    let paths = files::list(folder)?;
    let those = |wanted: &dyn Fn(&Path) -> bool| -> Vec<_> {
        paths.iter().filter(|path| wanted(path)).collect()
    };
    let of_kind = |kind| those(&|path| Kind::of(path) == Some(kind));
    let named = |name| paths.iter().find(|path| name_of(path).eq_ignore_ascii_case(name));
    let usual: Vec<_> = USUAL_NAMES.into_iter().filter_map(named).collect();
    let is_whole = |file: &&PathBuf| {
        let source = Source::of([file]);
        source.defines_a_bot() || source.passes_a_bot_on()
    };
    let mut bots = those(&defines_a_bot);
    let all_bots = Source::of(&bots);
    bots.retain(|file| !all_bots.imports(file));

    // The first of these groups that is not empty decides.
    let groups = [
        usual.iter().copied().find(is_whole).into_iter().collect(),
        bots,
        usual.first().copied().into_iter().collect(),
        of_kind(Kind::Notebook),
        those(&|path| files::walk(path, |_| true).iter().any(|file| defines_a_bot(file))),
        of_kind(Kind::Python),
        those(&holds_a_bot),
        of_kind(Kind::Archive),
    ];
    match groups.iter().find(|group| !group.is_empty()).map(Vec::as_slice) {
        Some([only]) => {
            let has_rivals = of_kind(Kind::Python).iter().any(|file| file != only);
            Ok(Entry {
                path: (*only).clone(),
                is_a_choice: has_rivals && usual.first() != Some(only),
            })
        }
        Some(several) => Err(Error::SeveralBots(names(several))),
        None => Err(Error::nothing_in(&paths)),
    }
}

pub fn defines_a_bot(path: &Path) -> bool {
    Kind::of(path) == Some(Kind::Python) && Source::of([path]).defines_a_bot()
}

impl Error {
    /// For a folder with these files, none of which is a bot.
    pub fn nothing_in(paths: &[PathBuf]) -> Self {
        if paths.is_empty() { Self::Empty } else { Self::NoBot(names(paths)) }
    }
}

fn names(paths: &[impl AsRef<Path>]) -> String {
    const SHOWN: usize = 4;
    let names: Vec<_> = paths.iter().take(SHOWN).map(|path| name_of(path.as_ref())).collect();
    names.join(", ") + if paths.len() > SHOWN { ", …" } else { "" }
}
