//! What is asked of a node, and how much work the answer may be.

/// A test of one node.
#[derive(Clone, Copy)]
pub struct Question {
    pub target: i32,
    /// Whether a move is expected to reach the target. If none does, their order does not matter.
    pub is_hopeful: bool,
}

/// Rough measures of how large a node's proof can be.
#[derive(Clone, Copy)]
pub struct Size {
    pub empty: i32,
    /// About how many moves are left before it is too late for the win that the target needs.
    pub horizon: i32,
}

/// The score of the win that one side is after in a test of `target`, and the other has to prevent.
#[inline(always)]
fn win_at_stake(target: i32) -> i32 {
    target.max(1 - target)
}

/// The evaluation knows who wins but not how soon, so it helps only with these tests.
#[inline(always)]
pub fn is_about_a_slow_win(target: i32) -> bool {
    win_at_stake(target) <= 4
}

impl Question {
    #[inline(always)]
    pub fn size(self, empty: i32) -> Size {
        Size { empty, horizon: empty - 2 * win_at_stake(self.target) }
    }
}

impl Size {
    #[inline(always)]
    pub fn exceeds(self, other: Self) -> bool {
        self.empty > other.empty && self.horizon > other.horizon
    }
}
