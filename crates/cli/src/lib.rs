//! The `fourline` command: arguments in, text out. It is a library only so that the Python package
//! can run it too, and any release may change its API.
#![doc(hidden)]

mod admin;
mod bench;
mod book;
mod bots;
mod checkpoint;
mod choose;
mod copy;
mod fetch_workshop;
mod input;
mod logs;
mod positions;
mod puzzles;
mod review;
mod secret;
mod serve;
mod solve;

use std::{
    ffi::OsString,
    fmt,
    io::{self, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand};

use crate::bots::{connect, contest, grade, new_bot, play, test};

/// Play, learn and program Four in a Row. With no command, it runs the site.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Run the site and print its address
    Serve(Box<serve::Args>),
    /// Choose a move for each position
    Move(choose::Args),
    /// Find the exact score of positions
    Solve(solve::Args),
    /// Judge each move of a game
    Review(review::Args),
    /// Play bots against each other
    Match(contest::Args),
    /// Mark every bot in a class's folder or zip
    Grade(grade::Args),
    /// Find which ideas a bot has and lacks, or debug it on one position
    Test(test::Args),
    /// Play against a bot in the terminal
    Play(play::Args),
    /// Put a local bot online
    Connect(connect::Args),
    /// Write a Python bot to start from
    NewBot(new_bot::Args),
    /// Time the solver
    Bench(bench::Args),
    /// Build an opening book for 7x6, or carry on with one
    Book(book::Args),
    /// Generate puzzles, or prove them again
    #[command(subcommand)]
    Puzzles(puzzles::Task),
    /// Download Python and the editor for the site's workshop, so that it needs no internet later
    FetchWorkshop(fetch_workshop::Folder),
    /// Rename or ban a player, or reset a password
    Admin(admin::Args),
    /// Copy the database to a file, even while the site is running
    Backup(copy::FileArgs),
    /// Fill a new database from a backup
    Restore(copy::FileArgs),
    /// Copy one database into a new one, as from SQLite to PostgreSQL
    Copy(copy::Args),
}

/// `arguments` begin with the program's name. Bad usage and `--help` end the process.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let cli = Cli::parse_from(arguments);
    let outcome = match cli.command.unwrap_or(Command::Serve(cli.serve.into())) {
        Command::Serve(args) => serve::run(*args),
        Command::Move(args) => choose::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Review(args) => review::run(args),
        Command::Match(args) => contest::run(args),
        Command::Grade(args) => grade::run(args),
        Command::Test(args) => test::run(args),
        Command::Play(args) => play::run(args),
        Command::Connect(args) => connect::run(args),
        Command::NewBot(args) => new_bot::run(args),
        Command::Bench(args) => bench::run(args),
        Command::Book(args) => book::run(args),
        Command::Puzzles(task) => puzzles::run(task),
        Command::FetchWorkshop(args) => fetch_workshop::run(args),
        Command::Admin(args) => admin::run(args),
        Command::Backup(args) => copy::backup(args),
        Command::Restore(args) => copy::restore(args),
        Command::Copy(args) => copy::run(args),
    };
    outcome.unwrap_or_else(|error| {
        let cause = error.downcast_ref::<io::Error>().map(io::Error::kind);
        if cause == Some(io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        report(format_args!("error: {error:#}"));
        ExitCode::FAILURE
    })
}

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic if that is closed.
fn report(line: fmt::Arguments) {
    writeln!(io::stderr(), "{line}").ok();
}

/// Ends as for any other mistake in the arguments.
fn bad_usage(message: &str) -> ! {
    clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, format!("{message}\n")).exit()
}
