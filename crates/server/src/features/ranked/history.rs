//! Each account's rating after each rated game.

use fourline_api::{Colour, PlayerId};

use crate::{
    games::Game,
    platform::store::{Sql, Store, StoreError, sql},
    players::{PlayerChange, PlayerData},
};

pub fn add(game: &Game, colour: Colour, rating: i64, now: i64) -> Sql {
    let row = sql!(
        "INSERT INTO ratings (player, rated_at, game, opponent, rating) VALUES ($1, $2, $3, $4, $5)"
    );
    row.bind(game.player_id(colour))
        .bind(now)
        .bind(&game.id)
        .bind(game.player_id(!colour))
        .bind(rating)
}

/// How many rated games a game's two players have had with each other since a time.
pub async fn games_since(store: &Store, game: &Game, time: i64) -> Result<i64, StoreError> {
    let query = sql!(
        "SELECT COUNT(*) AS games FROM ratings WHERE player = $1 AND opponent = $2
        AND rated_at > $3"
    );
    let query =
        query.bind(game.player_id(Colour::Red)).bind(game.player_id(Colour::Yellow)).bind(time);
    Ok(store.first(query, |row| row.get("games")).await?.unwrap_or(0))
}

/// An account's rating after each of its latest games, oldest first.
pub async fn ratings(store: &Store, player: &PlayerId, most: i64) -> Result<Vec<i64>, StoreError> {
    let query =
        sql!("SELECT rating FROM ratings WHERE player = $1 ORDER BY rated_at DESC LIMIT $2");
    let mut ratings = store.all(query.bind(player).bind(most), |row| row.get("rating")).await?;
    ratings.reverse();
    Ok(ratings)
}

pub struct Data;

impl PlayerData for Data {
    fn tables(&self) -> &[&str] {
        &["ratings"]
    }

    fn batches(&self, player: &PlayerId, change: PlayerChange) -> Vec<Sql> {
        match change {
            PlayerChange::Erase => vec![
                sql!(
                    "DELETE FROM ratings WHERE player = $1
                    AND rated_at IN (SELECT rated_at FROM ratings WHERE player = $1 LIMIT 500)"
                )
                .bind(player),
            ],
            _ => Vec::new(),
        }
    }
}
