//! `fourline test`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    slice,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use fourline_bots::{
    Protocol, Spec,
    testing::{Attempt, LostGames, Tester, USUAL_SEED},
};
use fourline_engine::{Solver, Stop, internal::exercises};
use fourline_formats::{Options, gamestate::Discs};
use fourline_rules::{Column, Position, Shape};
use serde_json::{Value, json};

use super::{
    commentary::progress_bar,
    interrupt,
    options::{BotOptions, Clock, Jobs, board_for},
    test_results::Printer,
};
use crate::positions::{self, Notation};

/// For finding the right columns of a position that the user gives.
const PROOF_TIME: Duration = Duration::from_secs(3);
/// More lost positions than this are counted, but not drawn.
const MOST_DRAWN: usize = 5;

#[derive(clap::Args)]
#[command(after_help = super::TRUST)]
pub struct Args {
    #[arg(help = super::BOT_FORMS)]
    bot: Spec,
    /// Ask instead for the positions in which it lost the games of this results folder
    #[arg(long, value_name = "DIR", conflicts_with_all = ["position", "board", "seed"])]
    lost: Option<PathBuf>,
    /// Whose games to take from that folder, if the bot had another name there
    #[arg(long = "as", value_name = "NAME", requires = "lost")]
    name: Option<String>,
    /// Ask only for this position, in the foreground and with no time limit, so that breakpoint() works
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true, conflicts_with = "seed")]
    position: Option<String>,
    #[command(flatten)]
    notation: Notation,
    /// Another number gives other positions
    #[arg(long, value_name = "N", default_value_t = USUAL_SEED)]
    seed: u64,
    /// Show the bot the first turn of the game before each position, for one that sets itself up then
    #[arg(long)]
    empty_board: bool,
    #[command(flatten)]
    clock: Clock,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    options: BotOptions,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

/// The results as text and as JSON.
type Outcome = (String, Value);

pub fn run(args: Args) -> Result<ExitCode> {
    let (text, json) = match (&args.lost, &args.position) {
        (Some(folder), _) => args.ask_lost(folder)?,
        (_, Some(position)) => args.ask_one(position)?,
        _ => args.ask_exercises()?,
    };
    ensure!(!interrupt::has_come(), "interrupted, so there is no result");
    writeln!(io::stdout(), "{}", if args.json { json.to_string() } else { text })?;
    Ok(ExitCode::SUCCESS)
}

impl Args {
    fn ask_exercises(&self) -> Result<Outcome> {
        let shape = board_for(slice::from_ref(&self.bot), self.notation.options().board);
        let ideas = self.with_tester(shape, |tester| {
            let exercises = exercises::generate(shape, self.seed)?;
            let bar = progress_bar(exercises.len(), "positions");
            let ideas = tester.ideas(&exercises, || bar.inc(1));
            bar.finish_and_clear();
            Ok(ideas)
        })?;
        let json = json!({"name": self.bot.name, "board": shape.to_string(), "ideas": ideas});
        Ok((self.printer(shape).ideas(&ideas), json))
    }

    fn ask_lost(&self, folder: &Path) -> Result<Outcome> {
        let LostGames { shape, name, games, positions, unexplained } =
            LostGames::read(folder, &self.bot, self.name.as_deref())
                .with_context(|| format!("cannot use {}", folder.display()))?;
        let attempts = self.with_tester(shape, |tester| {
            let bar = progress_bar(positions.len(), "positions");
            let questions = positions.iter().map(|lost| (&lost.game, &lost.right_columns[..]));
            let attempts = tester.ask_all(questions.collect(), &|| bar.inc(1));
            bar.finish_and_clear();
            Ok(attempts)
        })?;

        let printer = self.printer(shape);
        let failures = positions.iter().zip(&attempts).filter(|(_, attempt)| !attempt.is_right());
        let drawn = failures.take(MOST_DRAWN).map(|(lost, attempt)| {
            let (board, again) = (printer.attempt(attempt), printer.again(attempt));
            format!(
                "Game {}, move {}:\n{board}\n  {again}",
                lost.number,
                lost.game.position().ply() + 1
            )
        });
        let right = attempts.iter().filter(|attempt| attempt.is_right()).count();
        let mut verdict = format!("Games that {name} lost: {games}.");
        if !attempts.is_empty() {
            let asked = attempts.len();
            verdict +=
                &format!(" Different positions to ask again: {asked}. Right this time: {right}.");
        }
        if attempts.len() - right > MOST_DRAWN {
            verdict +=
                &format!("\nOnly the first {MOST_DRAWN} failures are drawn. --json lists all.");
        }
        if unexplained > 0 {
            verdict +=
                &format!("\nGames with no proven losing move, which are left out: {unexplained}.");
        }
        let json = json!({
            "name": self.bot.name,
            "board": shape.to_string(),
            "lost_games": games,
            "left_out": unexplained,
            "right": right,
            "positions": attempts,
        });
        Ok((drawn.chain([verdict]).collect::<Vec<_>>().join("\n\n"), json))
    }

