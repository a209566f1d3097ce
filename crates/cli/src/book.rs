//! `fourline book`

use std::{
    io::{self, Write},
    num::NonZero,
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, Result};
use fourline_engine::internal::book::{Plan, Step, build};
use fourline_rules::Shape;
use indicatif::{ProgressBar, ProgressStyle};

use crate::solve::cores;

#[derive(clap::Args)]
#[command(after_help = "It saves every 15 s. Stop it at any time, and run it again to carry on.")]
pub struct Args {
    /// The book to write, or to carry on with
    file: PathBuf,
    /// Hold every position with up to this many discs
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = clap::value_parser!(u8).range(..=42))]
    plies: u8,
    /// Beyond that, hold the moves from each position that took this many nodes, up to 8 MB
    #[arg(long, value_name = "NODES", default_value_t = 2_000_000)]
    costly: u64,
    /// Cover only the games that begin with these moves
    #[arg(long, value_name = "MOVES", default_value = "-")]
    from: String,
    /// Positions to solve at once [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    /// The size of the tables, for all the threads together
    #[arg(long, value_name = "MB", default_value = "2048")]
    memory: NonZero<usize>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let standard = fourline_formats::Options { board: Some(Shape::STANDARD), ..Default::default() };
    let plan = Plan {
        root: *fourline_formats::read(&args.from, &standard)?.unfinished()?.position(),
        plies: args.plies.into(),
        costly: args.costly,
        threads: args.threads.map_or_else(cores, NonZero::get),
        megabytes: args.memory.get(),
    };
    let style =
        ProgressStyle::with_template("{msg} {wide_bar} {human_pos}/{human_len}, {eta} left")?;
    let bar = ProgressBar::new(0).with_style(style);
    let mut show = |Step { stage, done, total }: Step| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
        if bar.message() != stage {
            bar.set_message(stage.to_owned());
            bar.reset_eta();
        }
    };
    let file = args.file.display();
    let positions =
        build(&args.file, &plan, &mut show).with_context(|| format!("cannot build {file}"))?;
    bar.finish_and_clear();
    writeln!(io::stdout(), "{file} holds {positions} positions.")?;
    Ok(ExitCode::SUCCESS)
}
