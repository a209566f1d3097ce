//! The options that say how bots are run.

use std::{fmt::Display, num::NonZero, path::PathBuf, slice, str::FromStr, time::Duration};

use anyhow::{Result, bail};
use fourline_bots::{Protocol, Spec, TimeLimits, load_all};
use fourline_rules::Shape;

use crate::{bad_usage, report, solve::cores};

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

#[derive(clap::Args)]
pub struct Jobs {
    /// How many games or positions are played at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
}

impl Jobs {
    pub fn get(&self) -> usize {
        self.jobs.map_or_else(cores, usize::from)
    }
}

/// The board that was asked for, or else the one that these bots were written for.
pub fn board_for(bots: &[Spec], asked: Option<Shape>) -> Shape {
    let codingame = Shape::new(9, 7, 4).ok().filter(|_| bots.iter().any(Spec::tracks_moves));
    asked.or(codingame).unwrap_or_default()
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
    /// Ends the command if an option names a place beyond this many bots.
    pub fn check_places(&self, count: usize) {
        let places = self.python.iter().map(|each| each.place);
        let mut places = places.chain(self.protocol.iter().map(|each| each.place)).flatten();
        if let Some(place) = places.find(|place| !(1..=count).contains(place)) {
            bad_usage(&format!("there is no bot number {place}: they count from 1"));
        }
    }

    /// `place` counts from 1. A bot at place 0 gets only what is meant for all.
    pub fn applied_to(&self, mut bot: Spec, place: usize) -> Spec {
        (bot.python, bot.protocol) = (choose(&self.python, place), choose(&self.protocol, place));
        bot
    }

    /// The first bot's, if one was asked for.
    pub fn protocol(&self) -> Option<Protocol> {
        choose(&self.protocol, 1)
    }

    /// Those that another command needs, to run the first bot in the same way.
    pub fn as_arguments(&self) -> Vec<String> {
        let python = choose(&self.python, 1).map(|path| ("--python", path.display().to_string()));
        let protocol = self.protocol().map(|name| ("--protocol", name.to_string()));
        python.into_iter().chain(protocol).flat_map(|(flag, value)| [flag.into(), value]).collect()
    }

    /// For a command that runs one bot.
    pub fn load_one(&self, bot: &Spec, shape: Shape) -> Result<Spec> {
        self.check_places(1);
        let mut bot = self.applied_to(bot.clone(), 1);
        self.load(slice::from_mut(&mut bot), shape, 1).map(|()| bot)
    }

    pub fn load_time(&self) -> Duration {
        Duration::from_millis(self.load_time.get().into())
    }

    /// Prints what it finds, and fails with the causes of all the bots that cannot play.
    pub fn load(&self, bots: &mut [Spec], shape: Shape, jobs: usize) -> Result<()> {
        let (outcomes, mut failures) = (load_all(bots, shape, self.load_time(), jobs), Vec::new());
        for (bot, outcome) in bots.iter().zip(outcomes) {
            match outcome {
                Ok(notes) => {
                    notes.iter().for_each(|note| report(format_args!("note: {}: {note}", bot.name)))
                }
                Err(error) => failures.push(error.to_string()),
            }
        }
        match &failures[..] {
            [] => Ok(()),
            [only] => bail!("{only}"),
            all => bail!(
                "{} of the {} bots cannot play.\n\n{}",
                all.len(),
                bots.len(),
                all.join("\n\n")
            ),
        }
    }
}
