//! Bots' own Elo ladder, one for each board. Only games between two bots count.

use fourline_api::{Colour, PlayerId, PlayerKind, Sides};
use fourline_rules::Shape;

use crate::{
    features::ranked::{elo, elo::FIRST_RATING, ladder::Record},
    games::Game,
    platform::{
        error::Result,
        store::{Sql, Store, StoreError, sql},
    },
    site::app::App,
};

const SHOWN: i64 = 100;

/// As [`elo::rate`]. A bot may finish several games at once, so a change is added to whatever its
/// rating has become.
pub async fn rate(app: &App, game: &mut Game) -> Result<Vec<Sql>> {
    let is_bot = |colour| game.kind(colour) == Some(PlayerKind::Bot);
    let Some(result) = game.result.filter(|_| Colour::BOTH.into_iter().all(is_bot)) else {
        return Ok(Vec::new());
    };
    let mut ratings = Sides::<i64>::default();
    for colour in Colour::BOTH {
        let bot = game.player_id(colour).expect("a bot has the seat");
        ratings[colour] = rating(&app.store, bot, game.shape()).await?;
    }
    let changes = elo::changes(ratings, result.winner);
    game.rating_change = Some(changes);

    // Rows are locked in the same order by every game.
    let mut colours = Colour::BOTH;
    colours.sort_by_key(|&colour| game.player_id(colour));
    let board = game.shape().to_string();
    let statements = colours.map(|colour| {
        let row = sql!("INSERT INTO bot_ratings AS r (bot, board, rating, wins, draws, losses)
            VALUES ($1, $2, $3, $5, $6, $7) ON CONFLICT (bot, board) DO UPDATE SET
            rating = r.rating + $4, wins = r.wins + $5, draws = r.draws + $6, losses = r.losses + $7");
        let row = row.bind(game.player_id(colour)).bind(&board);
        let row = row.bind(FIRST_RATING + changes[colour]).bind(changes[colour]);
        if let Some(player) = &mut game.players[colour] {
            player.rating = Some(ratings[colour] + changes[colour]);
        }
        [Some(colour), None, Some(!colour)].iter().fold(row, |row, won| row.bind(result.winner == *won))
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
    let query = sql!("SELECT p.id, p.name, p.kind, COALESCE(r.rating, $2) AS rating,
            COALESCE(r.wins, 0) AS wins, COALESCE(r.draws, 0) AS draws, COALESCE(r.losses, 0) AS losses
        FROM players p LEFT JOIN bot_ratings r ON r.bot = p.id AND r.board = $1
        WHERE p.standing = 'active' AND p.id IN (
            SELECT bot FROM (SELECT bot FROM bot_ratings WHERE board = $1 ORDER BY rating DESC LIMIT $3) best
            UNION VALUES ('house-easy'), ('house-hard'), ('house-master'))
        ORDER BY 4 DESC, p.name");
    store.all(query.bind(&shape.to_string()).bind(FIRST_RATING).bind(SHOWN), Record::read).await
}

/// A bot's record on each board that it has played on.
pub async fn records(store: &Store, bot: &PlayerId) -> Result<Vec<(Shape, Record)>, StoreError> {
    let query = sql!(
        "SELECT p.id, p.name, p.kind, r.board, r.rating, r.wins, r.draws, r.losses
        FROM bot_ratings r JOIN players p ON p.id = r.bot WHERE r.bot = $1 ORDER BY r.board"
    );
    store.all(query.bind(bot), |row| Ok((row.parse("board")?, Record::read(row)?))).await
}
