//! `fourline solve`

use std::{
    io::{self, Write},
    num::NonZero,
    path::PathBuf,
    process::ExitCode,
    thread,
    time::Duration,
};

use anyhow::Result;
use fourline_engine::{SolveError, Solver, Stop};
use fourline_formats::{Entry, Error, Options, Reader, Reading};
use fourline_rules::{Game, Position};
use indicatif::{HumanCount, ProgressBar, ProgressState, ProgressStyle};
use serde_json::json;

use crate::{checkpoint::Checkpoint, input, positions, report};

/// A search that ends sooner shows no progress.
const QUIET_FOR: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
pub struct Args {
    /// Positions: moves such as 4453, - for the empty board, a link or a board [default: stdin]
    moves: Vec<String>,
    #[command(flatten)]
    question: Question,
    /// Search even the positions that the opening book holds
    #[arg(long)]
    no_book: bool,
    /// Threads for one position [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    /// Print a JSON object for each position
    #[arg(long)]
    json: bool,
    /// Print exactly one record for each line, with the cause for one that is bad or blank
    #[arg(long)]
    every_line: bool,
    /// Save the costliest proofs in this file as it goes, and carry on from it if it exists
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// How often to save the checkpoint at first. Ctrl-C saves it too
    #[arg(long, value_name = "SECONDS", default_value = "60", requires = "checkpoint")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=86_400))]
    save_every: u64,
}

/// What to find out about each position, and with how much memory.
#[derive(clap::Args)]
pub struct Question {
    #[command(flatten)]
    pub positions: positions::Args,
    /// Score each column instead of the position
    #[arg(long)]
    pub all: bool,
    /// Find only the result: 1 for a win, 0 for a draw, -1 for a loss
    #[arg(long)]
    pub weak: bool,
    /// The size of the solver's table
    #[arg(long, value_name = "MB", default_value = "64")]
    pub memory: NonZero<usize>,
}

impl Question {
    /// The position's score, or with `--all` one for each column, which is `None` if it is full.
    pub fn ask(
        &self,
        solver: &mut Solver,
        position: &Position,
        stop: &Stop,
    ) -> Result<Vec<Option<i32>>, SolveError> {
        let solve = if self.weak { Solver::solve_weak } else { Solver::solve };
        if !self.all {
            return Ok(vec![Some(solve(solver, position, stop)?)]);
        }
        let children = position.shape().columns().map(|column| position.after(column).ok());
        children
            .map(|child| child.map(|child| Ok(-solve(solver, &child, stop)?)).transpose())
            .collect()
    }
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

pub fn run(args: Args) -> Result<ExitCode> {
    let solver = Solver::new().with_memory(args.question.memory.get());
    let solver = solver.with_threads(args.threads.map_or_else(cores, NonZero::get));
    let mut solver = if args.no_book { solver.without_book() } else { solver };
    let options = args.question.positions.options();
    let unit = if args.moves.is_empty() { "line" } else { "argument" };
    let (spinner, stop, mut exit) = (spinner(&solver), Stop::never(), ExitCode::SUCCESS);
    let (every, megabytes) = (Duration::from_secs(args.save_every), args.question.memory.get());
    let checkpoint = args.checkpoint.clone().map(|path| Checkpoint::new(path, every, megabytes));
    let mut checkpoint = checkpoint.transpose()?;
    if args.is_one_game_unquoted(&options) {
        report(format_args!(
            "note: each argument is a position of its own. For one game, put its moves in quotes"
        ));
    }
    for Entry { line: number, reading, score, is_lone_score } in args.entries(options)? {
        let record = match reading.and_then(Reading::unfinished).and_then(Reading::into_game) {
            Ok(game) => {
                if let Some(score) = score.filter(|_| is_lone_score) {
                    report(format_args!(
                        "note: {unit} {number}: the {score} after the moves is taken for a score, \
                         and ignored"
                    ));
                }
                let board = game.position().shape();
                if board != options.shape() {
                    report(format_args!("note: {unit} {number}: the board is {board}"));
                }
                spinner.reset_elapsed();
                spinner.set_position(1);
                let ask =
                    |solver: &mut _, stop: &_| args.question.ask(solver, game.position(), stop);
                let say = |news: &str| spinner.suspend(|| report(format_args!("{news}")));
                let scores = match &mut checkpoint {
                    Some(checkpoint) => {
                        checkpoint.run(&mut solver, board, !args.question.all, ask, say)
                    }
                    None => ask(&mut solver, &stop).map_err(Into::into),
                };
                spinner.set_position(0);
                args.format(&game, &scores?)
            }
            // A blank line is no failure, with or without a record.
            Err(error @ Error::NoPosition) if args.every_line => args.format_error(number, &error),
            Err(error) => {
                let advice = args.moves.get(number - 1).map(|text| positions::advice_on_file(text));
                report(format_args!(
                    "error: {unit} {number}: {error}{}",
                    advice.unwrap_or_default()
                ));
                exit = ExitCode::FAILURE;
                if !args.every_line {
                    continue;
                }
                args.format_error(number, &error)
            }
        };
        spinner.suspend(|| writeln!(io::stdout(), "{record}"))?;
    }
    if let Some(checkpoint) = &mut checkpoint {
        checkpoint.save(&mut solver)?;
    }
    Ok(exit)
}

impl Args {
    /// As in `fourline solve 4 4 5 3`.
    fn is_one_game_unquoted(&self, options: &Options) -> bool {
        let game = fourline_formats::read_game(&self.moves.join(" "), options);
        self.moves.len() > 2 && game.is_ok()
    }

