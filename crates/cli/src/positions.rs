//! The flags that say how to read positions, and positions that are given as arguments.

use std::path::Path;

use anyhow::{Result, anyhow};
use fourline_formats::{Options, Reading, gamestate::Discs};
use fourline_rules::Shape;

#[derive(clap::Args)]
#[group(id = "positions")]
pub struct Args {
    #[command(flatten)]
    notation: Notation,
    /// How a gamestate numbers the discs of the side to move: as 1, or with older as 0
    #[arg(long, value_name = "NAME", value_enum, default_value_t)]
    protocol: Protocol,
}

/// The flags without `--protocol`, for a command whose bots have an option of that name.
#[derive(clap::Args)]
pub struct Notation {
    /// WIDTHxHEIGHT or octagon, with :N for a line other than four [default: the position's own, else 7x6]
    #[arg(long)]
    board: Option<Shape>,
    /// Columns that are written as numbers count from 0
    #[arg(long)]
    zero_based: bool,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Protocol {
    #[default]
    Gamestate,
    Older,
}

impl Args {
    pub fn options(&self) -> Options {
        let discs = match self.protocol {
            Protocol::Gamestate => Discs::OwnIsOne,
            Protocol::Older => Discs::OwnIsZero,
        };
        Options { discs, ..self.notation.options() }
    }
}

impl Notation {
    pub fn options(&self) -> Options {
        Options { board: self.board, zero_based: self.zero_based, ..Options::default() }
    }
}

pub fn read_argument(text: &str, options: &Options) -> Result<Reading> {
    fourline_formats::read(text, options)
        .map_err(|error| anyhow!("{error}{}", advice_on_file(text)))
}

/// What to add to the refusal of an argument that names a file.
pub fn advice_on_file(text: &str) -> String {
    let quoted = shell_words::quote(text);
    let advice = || format!(". To give the position in that file, write \"$(cat {quoted})\"");
    Path::new(text).is_file().then(advice).unwrap_or_default()
}
