//! `fourline puzzles`

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, Result, anyhow, ensure};
use fourline_engine::{
    Solver, Stop,
    internal::puzzles::{self, Puzzle},
};
use indicatif::ProgressBar;

use crate::input;

#[derive(clap::Subcommand)]
pub enum Task {
    /// Find puzzles in games between the AI levels, and print one a line
    Generate {
        #[arg(long, value_name = "N", default_value = "2400")]
        count: usize,
        #[arg(long, value_name = "N", default_value = "1")]
        seed: u64,
    },
    /// Prove each puzzle's goal, grade and themes again
    Verify {
        /// Lines as generate prints them [default: the puzzles of the site]
        file: Option<PathBuf>,
    },
}

pub fn run(task: Task) -> Result<ExitCode> {
    match task {
        Task::Generate { count, seed } => generate(count, seed),
        Task::Verify { file: None } => verify(puzzles::shipped()),
        Task::Verify { file } => verify(&read(file)?),
    }
}

fn generate(count: usize, seed: u64) -> Result<ExitCode> {
    let (bar, mut written) = (ProgressBar::new(count as u64), Ok(()));
    puzzles::generate(count, seed, |puzzle| {
        bar.inc(1);
        written = bar.suspend(|| writeln!(io::stdout(), "{puzzle}"));
        written.is_ok()
    })?;
    bar.finish_and_clear();
    Ok(written.map(|()| ExitCode::SUCCESS)?)
}

fn read(file: Option<PathBuf>) -> Result<Vec<Puzzle>> {
    let lines = fourline_formats::lines(input::open(file.as_deref())?).map(|(number, line)| {
        let line = line.map_err(anyhow::Error::from);
        let puzzle = line.and_then(|line| line.parse().map_err(|cause: String| anyhow!(cause)));
        puzzle.with_context(|| format!("line {number}"))
    });
    lines.collect()
}

fn verify(puzzles: &[Puzzle]) -> Result<ExitCode> {
    ensure!(!puzzles.is_empty(), "the file holds no puzzle");
    let (bar, mut solver) = (ProgressBar::new(puzzles.len() as u64), Solver::new());
    for puzzle in bar.wrap_iter(puzzles.iter()) {
        let proven = Puzzle::prove(&mut solver, &puzzle.game, &Stop::never())?;
        let found = proven.as_ref().map_or("no puzzle".into(), Puzzle::to_string);
        ensure!(proven.as_ref() == Some(puzzle), "{puzzle} is wrong: the solver finds {found}");
    }
    bar.finish_and_clear();
    writeln!(io::stdout(), "{} puzzles proven", puzzles.len())?;
    Ok(ExitCode::SUCCESS)
}
