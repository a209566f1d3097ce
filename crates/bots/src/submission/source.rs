//! What the text of a Python file suggests, before any of it runs.

use std::{fs, path::Path};

const FUNCTIONS: [&str; 4] = ["calculate_move", "calculateMove", "agent", "my_agent"];
const QUOTES: [char; 2] = ['"', '\''];

pub struct Source(String);

/// How a string in the source uses a file's name.
#[derive(PartialEq)]
pub enum Mention {
    None,
    /// Only as in `open("trace.txt", "a")`.
    Written,
    Read,
}

impl Source {
    /// Dropping zero bytes reads UTF-16 well enough for a search for plain words.
    pub fn of(files: impl IntoIterator<Item: AsRef<Path>>) -> Self {
        let texts = files.into_iter().flat_map(fs::read).map(|bytes| {
            String::from_utf8_lossy(&bytes).replace(['\0', '\u{feff}', '\u{fffd}'], "") + "\n"
        });
        Self(texts.collect())
    }

    pub fn contains(&self, text: &str) -> bool {
        self.0.contains(text)
    }

    /// Whether it has a function with a bot's usual name, or one that takes an observation.
    pub fn defines_a_bot(&self) -> bool {
        self.0.lines().any(|line| {
            let mut names = words(line);
            match (line.starts_with("def "), names.next(), names.next(), names.next()) {
                (true, _, Some(name), Some(first)) => {
                    FUNCTIONS.contains(&name) || first == "o" || first.starts_with("obs")
                }
                (_, Some(name), ..) => {
                    let rest = line.strip_prefix(name).unwrap_or_default();
                    FUNCTIONS.contains(&name) && rest.trim_start().starts_with('=')
                }
                _ => false,
            }
        })
    }

    /// Whether it may take its bot from another file, and is no game at the terminal.
    pub fn passes_a_bot_on(&self) -> bool {
        let names_one =
            |line: &str| line.contains('*') || words(line).any(|word| FUNCTIONS.contains(&word));
        !self.contains("input(")
            && self.0.lines().any(|line| line.starts_with("from ") && names_one(line))
    }

    /// Whether it imports this file, inside a function too.
    pub fn imports(&self, file: &Path) -> bool {
        let Some(module) = file.file_stem().and_then(|stem| stem.to_str()) else { return false };
        self.0.lines().any(|line| {
            let mut names = words(line);
            match names.next() {
                Some("from") => names.next() == Some(module),
                Some("import") => names.any(|name| name == module),
                _ => false,
            }
        })
    }

    pub fn mention_of(&self, name: &str) -> Mention {
        let mut mention = Mention::None;
        for (start, _) in self.0.match_indices(name) {
            let (before, after) = (&self.0[..start], &self.0[start + name.len()..]);
            if !before.ends_with(['"', '\'', '/']) || !after.starts_with(['"', '\'', '/']) {
                continue;
            }
            let next_argument = after.trim_start_matches(QUOTES).strip_prefix(',').unwrap_or("");
            let mode = next_argument.trim_start().trim_start_matches("mode=").strip_prefix(QUOTES);
            if !mode.is_some_and(|mode| mode.starts_with(['w', 'a'])) {
                return Mention::Read;
            }
            mention = Mention::Written;
        }
        mention
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}
