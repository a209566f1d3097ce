//! Bots' own Elo ladder, one for each board.

use fourline_api::{Colour, PlayerId, Sides};
use fourline_rules::Shape;

use crate::{
    features::ranked::{elo, ladder::Record},
    games::{Game, RatingPool},
    platform::{
        Platform,
        error::Result,
        store::{Sql, Store, StoreError, sql},
    },
    players::{FIRST_RATING, PlayerData, ai},
};

/// The ratings of bots.
pub const POOL: RatingPool = RatingPool(std::borrow::Cow::Borrowed("bots"));
const SHOWN: i64 = 100;

/// As [`elo::rate`]. A bot may finish several games at once, so a change is added to whatever its
/// rating has become.
pub async fn rate(platform: &Platform, game: &mut Game) -> Result<Vec<Sql>> {
    let result = game.result.filter(|_| game.terms.counts_for(&POOL));
    let (Some(result), Some(red), Some(yellow)) =
        (result, game.player_id(Colour::Red), game.player_id(Colour::Yellow))
    else {
        return Ok(Vec::new());
    };
    let (bots, shape) = (Sides { red: red.clone(), yellow: yellow.clone() }, game.shape());

    let ratings = Sides {
        red: rating(&platform.store, red, shape).await?,
        yellow: rating(&platform.store, yellow, shape).await?,
    };
    let changes = elo::changes(ratings, result.winner);
    game.change_ratings(ratings, changes);

    // Rows are locked in the same order by every game.
    let mut colours = Colour::BOTH;
    colours.sort_by_key(|&colour| &bots[colour]);
    let statements = colours.map(|colour| {
        let row = sql!(
            "INSERT INTO bot_ratings AS r (bot, board, rating, wins, draws, losses)
            VALUES ($1, $2, $3, $5, $6, $7) ON CONFLICT (bot, board) DO UPDATE SET
            rating = r.rating + $4, wins = r.wins + $5,
                draws = r.draws + $6, losses = r.losses + $7"
        );
        let row = row.bind(&bots[colour]).bind(&shape.to_string());
        let row = row.bind(FIRST_RATING + changes[colour]).bind(changes[colour]);
        elo::tally(result.winner, colour).into_iter().fold(row, Sql::bind)
    });
    Ok(statements.into())
}

pub async fn rating(store: &Store, bot: &PlayerId, shape: Shape) -> Result<i64, StoreError> {
    let query = sql!("SELECT rating FROM bot_ratings WHERE bot = $1 AND board = $2");
    let found = store.first(query.bind(bot).bind(&shape.to_string()), |row| row.get("rating"));
    Ok(found.await?.unwrap_or(FIRST_RATING))
}

/// The best bots on a board. House bots are on it before they have played.
pub async fn top(store: &Store, shape: Shape) -> Result<Vec<Record>, StoreError> {
    let query = sql!(
        "SELECT p.id, p.name, p.kind, COALESCE(r.rating, $2) AS rating,
            COALESCE(r.wins, 0) AS wins, COALESCE(r.draws, 0) AS draws,
                COALESCE(r.losses, 0) AS losses
        FROM players p LEFT JOIN bot_ratings r ON r.bot = p.id AND r.board = $1
        WHERE p.standing = 'active' AND p.id IN (
            SELECT bot FROM (SELECT bot FROM bot_ratings WHERE board = $1
                ORDER BY rating DESC LIMIT $3) best
            UNION SELECT id FROM players WHERE id IN ($4, $5, $6))
        ORDER BY 4 DESC, p.name"
    );
    let query = query.bind(&shape.to_string()).bind(FIRST_RATING).bind(SHOWN);
    store.all(ai::house_bots().fold(query, |query, bot| query.bind(&bot.id)), Record::read).await
}

/// A bot's record on each board that it has played on.
pub async fn records(store: &Store, bot: &PlayerId) -> Result<Vec<(Shape, Record)>, StoreError> {
    let query = sql!(
        "SELECT p.id, p.name, p.kind, r.board, r.rating, r.wins, r.draws, r.losses
        FROM bot_ratings r JOIN players p ON p.id = r.bot WHERE r.bot = $1 ORDER BY r.board"
    );
    store.all(query.bind(bot), |row| Ok((row.parse("board")?, Record::read(row)?))).await
}

pub struct Data;

impl PlayerData for Data {
    fn tables(&self) -> &[&str] {
        &["bot_ratings"]
    }

    fn erase(&self, player: &PlayerId) -> Vec<Sql> {
        vec![sql!("DELETE FROM bot_ratings WHERE bot = $1").bind(player)]
    }

    fn exports(&self, player: &PlayerId) -> Vec<(&'static str, Sql)> {
        let query = sql!(
            "SELECT bot, board, rating, wins, draws, losses FROM bot_ratings
            WHERE bot IN (SELECT player FROM bots WHERE owner = $1)"
        );
        vec![("bot_ratings", query.bind(player))]
    }
}
