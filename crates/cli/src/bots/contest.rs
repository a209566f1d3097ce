//! `fourline match`

use std::{
    collections::BTreeMap,
    io::{self, Write},
    num::NonZero,
    path::PathBuf,
    process::{self, ExitCode},
    sync::atomic::{AtomicBool, Ordering},
};

use anyhow::{Context, Result};
use fourline_bots::{
    Spec,
    contest::{self, EarlierRun, Folder, Plan, Record, Summary, ThrownGame, statistics::Sprt},
};
use fourline_engine::Stop;
use fourline_rules::Shape;
use indicatif::{ProgressBar, ProgressStyle};

use super::{
    options::{BotOptions, Clock},
    table,
};
use crate::{bad_usage, report, solve::cores};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
#[command(
    after_help = "Bots run on this computer with your rights. Run only those that you trust."
)]
pub struct Args {
    /// A level, random, FILE.py, FILE.py:FUNCTION, cmd:COMMAND or codingame:COMMAND
    #[arg(value_name = "BOT", num_args = 2.., required = true)]
    bots: Vec<Spec>,
    /// Games for each pairing [default: 100, or up to 20,000 with --sprt]
    #[arg(long, value_name = "N")]
    games: Option<NonZero<u32>>,
    /// WIDTHxHEIGHT or octagon, with :N for a line other than four [default: 7x6, or 9x7 for CodinGame]
    #[arg(long)]
    board: Option<Shape>,
    #[command(flatten)]
    clock: Clock,
    /// Games at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Makes the openings and the bots' random numbers repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep the games and a report here. The same command carries on where it stopped
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Start every game from the empty board, not from varied openings
    #[arg(long)]
    empty_board: bool,
    /// Stop once it is known whether the first bot leads by the higher Elo or the lower
    #[arg(long, value_name = "LOW,HIGH", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "0,30", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// On 7x6, judge each move against perfect play [default: on with --out]
    #[arg(long, overrides_with = "no_accuracy")]
    accuracy: bool,
    /// Do not judge the moves, even with --out
    #[arg(long)]
    no_accuracy: bool,
    #[command(flatten)]
    options: BotOptions,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    fn plan(&self) -> Result<Plan> {
        let mut bots = self.bots.clone();
        self.options.apply(&mut bots);
        contest::name_apart(&mut bots);
        let is_codingame = bots.iter().any(Spec::tracks_moves);
        let shape =
            self.board.unwrap_or(if is_codingame { "9x7".parse()? } else { Shape::STANDARD });
        if self.sprt.is_some() && bots.len() > 2 {
            bad_usage("--sprt compares exactly two bots");
        }
        if self.accuracy && shape != Shape::STANDARD {
            bad_usage("--accuracy needs the 7x6 board, where every move can be solved");
        }
        let usual_games = if self.sprt.is_some() { 20_000 } else { 100 };
        let resumed_seed = || Folder::seed(self.out.as_ref()?);
        Ok(Plan {
            bots,
            shape,
            games: self.games.map_or(usual_games, NonZero::get) as usize,
            limits: self.clock.limits(&self.options),
            seed: self.seed.or_else(resumed_seed).unwrap_or_else(|| rand::random::<u32>().into()),
            from_empty_board: self.empty_board || is_codingame,
            judged: (self.accuracy || self.out.is_some() && !self.no_accuracy)
                && shape == Shape::STANDARD,
            sprt: self.sprt,
            jobs: self.jobs.map_or_else(cores, usize::from),
        })
    }
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut plan = args.plan()?;
    for bot in &mut plan.bots {
        args.options.check(bot, plan.shape)?;
    }
    let (mut folder, mut records) = (None, BTreeMap::new());
    if let Some(path) = &args.out {
        let (opened, played) =
            Folder::open(path, &plan).with_context(|| format!("cannot use {}", path.display()))?;
        if let Some(EarlierRun { moved_to, difference }) = &opened.earlier_run {
            let moved_to = moved_to.display();
            report(format_args!(
                "Starting a new run, as {difference}. The last one is in {moved_to}"
            ));
        }
        if !played.is_empty() {
            report(format_args!(
                "Resuming: {} games are in {} already.",
                played.len(),
                path.display()
            ));
        }
        (folder, records) = (Some(opened), played);
    }

