//! Rating a finished game.

use fourline_api::{Colour, Sides};
use skillratings::{
    Outcomes,
    elo::{EloConfig, EloRating, elo},
};

use crate::{
    games::Game,
    platform::{
        clock::DAY_MS,
        error::Result,
        store::{Sql, sql},
    },
    site::app::App,
};

pub const FIRST_RATING: i64 = 1_200;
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

/// Puts the rating changes into a game that has just ended, and gives the statements that store
/// them. They belong in the same commit as the result, whose version check makes it happen once.
pub async fn rate(app: &App, game: &mut Game) -> Result<Vec<Sql>> {
    let (Some(result), now) = (game.result, app.clock.now()) else { return Ok(Vec::new()) };
    let query = sql!("SELECT r.rating AS red, y.rating AS yellow,
        (SELECT COUNT(*) FROM ratings WHERE player = $1 AND opponent = $2 AND rated_at > $3) AS today
        FROM players r, players y
        WHERE r.id = $1 AND y.id = $2 AND r.rating IS NOT NULL AND y.rating IS NOT NULL");
    let query = query.bind(game.player_id(Colour::Red)).bind(game.player_id(Colour::Yellow));
    let found = app.store.first(query.bind(now - DAY_MS), |row| {
        Ok((Sides { red: row.get("red")?, yellow: row.get("yellow")? }, row.get::<i64>("today")?))
    });
    let Some((ratings, ..GAMES_A_DAY)) = found.await? else { return Ok(Vec::new()) };

    let changes = changes(ratings, result.winner);
    game.rating_change = Some(changes);
    let mut statements = Vec::new();
    for colour in Colour::BOTH {
        let (player, rating) = (game.player_id(colour), ratings[colour] + changes[colour]);
        let account = sql!(
            "UPDATE players SET rating = $2, wins = wins + $3, draws = draws + $4,
            losses = losses + $5 WHERE id = $1 AND rating = $6"
        );
        let account = [Some(colour), None, Some(!colour)]
            .iter()
            .fold(account.bind(player).bind(rating), |row, won| row.bind(result.winner == *won));
        let history = sql!(
            "INSERT INTO ratings (player, rated_at, game, opponent, rating)
            VALUES ($1, $2, $3, $4, $5)"
        );
        statements.extend([
            account.bind(ratings[colour]).required(),
            history
                .bind(player)
                .bind(now)
                .bind(&game.id)
                .bind(game.player_id(!colour))
                .bind(rating),
            super::ladder::enter(player.expect("it has a rating")),
        ]);
        if let Some(player) = &mut game.players[colour] {
            player.rating = Some(rating);
        }
    }
    Ok(statements)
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
