//! The players that the server plays for. Each AI level and each house bot has a fixed id.

use fourline_api::{Player, PlayerId, PlayerKind};
use fourline_engine::Level;

use super::records;
use crate::platform::store::{Store, StoreError};

pub fn player(level: Level) -> Player {
    let name = format!("{} AI", title(level));
    Player { id: format!("ai-{level}").into(), name, kind: PlayerKind::Ai, rating: None }
}

pub fn house_bots() -> impl Iterator<Item = Player> {
    let bots = [(Level::Easy, "practise"), (Level::Hard, "competition"), (Level::Master, "master")];
    bots.into_iter().map(|(level, name)| Player {
        id: format!("house-{level}").into(),
        name: format!("housebot-{name}"),
        kind: PlayerKind::Bot,
        rating: None,
    })
}

/// The level at which the server plays for this id. No other id has a hyphen.
pub fn level(player: &PlayerId) -> Option<Level> {
    player.split_once('-')?.1.parse().ok()
}

/// The level's name with a capital.
fn title(level: Level) -> String {
    let (initial, rest) = level.name().split_at(1);
    initial.to_uppercase() + rest
}

pub async fn register(store: &Store) -> Result<(), StoreError> {
    let rows = Level::ALL
        .iter()
        .map(|&level| player(level))
        .chain(house_bots())
        .map(|ai| records::insert(&ai));
    store.must_write(rows.collect::<Vec<_>>()).await
}