    fn ask_one(&self, text: &str) -> Result<Outcome> {
        let default_board = board_for(slice::from_ref(&self.bot), None);
        let discs = self.options.protocol().map_or(Discs::OwnIsOne, Protocol::discs);
        let options = Options { default_board, discs, ..self.notation.options() };
        let game = positions::read_argument(text, &options)?.unfinished()?.into_game()?;
        let (position, shape) = (game.position(), game.position().shape());
        let proof = best_result(position);
        let right = proof.as_ref().map_or(&[][..], |(_, columns)| columns);
        let attempt: Attempt = self.with_tester(shape, |tester| {
            let in_background = || tester.ask_all(vec![(&game, right)], &|| ()).remove(0);
            Ok(if self.is_in_foreground() {
                tester.ask_in_foreground(&game, right)
            } else {
                in_background()
            })
        })?;
        let verdict = match proof.map(|(result, _)| result) {
            None => "The right columns could not be proven in a few seconds.",
            Some(..0) => "With perfect play every column loses.",
            Some(_) if !attempt.is_right() => "That gives away the result.",
            Some(0) => "That keeps the draw.",
            Some(_) => "That keeps the win.",
        };
        let verdict = Some(verdict).filter(|_| attempt.column.is_some());
        let lines = [self.printer(shape).attempt(&attempt)].into_iter();
        let lines = lines.chain(verdict.map(|verdict| format!("  {verdict}")));
        Ok((lines.collect::<Vec<_>>().join("\n"), json!(attempt)))
    }

    /// What the bot prints must stay out of any JSON.
    fn is_in_foreground(&self) -> bool {
        self.position.is_some() && self.bot.is_python() && !self.json
    }

    fn with_tester<T>(&self, shape: Shape, work: impl FnOnce(Tester) -> Result<T>) -> Result<T> {
        work(Tester {
            bot: &self.options.load_one(&self.bot, shape)?,
            limits: self.clock.limits(&self.options),
            shows_first_turn: self.empty_board,
            jobs: self.jobs.get(),
            cancel: &if self.is_in_foreground() {
                interrupt::leave_to_child()?
            } else {
                interrupt::watch()?
            },
        })
    }

    fn printer(&self, shape: Shape) -> Printer {
        let mut words = vec!["fourline".into(), "test".into(), self.bot.name.clone()];
        words.extend(
            (shape != Shape::STANDARD)
                .then(|| ["--board".into(), shape.to_string()])
                .into_iter()
                .flatten(),
        );
        words.extend(self.empty_board.then(|| "--empty-board".into()));
        words.extend(self.options.as_arguments());
        Printer { shape, command: shell_words::join(words) }
    }
}

/// The result of perfect play, with the columns that keep it unless it is a loss.
fn best_result(position: &Position) -> Option<(i32, Vec<Column>)> {
    let (mut solver, stop) = (Solver::new(), Stop::after(PROOF_TIME));
    let results = position.children().map(|(column, child)| {
        solver.solve_weak(&child, &stop).ok().map(|result| (column, -result))
    });
    let results = results.collect::<Option<Vec<_>>>()?;
    let best = results.iter().map(|(_, result)| *result).max()?;
    let keeping = results.into_iter().filter(|&(_, result)| result == best && best >= 0);
    Some((best, keeping.map(|(column, _)| column).collect()))
}
