//! A match, a tournament or a gauntlet between local bots.

mod accuracy;
mod crosstable;
mod folder;
mod losing_move;
mod openings;
mod record;
mod referee;
mod rounds;
mod runner;
mod schedule;
mod settings;
pub mod statistics;
mod summary;

use std::time::Duration;

use fourline_rules::Shape;

pub use self::{
    crosstable::{CrosstableRow, points},
    folder::{EarlierRun, Folder, FolderError, replace_file},
    losing_move::{LosingMove, losing_move},
    openings::Openings,
    record::{Forfeit, Judgement, Record, Step, Throw},
    runner::Contest,
    schedule::Format,
    summary::{Pairing, Standing, Summary, ThrownGame, time_text},
};
use crate::{Spec, TimeLimits};

/// Everything that decides which games are played, and how.
#[derive(Clone)]
pub struct Plan {
    /// No two have the same name.
    pub bots: Vec<Spec>,
    pub format: Format,
    pub shape: Shape,
    /// For each pairing.
    pub games: usize,
    pub limits: TimeLimits,
    pub seed: u64,
    pub from_empty_board: bool,
    /// If the solver judges the games, its time for each on a board other than 7×6.
    pub judge_time: Option<Duration>,
    pub sprt: Option<statistics::Sprt>,
    pub jobs: usize,
}

/// Tells a bot that is named twice from its twin, as in `easy` and `easy#2`.
pub fn name_apart(bots: &mut [Spec]) {
    for index in 1..bots.len() {
        let typed = bots[index].name.clone();
        let mut copy = 1;
        while bots[..index].iter().any(|earlier| earlier.name == bots[index].name) {
            copy += 1;
            bots[index].name = format!("{typed}#{copy}");
        }
    }
}
