//! `fourline bench`

use std::{
    io::{self, Write},
    num::NonZero,
    path::PathBuf,
    process::ExitCode,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use cpu_time::ProcessTime;
use fourline_engine::{Solver, Stop, internal::Cpu};
use fourline_formats::{Entry, Options, Reader, Reading};
use fourline_rules::{Game, Shape};
use indicatif::ProgressBar;

use crate::{input, solve::Question};

/// Random 7×6 positions, from the opening to the endgame.
const POSITIONS: &str = include_str!("bench.txt");

#[derive(clap::Args)]
pub struct Args {
    /// Lines of MOVES, each with a SCORE to check or without [default: built-in positions]
    file: Option<PathBuf>,
    #[command(flatten)]
    question: Question,
    /// Use the opening book
    #[arg(long)]
    book: bool,
    /// Threads for one position. With more than one, the signature varies
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZero<usize>,
    /// portable, avx2 or avx512 [default: the fastest that this processor has]
    #[arg(long, value_name = "NAME", value_parser = parse_cpu)]
    instructions: Option<Cpu>,
}

fn parse_cpu(name: &str) -> Result<Cpu, String> {
    let available = Cpu::available();
    let names = available.iter().map(|cpu| cpu.name()).collect::<Vec<_>>().join(", ");
    available
        .into_iter()
        .find(|cpu| cpu.name() == name)
        .ok_or(format!("this processor has {names}"))
}

pub fn run(args: Args) -> Result<ExitCode> {
    let (question, positions) = (&args.question, args.positions()?);
    let cpu = args.instructions.unwrap_or_else(Cpu::fastest);
    let solver = Solver::new().with_cpu(cpu).with_memory(question.memory.get());
    let mut solver = solver.with_threads(args.threads.get());
    if !args.book {
        solver = solver.without_book();
    }
    solver.prepare(question.positions.options().shape())?;

    let (mut times, mut wall, mut signature) = (Vec::new(), Duration::ZERO, 0u32);
    let (progress, stop) = (solver.progress(), Stop::never());
    let bar = ProgressBar::new(positions.len() as u64);
    for (game, expected) in bar.wrap_iter(positions.iter()) {
        solver.clear();
        let (started, cpu_started) = (Instant::now(), ProcessTime::now());
        let scores = question.ask(&mut solver, game.position(), &stop)?;
        times.push(cpu_started.elapsed());
        wall += started.elapsed();
        signature = signature.wrapping_mul(31).wrapping_add(progress.nodes() as u32);

        let found = scores.into_iter().max().flatten().context("a position has a move")?;
        let expected =
            expected.map_or(found, |score| if question.weak { score.signum() } else { score });
        ensure!(found == expected, "{game} scores {found}, but the file says {expected}");
    }
    bar.finish_and_clear();

    times.sort();
    let (count, total, nodes) = (times.len(), times.iter().sum::<Duration>(), progress.nodes());
    let (mean, median, p99) = (total / count as u32, times[count / 2], times[count * 99 / 100]);
    write!(
        io::stdout(),
        "positions     {count}\n\
         instructions  {}\n\
         wall time     {wall:.3?}\n\
         CPU time      {total:.3?}\n\
         a position    mean {mean:.2?}, median {median:.2?}, p99 {p99:.2?}\n\
         nodes         {nodes} ({:.1} million a second)\n\
         signature     {signature:08x}\n",
        cpu.name(),
        nodes as f64 / wall.as_secs_f64() / 1e6,
    )?;
    Ok(ExitCode::SUCCESS)
}

impl Args {
    fn positions(&self) -> Result<Vec<(Game, Option<i32>)>> {
        // The solver is prepared for one board, so every position has to be on it.
        let options = self.question.positions.options();
        let options = Options { board: Some(options.shape()), ..options };
        let text = match &self.file {
            Some(file) => input::open(Some(file))?,
            None => {
                ensure!(
                    options.shape() == Shape::STANDARD,
                    "the built-in positions are for 7x6: name a file"
                );
                Box::new(POSITIONS.as_bytes())
            }
        };
        let position = |Entry { line, reading, score, .. }| {
            let game = reading.and_then(Reading::unfinished).and_then(Reading::into_game);
            game.map(|game| (game, score)).with_context(|| format!("line {line}"))
        };
        let entries = Reader::new(text, options).with_scores();
        let positions = entries.map(position).collect::<Result<Vec<_>>>()?;
        ensure!(!positions.is_empty(), "the file holds no position");
        Ok(positions)
    }
}
