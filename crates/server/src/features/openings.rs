//! Fair starts: short openings that leave both sides a game. On 7×6 each is a draw with perfect
//! play.

use std::sync::OnceLock;

use fourline_bots::{contest::Openings, testing};
use fourline_rules::{Game, Shape};
use rand::seq::IndexedRandom;

use crate::platform::error::{Error, Result};

const OPENINGS_A_BOARD: usize = 100;

static OF_PRESETS: [OnceLock<Vec<Game>>; Shape::PRESETS.len()] = [const { OnceLock::new() }; _];

/// They are the same for everyone, so a preset's are worked out only once.
pub async fn all(shape: Shape) -> Result<Vec<Game>> {
    let make = move || {
        let mut openings = Openings::new(shape, testing::USUAL_SEED);
        (0..OPENINGS_A_BOARD).map(|index| openings.get(index)).collect()
    };
    let preset = Shape::PRESETS.iter().position(|&preset| preset == shape);
    let get = move || preset.map_or_else(make, |index| OF_PRESETS[index].get_or_init(make).clone());
    tokio::task::spawn_blocking(get).await.map_err(|_| Error::Busy)
}

/// Some of them, in a random order.
pub async fn sample(shape: Shape, count: usize) -> Result<Vec<Game>> {
    Ok(all(shape).await?.sample(&mut rand::rng(), count).cloned().collect())
}
