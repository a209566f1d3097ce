//! A match or a round robin between local bots.

mod accuracy;
mod folder;
mod openings;
mod record;
mod referee;
mod runner;
mod schedule;
mod settings;
pub mod statistics;
mod summary;

use fourline_rules::Shape;

pub use self::{
    folder::{EarlierRun, Folder, FolderError},
    record::{Forfeit, Judgement, Record, Step, Throw},
    runner::run,
    summary::{Pairing, Standing, Summary, ThrownGame},
};
use crate::{Spec, TimeLimits};

/// Everything that decides which games are played, and how.
#[derive(Clone)]
pub struct Plan {
    /// No two have the same name.
    pub bots: Vec<Spec>,
    pub shape: Shape,
    /// For each pairing.
    pub games: usize,
    pub limits: TimeLimits,
    pub seed: u64,
    pub from_empty_board: bool,
    /// Whether the solver judges each move.
    pub judged: bool,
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
