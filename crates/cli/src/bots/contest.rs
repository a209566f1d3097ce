//! `fourline match`

use std::{
    io::{self, Write},
    num::NonZero,
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, Result};
use fourline_bots::{
    Spec,
    contest::{self, Contest, EarlierRun, Folder, Format, Plan, Summary, statistics::Sprt},
};
use indicatif::HumanCount;

use super::{commentary::Commentary, interrupt, match_options::MatchOptions, results};
use crate::{bad_usage, report};

/// A round robin that comes to more games than this, unasked, says so.
const MANY_GAMES: usize = 5_000;

#[derive(clap::Args)]
#[command(after_help = super::TRUST)]
pub struct Args {
    #[arg(value_name = "BOT", num_args = 2.., required = true, help = super::BOT_FORMS)]
    bots: Vec<String>,
    /// Stop once it is known whether the first bot leads by the higher Elo or the lower
    #[arg(long, value_name = "LOW,HIGH", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "0,30", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Who plays whom. A knockout is seeded in the order of the bots
    #[arg(long, value_enum, default_value = "round_robin")]
    format: FormatName,
    /// The rounds of a Swiss [default: enough to leave one leader]
    #[arg(long, value_name = "N")]
    rounds: Option<NonZero<usize>>,
    #[command(flatten)]
    options: MatchOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FormatName {
    #[value(name = "round_robin", alias = "round-robin")]
    RoundRobin,
    Swiss,
    Knockout,
}

impl Args {
    fn format(&self) -> Format {
        match (self.format, self.rounds) {
            (FormatName::Swiss, rounds) => Format::Swiss { rounds: rounds.map(NonZero::get) },
            (_, Some(_)) => bad_usage("--rounds needs --format swiss"),
            (FormatName::RoundRobin, None) => Format::RoundRobin,
            (FormatName::Knockout, None) => Format::Knockout,
        }
    }

    /// Names every bot that cannot play, whether it is no bot or fails to load.
    fn plan(&self) -> Result<Plan> {
        let format = self.format();
        if self.sprt.is_some() && (self.bots.len() > 2 || format != Format::RoundRobin) {
            bad_usage("--sprt compares exactly two bots, in a plain match");
        }
        let (mut bots, mut unknown) = (Vec::new(), Vec::new());
        for (place, argument) in (1..).zip(&self.bots) {
            match argument.parse::<Spec>() {
                Ok(bot) => bots.push(self.options.bots.applied_to(bot, place)),
                Err(error) => unknown.push(error.to_string()),
            }
        }
        self.options.bots.check_places(self.bots.len());
        contest::name_apart(&mut bots);

        let usual_games = match format {
            _ if self.sprt.is_some() => 20_000,
            Format::RoundRobin => 100,
            _ => 10,
        };
        // A new run in an old folder keeps the openings, so that the two can be compared.
        let earlier_seed = self.options.out.as_deref().and_then(Folder::seed);
        let seed = earlier_seed.unwrap_or_else(|| rand::random::<u32>().into());
        let pairings = self.bots.len() * (self.bots.len() - 1) / 2;
        let mut plan = Plan {
            format,
            sprt: self.sprt,
            ..self.options.plan(bots, usual_games, seed, pairings)
        };
        let loaded = self.options.bots.load(&mut plan.bots, plan.shape, plan.jobs);
        if !unknown.is_empty() {
            unknown.extend(loaded.err().map(|error| format!("\n{error}")));
            bad_usage(&unknown.join("\n"));
        }
        loaded.map(|()| plan)
    }
}

pub fn run(args: Args) -> Result<ExitCode> {
    let (plan, options) = (args.plan()?, &args.options);
    if options.games.is_none() && plan.bots.len() > 2 && plan.total_games() > MANY_GAMES {
        report(format_args!(
            "note: this is {} games. --games N sets fewer for each pairing, --format swiss plays \
             fewer pairings, and `fourline grade` plays each bot only against fixed opponents",
            HumanCount(plan.total_games() as u64)
        ));
    }
    if let Some((asked, rounds)) = args.rounds.zip(plan.total_rounds())
        && rounds < asked.get()
    {
        report(format_args!(
            "note: {} bots can play at most {rounds} rounds of a Swiss, not {asked}",
            plan.bots.len()
        ));
    }
    let out = options.out.as_deref();
    let mut contest = Contest::open(plan, out)
        .with_context(|| format!("cannot use {}", out.unwrap_or("".as_ref()).display()))?;
    options.csv.check()?;
    if let Some(folder) = &contest.folder {
        announce(folder, contest.records.len());
    }

    let mut commentary = Commentary::new(&contest);
    let outcome = contest.play(&interrupt::watch()?, |record| commentary.note(record));
    commentary.bar.finish_and_clear();
    outcome.context("cannot save a game")?;

    let summary = contest.summary();
    if let Some(path) = save_report(&contest, &summary)? {
        report(format_args!("The report is in {}", path.display()));
    }
    let saved = options.csv.save(&results::spreadsheet(&summary));
    let text =
        if options.json { serde_json::to_string(&summary)? } else { results::describe(&summary) };
    writeln!(io::stdout(), "{text}")?;
    saved?;
    if !interrupt::has_come() {
        return Ok(ExitCode::SUCCESS);
    }
    let sequel = if out.is_some() { " The same command carries on from here." } else { "" };
    report(format_args!("Interrupted after {} games.{sequel}", summary.games));
    Ok(ExitCode::FAILURE)
}

fn announce(folder: &Folder, games: usize) {
    if let Some(EarlierRun { moved_to, difference }) = &folder.earlier_run {
        let moved_to = moved_to.display();
        report(format_args!("Starting a new run, as {difference}. The last one is in {moved_to}"));
    } else if games > 0 {
        report(format_args!("Resuming: {games} games are in {} already.", folder.path().display()));
    }
}

/// Gives its path, if the contest has a folder.
pub fn save_report(contest: &Contest, summary: &Summary) -> Result<Option<PathBuf>> {
    let Some(folder) = &contest.folder else { return Ok(None) };
    let page =
        fourline_server::report::render(contest.plan.shape, summary, contest.reported_games());
    folder.replace(Folder::REPORT, &page).context("cannot save the report").map(Some)
}
