//! The options that `match` and `grade` share.

use std::{num::NonZero, path::PathBuf, time::Duration};

use fourline_bots::{
    Spec,
    contest::{Format, Plan},
};
use fourline_rules::Shape;

use super::{
    options::{BotOptions, Clock, Jobs, board_for},
    spreadsheet::CsvOptions,
};

/// Off 7×6, about how long the solver may look for losing moves over a whole run, on one core.
const JUDGING_TIME: Duration = Duration::from_secs(30);
const JUDGING_TIME_A_GAME: [Duration; 2] = [Duration::from_millis(100), Duration::from_secs(5)];

#[derive(clap::Args)]
pub struct MatchOptions {
    /// Games for each pairing [default: 100; 10 in a Swiss or knockout; up to 20,000 with --sprt]
    #[arg(long, value_name = "N")]
    pub games: Option<NonZero<u32>>,
    /// WIDTHxHEIGHT or octagon, with :N for a line other than four [default: 7x6, or 9x7 for CodinGame]
    #[arg(long)]
    board: Option<Shape>,
    #[command(flatten)]
    clock: Clock,
    #[command(flatten)]
    jobs: Jobs,
    /// Makes the openings and the bots' random numbers repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep the games and a report here. The same command carries on where it stopped
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub csv: CsvOptions,
    /// Start every game from the empty board, not from varied openings
    #[arg(long)]
    empty_board: bool,
    /// Find the losing moves with the solver, and on 7x6 judge every move [default: on with --out]
    #[arg(long, overrides_with = "no_accuracy")]
    accuracy: bool,
    /// Do not judge the moves, even with --out
    #[arg(long)]
    no_accuracy: bool,
    #[command(flatten)]
    pub bots: BotOptions,
    /// Print the results as JSON
    #[arg(long)]
    pub json: bool,
}

impl MatchOptions {
    /// A round robin. `pairings` is how many there are in the whole run.
    pub fn plan(
        &self,
        bots: Vec<Spec>,
        usual_games: u32,
        usual_seed: u64,
        pairings: usize,
    ) -> Plan {
        let games = self.games.map_or(usual_games, NonZero::get) as usize;
        let [least, most] = JUDGING_TIME_A_GAME;
        let judge_time =
            JUDGING_TIME.div_f64(games as f64 * pairings.max(1) as f64).clamp(least, most);
        let is_judged = self.accuracy || self.out.is_some() && !self.no_accuracy;
        Plan {
            format: Format::RoundRobin,
            shape: board_for(&bots, self.board),
            games,
            limits: self.clock.limits(&self.bots),
            seed: self.seed.unwrap_or(usual_seed),
            from_empty_board: self.empty_board || bots.iter().any(Spec::tracks_moves),
            judge_time: is_judged.then_some(judge_time),
            sprt: None,
            jobs: self.jobs.get(),
            bots,
        }
    }
}
