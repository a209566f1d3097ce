//! `fourline solve`

use std::{
    io::{self, Write},
    num::NonZero,
    process::ExitCode,
    thread,
    time::Duration,
};

use anyhow::Result;
use fourline_engine::{SolveError, Solver, Stop};
use fourline_rules::{Game, Position, Shape};
use indicatif::{HumanCount, ProgressBar, ProgressState, ProgressStyle};
use serde_json::json;

use crate::{input, report};

/// A search that ends sooner shows no progress.
const QUIET_FOR: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
pub struct Args {
    /// Positions as their moves, such as 4453, or - for the empty board [default: lines of stdin]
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
}

/// What to find out about each position, and with how much memory.
#[derive(clap::Args)]
pub struct Question {
    /// WIDTHxHEIGHT or octagon, with :N for a line other than four
    #[arg(long, default_value_t)]
    pub board: Shape,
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
        let children = self.board.columns().map(|column| position.after(column).ok());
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
    let (unit, lines): (_, Box<dyn Iterator<Item = _>>) = if args.moves.is_empty() {
        ("line", Box::new(input::lines(input::open(None)?)))
    } else {
        (
            "argument",
            Box::new((1..).zip(&args.moves).map(|(number, moves)| Ok((number, Ok(moves.clone()))))),
        )
    };

    let (spinner, stop, mut exit) = (spinner(&solver), Stop::never(), ExitCode::SUCCESS);
    let mut positions = input::Positions::new(args.question.board);
    for line in lines {
        let (number, line) = line?;
        match line.and_then(|line| positions.read(&line)) {
            Ok((game, _)) => {
                spinner.reset_elapsed();
                spinner.set_position(1);
                let scores = args.question.ask(&mut solver, game.position(), &stop);
                spinner.set_position(0);
                let line = args.format(&game, &scores?);
                spinner.suspend(|| writeln!(io::stdout(), "{line}"))?;
            }
            Err(error) => {
                report(format_args!("error: {unit} {number}: {error}"));
                exit = ExitCode::FAILURE;
            }
        }
    }
    Ok(exit)
}

impl Args {
    fn format(&self, game: &Game, scores: &[Option<i32>]) -> String {
        let moves = game.to_string();
        match (self.json, self.question.all) {
            (true, true) => json!({"moves": moves, "scores": scores}).to_string(),
            (true, false) => json!({"moves": moves, "score": scores[0]}).to_string(),
            (false, _) => scores.iter().fold(moves, |line, score| match score {
                Some(score) => format!("{line} {score}"),
                None => line + " x",
            }),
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
