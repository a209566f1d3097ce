//! Rating a finished game.

use fourline_api::{Colour, Sides};
use skillratings::{
    Outcomes,
    elo::{EloConfig, EloRating, elo},
};

use super::{history, ladder};
use crate::{
    games::Game,
    platform::{
        Platform,
        clock::DAY_MS,
        error::Result,
        store::{Sql, Store, StoreError, sql},
    },
    players,
};

const K: f64 = 32.0;
/// More games than this between two accounts within a day are not rated.
const GAMES_A_DAY: i64 = 20;

pub fn changes(ratings: Sides<i64>, winner: Option<Colour>) -> Sides<i64> {
    let before = Sides::from_fn(|colour| EloRating { rating: ratings[colour] as f64 });
    let outcome = match winner {
        Some(Colour::Red) => Outcomes::WIN,
        Some(Colour::Yellow) => Outcomes::LOSS,
        None => Outcomes::DRAW,
    };
    let (red, _) = elo(&before.red, &before.yellow, &outcome, &EloConfig { k: K });
    let change = (red.rating - before.red.rating).round() as i64;
    Sides { red: change, yellow: -change }
}

/// One side's wins, draws and losses in one game.
pub fn tally(winner: Option<Colour>, colour: Colour) -> [bool; 3] {
    [Some(colour), None, Some(!colour)].map(|each| winner == each)
}

/// Today's ratings of a game's players, if both have one.
pub async fn current(store: &Store, game: &Game) -> Result<Option<Sides<i64>>, StoreError> {
    let query = sql!(
        "SELECT r.rating AS red, y.rating AS yellow FROM players r, players y
        WHERE r.id = $1 AND y.id = $2 AND r.rating IS NOT NULL AND y.rating IS NOT NULL"
    );
    let query = query.bind(game.player_id(Colour::Red)).bind(game.player_id(Colour::Yellow));
    store.first(query, |row| Ok(Sides { red: row.get("red")?, yellow: row.get("yellow")? })).await
}

/// Puts the rating changes into a game that has just ended, and gives the statements that store
/// them. They belong in the same commit as the result, whose version check makes it happen once.
pub async fn rate(platform: &Platform, game: &mut Game) -> Result<Vec<Sql>> {
    let (Some(result), now) = (game.result, platform.clock.now()) else { return Ok(Vec::new()) };
    let Some(ratings) = current(&platform.store, game).await? else { return Ok(Vec::new()) };
    if history::games_since(&platform.store, game, now - DAY_MS).await? >= GAMES_A_DAY {
        return Ok(Vec::new());
    }
    let changes = changes(ratings, result.winner);
    game.change_ratings(ratings, changes);
    let statements = Colour::BOTH.into_iter().filter_map(|colour| {
        let (player, after) = (game.player_id(colour)?, ratings[colour] + changes[colour]);
        Some([
            players::records::add_result(
                player,
                ratings[colour],
                after,
                tally(result.winner, colour),
            ),
            history::add(game, colour, after, now),
            ladder::enter(player),
        ])
    });
    Ok(statements.flatten().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn changes_follow_elo_with_k_32() {
        let red = |red, yellow, winner| changes(Sides { red, yellow }, winner).red;
        assert_eq!(red(1200, 1200, Some(Colour::Red)), 16);
        assert_eq!(red(1200, 1200, None), 0);
        assert_eq!(red(1216, 1184, None), -1);
        assert_eq!(red(1400, 1200, Some(Colour::Red)), 8);
        assert_eq!(red(1400, 1200, Some(Colour::Yellow)), -24);
    }
}
