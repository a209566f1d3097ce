//! The serial numbers by which bots know their games.

use fourline_api::GameId;

use crate::platform::store::{Sql, Store, StoreError, sql};

/// Goes after the game's own row, in the same commit.
pub fn assign_number(game: &GameId) -> [Sql; 2] {
    [
        sql!("UPDATE last_game_number SET number = number + 1"),
        sql!("INSERT INTO game_numbers (game, number) SELECT $1, number FROM last_game_number")
            .bind(game),
    ]
}

pub async fn number_of(store: &Store, game: &GameId) -> Result<i64, StoreError> {
    let query = sql!("SELECT number FROM game_numbers WHERE game = $1").bind(game);
    store.first(query, |row| row.get("number")).await?.ok_or(StoreError::Unreadable("game number"))
}
