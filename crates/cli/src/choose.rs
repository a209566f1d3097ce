//! `fourline move`

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
    time::{Duration, SystemTime},
};

use anyhow::{Result, anyhow, ensure};
use fourline_engine::{Ai, Level, Stop};
use fourline_formats::{Entry, Reader, Reading};

use crate::{input, positions, report};

#[derive(clap::Args)]
pub struct Args {
    /// Gamestates, or positions in any other form [default: stdin]
    file: Option<PathBuf>,
    #[command(flatten)]
    positions: positions::Args,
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
    let options = args.positions.options();
    let input = input::open(args.file.as_deref()).map_err(|error| {
        let text = args.file.unwrap_or_default().to_string_lossy().into_owned();
        match fourline_formats::read(&text, &options) {
            Ok(_) => anyhow!("{error:#}. Send a position to stdin: echo {text} | fourline move"),
            Err(_) => error,
        }
    });
    let entries = Reader::new(input?, options);
    for Entry { line, reading, .. } in entries {
        states += 1;
        let reading = match reading.and_then(Reading::unfinished) {
            Ok(reading) => reading,
            Err(error) => {
                report(format_args!("error: line {line}: {error}"));
                exit = ExitCode::FAILURE;
                continue;
            }
        };
        let mut stop = args.time.map(Duration::from_millis).map_or_else(Stop::never, Stop::after);
        if let Reading::Board { deadline: Some(deadline), .. } = reading {
            match deadline.duration_since(SystemTime::now()) {
                Ok(left) => stop = stop.within(thinking_time(left)),
                Err(_) => report(format_args!(
                    "note: line {line}: ResponseDeadline is past, so it is ignored"
                )),
            }
        }
        let column = ai.choose(reading.position(), &stop).expect("the game is unfinished");
        writeln!(io::stdout(), "{{\"Column\": {}}}", column.index())?;
    }
    ensure!(states > 0, "the input holds no gamestate or other position");
    Ok(exit)
}

/// Leaves a margin for the answer to travel.
fn thinking_time(left: Duration) -> Duration {
    left.saturating_sub((left / 4).clamp(Duration::from_millis(15), Duration::from_millis(500)))
}
