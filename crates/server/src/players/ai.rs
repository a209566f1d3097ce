//! Each AI level is a player with a fixed id.

use fourline_api::{Player, PlayerKind};
use fourline_engine::Level;

use crate::store::{Store, StoreError, sql};

pub fn player(level: Level) -> Player {
    let name = format!("{} AI", title(level));
    Player { id: format!("ai-{level}"), name, kind: PlayerKind::Ai, rating: None }
}

pub fn level(player: &str) -> Option<Level> {
    player.strip_prefix("ai-")?.parse().ok()
}

/// The level's name with a capital.
pub fn title(level: Level) -> String {
    let (initial, rest) = level.name().split_at(1);
    initial.to_uppercase() + rest
}

pub async fn register(store: &Store, now: i64) -> Result<(), StoreError> {
    let rows = Level::ALL.iter().map(|&level| player(level)).map(|ai| {
        let row = sql("INSERT INTO players (id, kind, name, created_at) VALUES ($1, $2, $3, $4)
            ON CONFLICT (id) DO NOTHING");
        row.bind(&ai.id).bind_word(ai.kind).bind(&ai.name).bind(now)
    });
    store.write(rows.collect::<Vec<_>>()).await.map(drop)
}
