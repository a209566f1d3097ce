//! `fourline move`

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
    time::{Duration, SystemTime},
};

use anyhow::{Result, ensure};
use fourline_engine::{Ai, Level, Stop};
use fourline_formats::gamestate;

use crate::{input, report};

#[derive(clap::Args)]
pub struct Args {
    /// Gamestates, as JSON or as Python prints them [default: stdin]
    file: Option<PathBuf>,
    /// How well to play: easy, normal, hard or master
    #[arg(long, default_value_t = Level::Hard)]
    level: Level,
    /// The longest time to think about a move, in milliseconds
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
    /// Makes the choice between equally good moves repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut ai = args.seed.map_or_else(|| Ai::new(args.level), |seed| Ai::seeded(args.level, seed));
    let (mut states, mut exit) = (0, ExitCode::SUCCESS);
    for (line, state) in gamestate::read(input::open(args.file.as_deref())?) {
        states += 1;
        let state = match state {
            Ok(state) => state,
            Err(error) => {
                report(format_args!("error: line {line}: {error}"));
                exit = ExitCode::FAILURE;
                continue;
            }
        };
        let mut stop = args.time.map(Duration::from_millis).map_or_else(Stop::never, Stop::after);
        match state.deadline.map(|deadline| deadline.duration_since(SystemTime::now())) {
            Some(Ok(left)) => stop = stop.within(thinking_time(left)),
            Some(Err(_)) => {
                report(format_args!(
                    "note: line {line}: ResponseDeadline is past, so it is ignored"
                ));
            }
            None => {}
        }
        let column = ai.choose(&state.position, &stop).expect("a gamestate is never finished");
        writeln!(io::stdout(), "{{\"Column\": {}}}", column.index())?;
    }
    ensure!(states > 0, "the input holds no gamestate");
    Ok(exit)
}

/// Leaves a margin for the answer to travel.
fn thinking_time(left: Duration) -> Duration {
    left.saturating_sub((left / 4).clamp(Duration::from_millis(15), Duration::from_millis(500)))
}
