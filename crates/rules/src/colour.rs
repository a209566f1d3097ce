use std::{fmt, ops::Not};

/// A side. Red moves first.
///
/// ```
/// use fourline_rules::Colour;
/// assert_eq!(!Colour::Red, Colour::Yellow);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Colour {
    /// The first player.
    Red,
    /// The second player.
    Yellow,
}

impl Colour {
    /// Both sides, in the order of play.
    pub const BOTH: [Self; 2] = [Self::Red, Self::Yellow];

    /// The side to move once `ply` discs have been played.
    pub const fn at_ply(ply: usize) -> Self {
        Self::BOTH[ply % 2]
    }
}

impl Not for Colour {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Red => Self::Yellow,
            Self::Yellow => Self::Red,
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Red => "Red",
            Self::Yellow => "Yellow",
        })
    }
}
