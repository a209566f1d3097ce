//! `fourline review`

use std::{
    io::{self, Write},
    process::ExitCode,
    time::Duration,
};

use anyhow::Result;
use fourline_engine::{Review, Solver, Stop, Verdict};
use fourline_rules::{Colour, Game, Shape};
use indicatif::ProgressBar;

use crate::solve::cores;

const USUAL_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Args {
    /// The game's moves, such as 4453
    #[arg(required = true)]
    moves: Vec<String>,
    /// WIDTHxHEIGHT or octagon, with :N for a line other than four
    #[arg(long, default_value_t)]
    board: Shape,
    /// Leave unproven what takes longer than this [default: no limit on 7x6, else 10,000]
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
    /// Print the review as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let game = Game::parse(args.board, &args.moves.join(" "))?;
    let usual = (args.board != Shape::STANDARD).then_some(USUAL_TIME);
    let stop = args.time.map(Duration::from_millis).or(usual).map_or_else(Stop::never, Stop::after);
    let bar = ProgressBar::new(game.moves().len() as u64);
    let review = Solver::new().with_threads(cores()).review(&game, &stop, |_| bar.inc(1));
    bar.finish_and_clear();
    let text = if args.json {
        serde_json::to_string(&fourline_server::review_view(&review?, 0, true))?
    } else {
        describe(&review?)
    };
    writeln!(io::stdout(), "{text}")?;
    Ok(ExitCode::SUCCESS)
}

fn describe(review: &Review) -> String {
    let mut lines = Vec::new();
    for (number, played) in (1..).zip(&review.moves) {
        let (mover, column, verdict) =
            (played.position.turn(), played.column.number(), played.verdict);
        let comment = if verdict == Verdict::Unproven { String::new() } else { played.comment() };
        let line = format!("{number:3}. {mover:6} {column:2}  {verdict:8} {comment}");
        lines.push(line.trim_end().into());
        lines
            .extend(played.explanation.iter().map(|explanation| format!("{:25}{explanation}", "")));
    }
    let accuracy = Colour::BOTH.map(|colour| match review.accuracy(colour) {
        Some(share) => format!("{colour} {:.0}%", 100.0 * share),
        None => format!("{colour} unknown"),
    });
    lines.push(format!("\n{}\nAccuracy: {}.", review.summary(), accuracy.join(", ")));
    lines.join("\n")
}
