use std::{fmt, str::FromStr};

/// How well an [`Ai`](crate::Ai) plays. Every level takes an immediate win.
///
/// ```
/// use fourline_engine::Level;
/// assert_eq!("Hard".parse(), Ok(Level::Hard));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// A beginner, who misses some blocks.
    Easy,
    /// Wins, blocks, never plays under a threat, makes two threats at once, prefers the middle.
    Normal,
    /// Looks many moves ahead within a fixed budget, and values odd and even threats.
    Hard,
    /// Perfect on 7×6. On other boards, the strongest move that it finds in up to a second.
    Master,
}

/// A word that names no [`Level`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a level: choose {names}", names = Level::names())]
pub struct UnknownLevel(String);

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard, Self::Master];

    /// Its name in commands and routes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Master => "master",
        }
    }

    fn names() -> String {
        Self::ALL.iter().map(|level| level.name()).collect::<Vec<_>>().join(", ")
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let named = |level: &Self| level.name().eq_ignore_ascii_case(text.trim());
        let unknown = || UnknownLevel(text.chars().take(40).collect());
        Self::ALL.iter().copied().find(named).ok_or_else(unknown)
    }
}
