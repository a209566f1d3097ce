//! The ideas that exercises ask for.

use std::fmt;

/// In the order in which a beginner would learn them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Skill {
    LegalMove,
    Win,
    Block,
    NeverUnderAThreat,
    TwoThreats,
    MagicSeven,
    /// The number counts the winner's own discs.
    WinIn(usize),
    /// Hold a draw, or a win that is too far off for [`Self::WinIn`].
    KeepTheResult,
}

impl Skill {
    pub(super) const LONGEST_WIN: usize = 8;

    pub fn all() -> impl Iterator<Item = Self> {
        use Skill::*;
        let basics = [LegalMove, Win, Block, NeverUnderAThreat, TwoThreats, MagicSeven];
        basics.into_iter().chain((3..=Self::LONGEST_WIN).map(WinIn)).chain([KeepTheResult])
    }

    /// What the right columns have in common, and how a program finds them.
    pub fn explanation(self) -> String {
        match self {
            Self::LegalMove => "Any column with an empty hole will do.".into(),
            Self::Win => {
                "One disc completes a line. Look across, up and along both diagonals.".into()
            }
            Self::Block => "The opponent would complete a line there, so take that hole.".into(),
            Self::NeverUnderAThreat => {
                "In the other columns, the opponent wins by playing on top of your disc.".into()
            }
            Self::TwoThreats => {
                "It threatens to win in two columns, and the opponent can block only one.".into()
            }
            Self::MagicSeven => {
                "It leaves two winning holes, one directly above the other, from a \
                                 row and a diagonal. Blocking the lower opens the upper."
                    .into()
            }
            Self::WinIn(moves) => format!(
                "There is a forced win with {moves} more of your discs, and every other column lets \
                 it go. A search finds it by looking {} moves ahead, counting both sides.",
                2 * moves - 1
            ),
            Self::KeepTheResult => {
                "With perfect play, every other column has a worse result. That \
                                    takes a deep search, or a feeling for odd and even threats."
                    .into()
            }
        }
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::LegalMove => f.pad("A legal move"),
            Self::Win => f.pad("Win"),
            Self::Block => f.pad("Block"),
            Self::NeverUnderAThreat => f.pad("Never under a threat"),
            Self::TwoThreats => f.pad("Two threats at once"),
            Self::MagicSeven => f.pad("The magic 7"),
            Self::WinIn(moves) => f.pad(&format!("Win in {moves}")),
            Self::KeepTheResult => f.pad("Keep the result"),
        }
    }
}
