//! `fourline play`

use std::{
    io::{self, Write},
    process::ExitCode,
    slice,
};

use anyhow::{Result, bail};
use fourline_bots::{Action, Answer, Player, Seat, Spec};
use fourline_engine::Stop;
use fourline_rules::{Cell, Colour, Column, Game, Outcome, Shape};

use super::{
    diagram,
    options::{BotOptions, Clock, board_for},
};

#[derive(clap::Args)]
#[command(after_help = super::TRUST)]
pub struct Args {
    #[arg(help = super::BOT_FORMS)]
    bot: Spec,
    /// Your colour. Red moves first
    #[arg(long, alias = "color", default_value = "red", ignore_case = true)]
    colour: Side,
    /// WIDTHxHEIGHT or octagon, with :N for a line other than four [default: 7x6, or 9x7 for CodinGame]
    #[arg(long)]
    board: Option<Shape>,
    /// Makes the bot's random numbers repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    clock: Clock,
    #[command(flatten)]
    options: BotOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Side {
    Red,
    Yellow,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let shape = board_for(slice::from_ref(&args.bot), args.board);
    let (bot, cancel) = (args.options.load_one(&args.bot, shape)?, Stop::never());
    let mut player = Player::new(&bot, args.clock.limits(&args.options), &cancel);
    let colour = if matches!(args.colour, Side::Red) { Colour::Yellow } else { Colour::Red };
    let seed = args.seed.unwrap_or_else(rand::random);
    let mut seat = Seat { shape, colour, game_id: 1, opponent: "you", seed };
    if let Err(fault) = player.begin(seat) {
        bail!("{} cannot play: {}\n{}", bot.name, fault.message, player.take_log());
    }

    let (mut out, name) = (io::stdout(), &bot.name);
    writeln!(out, "You are {}, against {name}.", !seat.colour)?;
    let (mut game, mut last, mut stolen) = (Game::new(shape), None, false);
    let ending = loop {
        match game.position().outcome() {
            Some(Outcome::Win(winner)) if winner == seat.colour => break format!("{name} wins."),
            Some(Outcome::Win(_)) => break "You win.".into(),
            Some(Outcome::Draw) => break "It is a draw.".into(),
            None => {}
        }
        if game.position().turn() != seat.colour {
            show(&game, last.as_slice())?;
            let Some(column) = ask(&game)? else { break "You have left the game.".into() };
            game.play(column)?;
            continue;
        }
        let Answer { action, time, log } = player.choose(seat, &game, stolen);
        log.lines().try_for_each(|line| writeln!(out, "  | {line}"))?;
        match action {
            Ok(Action::Drop(column)) => {
                last = Some(game.play(column)?);
                writeln!(out, "{name} plays column {column}, after {} ms.", time.as_millis())?;
            }
            Ok(Action::Steal) => {
                (stolen, seat.colour) = (true, Colour::Red);
                writeln!(out, "{name} steals your first disc, so you are Yellow now.")?;
            }
            Err(fault) => break format!("{name} forfeits: {}", fault.message),
        }
    };
    show(&game, &game.position().winning_cells().collect::<Vec<_>>())?;
    writeln!(out, "{ending}")?;
    if game.position().ply() > 0 {
        let board =
            if shape == Shape::STANDARD { String::new() } else { format!(" --board {shape}") };
        writeln!(out, "To judge the moves: fourline review {game}{board}")?;
    }
    Ok(ExitCode::SUCCESS)
}

fn show(game: &Game, marked: &[Cell]) -> io::Result<()> {
    writeln!(io::stdout(), "\n{}\n", diagram::draw(game.position(), marked).join("\n"))
}

/// A column that can be played, or `None` if the user gives up or the input ends.
fn ask(game: &Game) -> io::Result<Option<Column>> {
    let (mut out, width) = (io::stdout(), game.position().shape().width());
    loop {
        write!(out, "Your move (1 to {width}, or q to stop): ")?;
        out.flush()?;
        let mut line = Vec::new();
        if io::BufRead::read_until(&mut io::stdin().lock(), b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        let text = String::from_utf8_lossy(&line).trim().to_lowercase();
        if ["q", "quit", "exit", "stop"].contains(&text.as_str()) {
            return Ok(None);
        }
        match text.parse().map(|column| game.position().landing(column)) {
            Ok(Ok(cell)) => return Ok(Some(cell.column())),
            Ok(Err(error)) => writeln!(out, "That cannot be played: {error}.")?,
            Err(_) => writeln!(out, "Type one column's number, counting from 1.")?,
        }
    }
}
