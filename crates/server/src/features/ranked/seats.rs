//! The rows that allow an account one ranked game at a time.

use fourline_api::{Colour, PlayerId};

use crate::{
    games::Game,
    platform::store::{Sql, sql},
    players::PlayerData,
};

/// Conflicts if either player is in another ranked game.
pub fn take(game: &Game) -> Sql {
    let seats = sql!("INSERT INTO ranked_seats (player, game) VALUES ($2, $1), ($3, $1)");
    seats.bind(&game.id).bind(game.player_id(Colour::Red)).bind(game.player_id(Colour::Yellow))
}

pub fn free(game: &Game) -> Sql {
    let seats = sql!("DELETE FROM ranked_seats WHERE game = $1 AND player IN ($2, $3)");
    seats.bind(&game.id).bind(game.player_id(Colour::Red)).bind(game.player_id(Colour::Yellow))
}

pub struct Data;

impl PlayerData for Data {
    fn tables(&self) -> &[&str] {
        &["ranked_seats"]
    }

    fn erase(&self, player: &PlayerId) -> Vec<Sql> {
        vec![sql!("DELETE FROM ranked_seats WHERE player = $1").bind(player)]
    }
}
