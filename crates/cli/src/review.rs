//! `fourline review`

use std::{
    io::{self, IsTerminal, Read, Write},
    process::ExitCode,
    time::Duration,
};

use anyhow::{Result, bail, ensure};
use fourline_engine::{Review, ReviewedMove, Solver, Stop, Verdict, Warning};
use fourline_formats::{MAX_BYTES, Reading};
use fourline_rules::{Colour, Column, Game, Shape};
use indicatif::ProgressBar;

use crate::{bad_usage, input, positions, solve::cores};

const USUAL_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Args {
    /// The game: its moves, such as 4453, a link, or a Kaggle episode [default: stdin]
    moves: Vec<String>,
    #[command(flatten)]
    positions: positions::Args,
    /// Leave unproven what takes longer than this [default: no limit on 7x6, else 10,000]
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
    /// Print the review as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let game = args.game()?;
    let usual = (game.position().shape() != Shape::STANDARD).then_some(USUAL_TIME);
    let stop = args.time.map(Duration::from_millis).or(usual).map_or_else(Stop::never, Stop::after);
    let bar = ProgressBar::new(game.moves().len() as u64);
    let show =
        |partial: &Review| bar.set_position((partial.moves.len() - unproven(partial)) as u64);
    let review = Solver::new().with_threads(cores()).review(&game, &stop, show);
    bar.finish_and_clear();
    let text = if args.json {
        serde_json::to_string(&fourline_server::review_view(&review?, 0, true))?
    } else {
        describe(&review?)
    };
    writeln!(io::stdout(), "{text}")?;
    Ok(ExitCode::SUCCESS)
}

impl Args {
    fn game(&self) -> Result<Game> {
        let text = if self.moves.is_empty() { stdin()? } else { self.moves.join(" ") };
        match positions::read_argument(&text, &self.positions.options())? {
            Reading::Moves(game) => Ok(game),
            Reading::Board { .. } => bail!(
                "a board does not show the order of its moves, so there is no game to judge: give \
                 the moves, or score the position's columns with `fourline solve --all`"
            ),
        }
    }
}

fn stdin() -> Result<String> {
    if io::stdin().is_terminal() {
        bad_usage("give a game's moves, as in `fourline review 4453`, or pipe a game in");
    }
    let mut bytes = Vec::new();
    // One byte past the limit is enough for the reader to refuse it.
    input::open(None)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(!bytes.trim_ascii().is_empty(), "the input holds no game");
    Ok(String::from_utf8_lossy(&bytes).into())
}

fn unproven(review: &Review) -> usize {
    review.moves.iter().filter(|each| each.verdict == Verdict::Unproven).count()
}

fn describe(review: &Review) -> String {
    let mut lines = Vec::new();
    for (number, played) in (1..).zip(&review.moves) {
        let (mover, column) = (played.position.turn(), played.column.number());
        let verdict = played.warning().map_or(played.verdict.to_string(), |each| each.to_string());
        let comment = match played.estimate {
            _ if played.score.is_some() || played.warning() == Some(Warning::Slip) => {
                played.comment()
            }
            Some(estimate) => estimate.to_string(),
            None => String::new(),
        };
        let line = format!("{number:3}. {mover:6} {column:2}  {verdict:8} {comment}");
        lines.push(line.trim_end().into());
        // A move that is only a little worse needs no explaining.
        let is_minor = played.verdict == Verdict::Good && played.warning().is_none();
        lines.extend(
            played
                .explanation
                .iter()
                .filter(|_| !is_minor)
                .map(|explanation| format!("{:25}{explanation}", "")),
        );
    }
    lines.extend(review.key_moves().into_iter().map(describe_key_move));
    let accuracy = Colour::BOTH.map(|colour| match review.accuracy(colour) {
        Some(share) => format!("{colour} {:.0}%", 100.0 * share),
        None => format!("{colour} unknown"),
    });
    lines.push(format!("\n{}\nAccuracy: {}.", review.summary(), accuracy.join(", ")));
    let unproven = unproven(review);
    if unproven > 0 {
        let all = review.moves.len();
        lines.push(format!("Unproven moves: {unproven} of {all}. A longer --time may prove more."));
    }
    lines.join("\n")
}

fn describe_key_move(played: &ReviewedMove) -> String {
    let (colour, ply) = (played.position.turn(), played.position.ply());
    let mut text = format!("\n{colour}'s costliest move was move {}. {}", ply + 1, played.lesson());
    for (label, line) in [("What follows:", &played.line), ("Better:", &played.better_line)] {
        if !line.is_empty() {
            text += &format!(
                "\n  {label:13} {}",
                String::from_iter(line.iter().copied().map(Column::symbol))
            );
        }
    }
    text
}