    // The first Ctrl-C drops the games under way and reports the rest. A second ends at once.
    let cancel = Stop::never();
    let on_interrupt = cancel.clone();
    ctrlc::set_handler(move || {
        on_interrupt.cancel();
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            process::exit(1);
        }
    })?;

    let mut commentary = Commentary::new(&plan, &records);
    let outcome = contest::run(&plan, &mut records, &cancel, |record| {
        commentary.note(record);
        match &mut folder {
            Some(folder) => folder.append(record)?,
            None => record.forget_logs(),
        }
        Ok(())
    });
    commentary.bar.finish_and_clear();
    outcome.context("cannot save a game")?;

    let summary = Summary::new(&plan, &records);
    if let Some(folder) = folder {
        let shown = records.values().take_while(|record| record.game <= Folder::REPORTED_GAMES);
        let page = fourline_server::report::render(plan.shape, &summary, shown);
        let path = folder.replace("report.html", &page).context("cannot save the report")?;
        report(format_args!("The report is in {}", path.display()));
    }
    let text = if args.json { serde_json::to_string(&summary)? } else { describe(&summary) };
    writeln!(io::stdout(), "{text}")?;
    if !INTERRUPTED.load(Ordering::Relaxed) {
        return Ok(ExitCode::SUCCESS);
    }
    let sequel = if args.out.is_some() { " The same command carries on from here." } else { "" };
    report(format_args!("Interrupted after {} games.{sequel}", records.len()));
    Ok(ExitCode::FAILURE)
}

/// The progress bar with the first bot's score, and each bot's first forfeit of each kind.
struct Commentary<'a> {
    bar: ProgressBar,
    name: &'a str,
    /// Losses, draws and wins.
    score: [usize; 3],
    told: Vec<(String, fourline_bots::FaultKind)>,
}

impl<'a> Commentary<'a> {
    fn new(plan: &'a Plan, records: &BTreeMap<usize, Record>) -> Self {
        let style =
            ProgressStyle::with_template("{bar:30} {pos}/{len} games, {eta} left  {wide_msg}");
        let bar = ProgressBar::new(plan.total_games() as u64)
            .with_style(style.expect("a valid template"));
        let name = &plan.bots[0].name;
        let mut commentary = Self { bar, name, score: [0; 3], told: Vec::new() };
        records.values().for_each(|record| commentary.count(record));
        commentary.bar.reset_eta();
        commentary.bar.tick();
        commentary
    }

    fn count(&mut self, record: &Record) {
        if record.seat_of(self.name).is_some() {
            self.score[record.half_points(self.name)] += 1;
        }
        let [lost, drawn, won] = self.score;
        self.bar.set_message(format!("{}: {won} won, {drawn} drawn, {lost} lost", self.name));
        self.bar.inc(1);
    }

    fn note(&mut self, record: &Record) {
        self.count(record);
        let (Some(forfeit), Some(name)) = (&record.forfeit, record.loser()) else { return };
        let kind = (name.to_owned(), forfeit.reason);
        if !self.told.contains(&kind) {
            self.told.push(kind);
            let log = record.turns.last().map_or("", |turn| &turn.log);
            let mut lines: Vec<_> =
                log.lines().rev().take(12).map(|line| format!("\n  {line:.200}")).collect();
            lines.reverse();
            let (game, cause, log) = (record.game, &forfeit.message, lines.concat());
            self.bar.suspend(|| report(format_args!("{name} forfeits game {game}: {cause}{log}")));
        }
    }
}

fn describe(summary: &Summary) -> String {
    let is_judged = summary.players.iter().any(|player| player.accuracy.is_some());
    let heading = [
        "Bot",
        "Won",
        "Drawn",
        "Lost",
        "Elo (95%)",
        "Mean ms",
        "Max ms",
        "Forfeits",
        "Kept result",
    ];
    let rows = summary.players.iter().map(|player| {
        [
            player.name.clone(),
            player.wins.to_string(),
            player.draws.to_string(),
            player.losses.to_string(),
            player.elo.to_string(),
            format!("{:.1}", player.mean_ms),
            format!("{:.1}", player.max_ms),
            player.forfeits_text(),
            player.accuracy_text(),
        ]
    });
    let mut parts = vec![table::draw(&heading[..heading.len() - usize::from(!is_judged)], rows)];
    if summary.pairings.len() > 1 {
        let rows = summary.pairings.iter().map(|pairing| {
            let [won, drawn, lost] =
                [pairing.wins, pairing.draws, pairing.losses].map(|n| n.to_string());
            [pairing.players.join(" v "), won, drawn, lost, pairing.elo.to_string()]
        });
        parts.push(table::draw(&["Pairing", "Won", "Drawn", "Lost", "Elo (95%)"], rows));
    }
    for player in &summary.players {
        parts.extend(player.thrown_games.first().map(|ThrownGame { game, throw }| {
            let state = serde_json::to_string(&throw.gamestate).expect("plain data");
            let answers: Vec<_> = throw.sound_columns.iter().map(|column| format!("{{\"Column\": {}}}", column - 1)).collect();
            let (name, number, answers) = (&player.name, throw.ply + 1, answers.join(" or "));
            format!("{name} threw game {game} away with move {number}. It needed {answers} for:\n{state}")
        }));
    }
    parts.push(summary.remarks().join("\n"));
    parts.join("\n\n")
}
