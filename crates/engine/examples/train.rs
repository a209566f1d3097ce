//! Trains the engine's networks. Weights and lessons go to stdout. See `docs/networks.md`.

use std::{
    error::Error,
    fs,
    io::{self, BufWriter, Read, Write},
};

use fourline_engine::internal::training::{self, Lesson, Plan};

const USAGE: &str =
    "usage: train evaluation BOARD|general SEED ROUNDS CHECKPOINT [FIRST_WEIGHTS] > WEIGHTS
       train lessons PRESET SEED COUNT > LESSONS
       train order SEED < LESSONS > WEIGHTS";
const POSITIONS_IN_A_ROUND: usize = 1_000_000;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let mut out = BufWriter::new(io::stdout());
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["evaluation", board, seed, rounds, checkpoint, ref start @ ..] if start.len() <= 1 => {
            let start = start.first().map(fs::read).transpose()?;
            let shape = (board != "general").then(|| board.parse()).transpose()?;
            let (seed, rounds) = (seed.parse()?, rounds.parse()?);
            let plan = Plan { shape, seed, rounds, positions: POSITIONS_IN_A_ROUND };
            let mut report = |round, error| {
                eprintln!("round {round} of {rounds}: mean squared error {error:.5}")
            };
            out.write_all(&training::train_evaluation(
                plan,
                start.as_deref(),
                checkpoint.as_ref(),
                &mut report,
            )?)?;
        }
        ["lessons", board, seed, count] => {
            let lessons = training::collect_lessons(board.parse()?, seed.parse()?);
            for lesson in lessons.ok_or("lessons come only from the presets")?.take(count.parse()?)
            {
                out.write_all(&lesson.to_bytes())?;
            }
        }
        ["order", seed] => {
            let (seed, mut bytes) = (seed.parse()?, Vec::new());
            io::stdin().read_to_end(&mut bytes)?;
            let (lessons @ [_, ..], []) = bytes.as_chunks() else {
                return Err("stdin must hold whole lessons, and at least one".into());
            };
            out.write_all(&training::fit_order(
                lessons.iter().map(Lesson::from_bytes).collect(),
                seed,
            ))?;
        }
        _ => return Err(USAGE.into()),
    }
    Ok(out.flush()?)
}
