//! Reading games from their rows.

use fourline_api::{Colour, GameId, GameResult, Player, PlayerId, Sides};

use super::{Game, RatingPool, Terms};
use crate::{
    platform::store::{Row, Store, StoreError, sql},
    players::{Standing, names},
};

/// The start of a query for whole games.
macro_rules! select_games {
    () => {
        "SELECT g.*,
            r.name AS red_name, r.kind AS red_kind, r.rating AS red_now, r.standing AS red_standing,
            y.name AS yellow_name, y.kind AS yellow_kind, y.rating AS yellow_now,
            y.standing AS yellow_standing
        FROM games g LEFT JOIN players r ON r.id = g.red LEFT JOIN players y ON y.id = g.yellow "
    };
}
pub(super) use select_games;

pub async fn find(store: &Store, id: &GameId) -> Result<Option<Game>, StoreError> {
    store.first(sql!(concat!(select_games!(), "WHERE g.id = $1")).bind(id), read).await
}

pub async fn find_all(store: &Store, ids: &[GameId]) -> Result<Vec<Game>, StoreError> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    store.all(sql!(concat!(select_games!(), "WHERE g.id IN")).among(ids), read).await
}

/// The names of one seat's columns.
const SEAT_COLUMNS: Sides<[&str; 7]> = Sides {
    red: ["red", "red_name", "red_kind", "red_rating", "red_now", "red_standing", "red_alias"],
    yellow: [
        "yellow",
        "yellow_name",
        "yellow_kind",
        "yellow_rating",
        "yellow_now",
        "yellow_standing",
        "yellow_alias",
    ],
};

/// The player in a seat, and whether they have left the site.
fn read_seat(row: &Row, colour: Colour) -> Result<(Option<Player>, bool), StoreError> {
    let [id, name, kind, rating_then, rating_now, standing, alias] = SEAT_COLUMNS[colour];
    let Some(id) = row.get(id)? else { return Ok((None, false)) };
    let standing: Standing = row.parse(standing)?;
    let (name, rating) = match (standing, row.get(alias)?) {
        (Standing::Deleted, _) => (names::DELETED.into(), None),
        (_, Some(alias)) => (alias, None),
        _ => (row.get(name)?, Option::or(row.get(rating_then)?, row.get(rating_now)?)),
    };
    Ok((Some(Player { id, name, kind: row.parse(kind)?, rating }), standing != Standing::Active))
}

fn read_terms(row: &Row, board: &fourline_rules::Game) -> Result<Terms, StoreError> {
    let mut start = fourline_rules::Game::new(board.position().shape());
    for column in board.moves().take(row.get::<i64>("start_ply")? as usize) {
        start.play(column).map_err(|_| StoreError::Unreadable("moves"))?;
    }
    Ok(Terms {
        mode: row.parse("mode")?,
        start,
        start_is_chosen: row.flag("start_is_chosen")?,
        move_seconds: row.get("move_seconds")?,
        arrival_seconds: row.get("arrival_seconds")?,
        is_untimed: Sides { red: row.flag("red_untimed")?, yellow: row.flag("yellow_untimed")? },
        uses_aliases: row.get::<Option<String>>("red_alias")?.is_some(),
        allows_undo: row.flag("allows_undo")?,
        allows_rematch: row.flag("allows_rematch")?,
        is_public: row.flag("is_public")?,
        rating_pool: row.get::<Option<String>>("rating_pool")?.map(|name| RatingPool(name.into())),
        event: row.get("event")?,
    })
}

pub fn read(row: &Row) -> Result<Game, StoreError> {
    let (red, yellow) = (read_seat(row, Colour::Red)?, read_seat(row, Colour::Yellow)?);
    let has_left = Sides { red: red.1, yellow: yellow.1 };
    let board = fourline_rules::Game::parse(row.parse("board")?, &row.get::<String>("moves")?);
    let board = board.map_err(|_| StoreError::Unreadable("moves"))?;
    let winner = row.parse_optional("winner")?;
    let changes = Option::zip(row.get("red_change")?, row.get("yellow_change")?);
    Ok(Game {
        id: row.get("id")?,
        version: row.get("version")?,
        terms: read_terms(row, &board)?.into(),
        status: row.parse("status")?,
        board,
        players: Sides { red: red.0, yellow: yellow.0 },
        has_left,
        turn_started_at: row.get("turn_started_at")?,
        clock_waits_for: row.parse_optional("clock_waits_for")?,
        draw_offer: row.parse_optional("draw_offer")?,
        draw_offers_left: Sides {
            red: row.get("red_offers_left")?,
            yellow: row.get("yellow_offers_left")?,
        },
        result: row.parse_optional("reason")?.map(|reason| GameResult { winner, reason }),
        rating_change: changes.map(|(red, yellow)| Sides { red, yellow }),
        rematch_offer: row
            .parse_optional("rematch_offer")?
            .filter(|_| !has_left.red && !has_left.yellow),
        rematch: row.get("rematch")?,
        created_at: row.get("created_at")?,
    })
}

/// Whether that side has the game's page open, but nowhere in view.
pub async fn has_page_hidden(
    store: &Store,
    id: &GameId,
    colour: Colour,
) -> Result<bool, StoreError> {
    let query = sql!(
        "SELECT MAX(p.visible) AS visible FROM presence p JOIN servers s ON s.id = p.server
        WHERE p.game = $1 AND p.colour = $2 AND s.live = 1"
    );
    let visible = store.first(query.bind(id).bind_word(colour), |row| row.get("visible")).await?;
    Ok(visible == Some(Some(0_i64)))
}

/// The games that may have timed out or expired by `now`, longest due first.
pub async fn due(store: &Store, now: i64) -> Result<Vec<GameId>, StoreError> {
    let query = sql!("SELECT id FROM games WHERE due_at <= $1 ORDER BY due_at LIMIT 2000");
    store.all(query.bind(now), |row| row.get("id")).await
}

pub struct ReplyDue {
    due_at: i64,
    pub id: GameId,
    pub version: i64,
    pub players: [PlayerId; 2],
}

/// The games in which the AI should have moved by `now`, longest due first. It gives one page,
/// which begins after `after`.
pub async fn replies_due(
    store: &Store,
    now: i64,
    after: Option<&ReplyDue>,
) -> Result<Vec<ReplyDue>, StoreError> {
    let query = sql!(
        "SELECT id, version, red, yellow, reply_due_at FROM games
        WHERE reply_due_at <= $1 AND (reply_due_at, id) > ($2, $3)
        ORDER BY reply_due_at, id LIMIT 2000"
    );
    let read = |row: &Row| {
        let (id, version) = id_and_version(row)?;
        Ok(ReplyDue {
            due_at: row.get("reply_due_at")?,
            id,
            version,
            players: [row.get("red")?, row.get("yellow")?],
        })
    };
    let (due_at, id) = after.map_or((i64::MIN, ""), |last| (last.due_at, &last.id));
    store.all(query.bind(now).bind(due_at).bind(id), read).await
}

pub async fn versions(store: &Store, ids: &[GameId]) -> Result<Vec<(GameId, i64)>, StoreError> {
    store.all(sql!("SELECT id, version FROM games WHERE id IN").among(ids), id_and_version).await
}

fn id_and_version(row: &Row) -> Result<(GameId, i64), StoreError> {
    Ok((row.get("id")?, row.get("version")?))
}
