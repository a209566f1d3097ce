//! Trains the network that orders the solver's moves on 7×6. See `docs/solver.md`.

use std::{
    error::Error,
    io::{self, BufWriter, Read, Write},
    time::Duration,
};

use fourline_engine::{Stop, internal::training};

const USAGE: &str = "usage: train collect SEED TYPICAL_NODES SECONDS > LESSONS
       train fit EPOCHS < LESSONS > WEIGHTS";

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["collect", seed, typical, seconds] => {
            let stop = Stop::after(Duration::from_secs(seconds.parse()?));
            training::collect(
                seed.parse()?,
                typical.parse()?,
                &stop,
                BufWriter::new(io::stdout()),
            )?;
        }
        ["fit", epochs] => {
            let mut lessons = Vec::new();
            io::stdin().read_to_end(&mut lessons)?;
            io::stdout().write_all(&training::fit(&lessons, epochs.parse()?))?;
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
