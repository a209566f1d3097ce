//! Solves every 7×6 opening that the book has a place for. See `docs/solver.md`.

use std::{error::Error, thread};

use fourline_engine::internal::book::{Step, build_openings};
use fourline_rules::{Position, Shape};

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let [path, megabytes] = &args[..] else { return Err("usage: openings FILE MEGABYTES".into()) };
    let mut report = |Step { stage, done, total }: Step| {
        if done % 10_000 == 0 || done == total {
            eprintln!("{stage}: {done} of {total}");
        }
    };
    let (root, threads) = (Position::new(Shape::STANDARD), thread::available_parallelism()?.get());
    Ok(build_openings(path.as_ref(), root, threads, megabytes.parse()?, &mut report)?)
}