    /// The positions of the arguments, numbered as arguments, or else those of stdin.
    fn entries(&self, options: Options) -> Result<Box<dyn Iterator<Item = Entry> + '_>> {
        if self.moves.is_empty() {
            let reader = Reader::new(input::open(None)?, options).with_scores();
            return Ok(Box::new(if self.every_line { reader.by_line() } else { reader }));
        }
        Ok(Box::new((1..).zip(&self.moves).map(move |(line, text)| {
            let (reading, score) = match fourline_formats::read_with_score(text, &options) {
                Ok((reading, score)) => (Ok(reading), score),
                Err(error) => (Err(error), None),
            };
            Entry { line, reading, score, is_lone_score: true }
        })))
    }

    fn format(&self, game: &Game, scores: &[Option<i32>]) -> String {
        let (moves, board) = (game.to_string(), game.position().shape());
        let mut record = match (self.json, self.question.all) {
            (true, true) => json!({"moves": moves, "scores": scores}),
            (true, false) => json!({"moves": moves, "score": scores[0]}),
            (false, _) => {
                return scores.iter().fold(moves, |line, score| match score {
                    Some(score) => format!("{line} {score}"),
                    None => line + " x",
                });
            }
        };
        if board != self.question.positions.options().shape() {
            record["board"] = board.to_string().into();
        }
        record.to_string()
    }

    fn format_error(&self, line: usize, error: &Error) -> String {
        if self.json {
            json!({"line": line, "error": error.to_string()}).to_string()
        } else {
            format!("error: {error}")
        }
    }
}

/// Shows the bounds so far on a terminal, while its position is 1.
fn spinner(solver: &Solver) -> ProgressBar {
    let progress = solver.progress();
    let text = move |state: &ProgressState, out: &mut dyn std::fmt::Write| {
        if state.pos() == 1 && state.elapsed() > QUIET_FOR {
            let (least, most) = progress.bounds().into_inner();
            let (seconds, nodes) = (state.elapsed().as_secs(), HumanCount(progress.nodes()));
            write!(out, "{seconds} s, {nodes} nodes, score from {least} to {most}").ok();
        }
    };
    let style = ProgressStyle::with_template("{search}").expect("a valid template");
    let spinner = ProgressBar::new_spinner().with_style(style.with_key("search", text));
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(100));
    }
    spinner
}
