//! The options that say how bots are run.

use std::{fmt::Display, num::NonZero, path::PathBuf, str::FromStr, time::Duration};

use anyhow::Result;
use fourline_bots::{Protocol, Spec, TimeLimits};
use fourline_engine::Stop;
use fourline_rules::Shape;

use crate::{bad_usage, report};

#[derive(clap::Args)]
pub struct BotOptions {
    /// The interpreter for Python bots, or with N= for the Nth bot [default: python3]
    #[arg(long, value_name = "[N=]PATH")]
    python: Vec<ForBot<PathBuf>>,
    /// gamestate, older (own discs are 0) or connectx [default: by the function's name]
    #[arg(long, value_name = "[N=]NAME")]
    protocol: Vec<ForBot<Protocol>>,
    /// The time that a bot has to load for a game, in milliseconds
    #[arg(long, value_name = "MS", default_value = "30000")]
    load_time: NonZero<u32>,
}

#[derive(clap::Args)]
pub struct Clock {
    /// The time for a move, in milliseconds
    #[arg(long, value_name = "MS", default_value = "1000")]
    time: NonZero<u32>,
    /// A bank for each game that pays for moves over --time, in milliseconds. Kaggle's is 60000
    #[arg(long, value_name = "MS", default_value_t = 0)]
    reserve: u32,
}

impl Clock {
    pub fn limits(&self, options: &BotOptions) -> TimeLimits {
        TimeLimits {
            per_move: Duration::from_millis(self.time.get().into()),
            reserve: Duration::from_millis(self.reserve.into()),
            load: options.load_time(),
        }
    }
}

/// A value for every bot, or for the one at a place counted from 1.
#[derive(Clone)]
struct ForBot<T> {
    place: Option<usize>,
    value: T,
}

impl<T: FromStr<Err: Display>> FromStr for ForBot<T> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let placed =
            text.split_once('=').and_then(|(place, rest)| Some((place.parse().ok()?, rest)));
        let value = placed.map_or(text, |(_, rest)| rest).parse();
        let value = value.map_err(|error: T::Err| error.to_string())?;
        Ok(Self { place: placed.map(|(place, _)| place), value })
    }
}

fn choose<T: Clone>(values: &[ForBot<T>], place: usize) -> Option<T> {
    let last_for = |place| values.iter().rfind(|value| value.place == place);
    last_for(Some(place)).or(last_for(None)).map(|found| found.value.clone())
}

impl BotOptions {
    pub fn apply(&self, bots: &mut [Spec]) {
        let places = self.python.iter().map(|each| each.place);
        let mut places = places.chain(self.protocol.iter().map(|each| each.place)).flatten();
        if let Some(place) = places.find(|place| !(1..=bots.len()).contains(place)) {
            bad_usage(&format!("there is no bot number {place}: they count from 1"));
        }
        for (place, bot) in (1..).zip(bots) {
            (bot.python, bot.protocol) =
                (choose(&self.python, place), choose(&self.protocol, place));
        }
    }

    pub fn load_time(&self) -> Duration {
        Duration::from_millis(self.load_time.get().into())
    }

    pub fn check(&self, bot: &mut Spec, shape: Shape) -> Result<()> {
        for note in bot.load(shape, &Stop::after(self.load_time()))? {
            report(format_args!("note: {}: {note}", bot.name));
        }
        Ok(())
    }
}
