//! `fourline connect`

use std::{
    io::{self, Write},
    num::NonZero,
    process::{self, ExitCode},
    time::Duration,
};

use anyhow::{Result, ensure};
use fourline_bots::{
    Spec,
    online::{Connection, Settings},
};
use fourline_rules::Shape;

use super::options::BotOptions;
use crate::report;

#[derive(clap::Args)]
pub struct Args {
    /// A Python file, notebook, folder or archive, cmd:COMMAND, a level, depth:N or random
    bot: Spec,
    /// The site's address. Without a scheme it is https, unless the host is on the local network
    #[arg(
        long,
        env = "FOURLINE_SERVER",
        value_name = "URL",
        default_value = "http://127.0.0.1:8080"
    )]
    server: String,
    /// The bot's token, from the site's /bots page. Prefer the variable on a shared computer
    #[arg(long, env = "FOURLINE_TOKEN", value_name = "T", hide_env_values = true)]
    token: String,
    /// WIDTHxHEIGHT or octagon, with :N for a line other than four
    #[arg(long, default_value_t)]
    board: Shape,
    /// Seek only this bot, such as housebot-practise
    #[arg(long, value_name = "NAME")]
    opponent: Option<String>,
    /// Stop after this many games [default: play until Ctrl-C]
    #[arg(long, value_name = "N")]
    games: Option<NonZero<usize>>,
    /// The longest time for a move, in milliseconds [default: what the clock allows]
    #[arg(long, value_name = "MS")]
    time: Option<NonZero<u64>>,
    #[command(flatten)]
    options: BotOptions,
}

pub fn run(args: Args) -> Result<ExitCode> {
    ensure!(
        !args.bot.tracks_moves(),
        "a CodinGame bot cannot play online: it needs the steal, and every move from the start"
    );
    let bot = args.options.load_one(&args.bot, args.board)?;
    let hint = match args.opponent {
        Some(_) => "",
        None => " To play at once, add --opponent housebot-practise.",
    };
    let settings = Settings {
        bot,
        server: args.server,
        token: args.token,
        shape: args.board,
        opponent: args.opponent,
        games: args.games.map_or(usize::MAX, NonZero::get),
        time: args.time.map_or(Duration::MAX, |time| Duration::from_millis(time.get())),
        load_time: args.options.load_time(),
    };
    let connection = Connection::open(settings, |text| report(format_args!("{text}")))?;
    report(format_args!("{} is online on {}.{hint}", connection.name(), args.board));

    let mut wind_down = Some(connection.wind_down());
    ctrlc::set_handler(move || {
        let Some(wind_down) = wind_down.take() else { process::exit(1) };
        report(format_args!("Finishing the games under way. Press Ctrl-C again to leave them."));
        wind_down();
    })?;
    // If nobody reads the results any more, the games under way still deserve an end.
    let wind_down = connection.wind_down();
    connection.run(|line| writeln!(io::stdout(), "{line}").unwrap_or_else(|_| wind_down()))?;
    Ok(ExitCode::SUCCESS)
}
