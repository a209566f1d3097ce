//! Games as rows.

use fourline_api::{Colour, GameId, GameResult, Player, PlayerId, Sides};

use super::{Game, lists::UNFINISHED_IDS};
use crate::platform::{
    clock::Outages,
    store::{Row, Sql, Store, StoreError, sql},
};

/// The start of a query for whole games.
pub const SELECT: &str = "SELECT g.*,
        r.name AS red_name, r.kind AS red_kind, y.name AS yellow_name, y.kind AS yellow_kind,
        CASE WHEN r.kind <> 'bot' THEN r.rating ELSE COALESCE(
            (SELECT rating FROM bot_ratings WHERE bot = r.id AND board = g.board), 1200) END AS red_rating,
        CASE WHEN y.kind <> 'bot' THEN y.rating ELSE COALESCE(
            (SELECT rating FROM bot_ratings WHERE bot = y.id AND board = g.board), 1200) END AS yellow_rating
    FROM games g LEFT JOIN players r ON r.id = g.red LEFT JOIN players y ON y.id = g.yellow";

pub async fn find(store: &Store, id: &GameId) -> Result<Option<Game>, StoreError> {
    store.first(sql(format!("{SELECT} WHERE g.id = $1")).bind(id), read).await
}

pub async fn find_all(store: &Store, ids: &[GameId]) -> Result<Vec<Game>, StoreError> {
    store.all(sql(format!("{SELECT} WHERE g.id IN")).among(ids), read).await
}

pub fn read(row: &Row) -> Result<Game, StoreError> {
    let player = |id, name, kind, rating| -> Result<_, StoreError> {
        let Some(id) = row.get(id)? else { return Ok(None) };
        Ok(Some(Player {
            id,
            name: row.get(name)?,
            kind: row.parse(kind)?,
            rating: row.get(rating)?,
        }))
    };
    let board = fourline_rules::Game::parse(row.parse("board")?, &row.get::<String>("moves")?);
    let winner = row.parse_optional("winner")?;
    let changes = Option::zip(row.get("red_change")?, row.get("yellow_change")?);
    Ok(Game {
        id: row.get("id")?,
        version: row.get("version")?,
        mode: row.parse("mode")?,
        status: row.parse("status")?,
        board: board.map_err(|_| StoreError::Unreadable("moves"))?,
        players: Sides {
            red: player("red", "red_name", "red_kind", "red_rating")?,
            yellow: player("yellow", "yellow_name", "yellow_kind", "yellow_rating")?,
        },
        move_seconds: row.get("move_seconds")?,
        turn_started_at: row.get("turn_started_at")?,
        clock_waits_for: row.parse_optional("clock_waits_for")?,
        draw_offer: row.parse_optional("draw_offer")?,
        draw_offers_left: Sides {
            red: row.get("red_offers_left")?,
            yellow: row.get("yellow_offers_left")?,
        },
        result: row.parse_optional("reason")?.map(|reason| GameResult { winner, reason }),
        rating_change: changes.map(|(red, yellow)| Sides { red, yellow }),
        rematch_offer: row.parse_optional("rematch_offer")?,
        rematch: row.get("rematch")?,
        created_at: row.get("created_at")?,
    })
}

/// Stores a game in which nothing has happened yet.
pub fn insert(game: &Game) -> Sql {
    let insert = sql!(
        "INSERT INTO games (id, version, mode, status, board, moves, red, yellow,
            move_seconds, turn_started_at, created_at, red_offers_left, yellow_offers_left, due_at, reply_due_at)
        VALUES ($1, $2, $3, $4, $5, $12, $6, $7, $8, $9, $13, $10, $10, $11, $14)"
    );
    insert
        .bind(&game.id)
        .bind(game.version)
        .bind_word(game.mode)
        .bind_word(game.status)
        .bind(&game.shape().to_string())
        .bind(game.player_id(Colour::Red))
        .bind(game.player_id(Colour::Yellow))
        .bind(game.move_seconds)
        .bind(game.turn_started_at)
        .bind(game.draw_offers_left.red)
        .bind(game.due_at(&Outages::default()))
        .bind(&game.moves())
        .bind(game.created_at)
        .bind(game.reply_due_at())
}

/// Replaces `before` with `game`, provided that it is still the stored version.
pub fn update(before: &Game, game: &Game) -> Sql {
    macro_rules! update {
        ($more:literal) => {
            sql!(concat!(
                "UPDATE games SET version = $3, moves = $4, turn_started_at = $5, due_at = $6,
                    clock_waits_for = $7, draw_offer = $8, red_offers_left = $9,
                    yellow_offers_left = $10, rematch_offer = $11, rematch = $12, reply_due_at = $13",
                $more,
                " WHERE id = $1 AND version = $2"
            ))
        };
    }
    // Naming the players or the status makes SQLite rewrite their indexes, so moves leave them out.
    let status_changed = before.status != game.status;
    let update = if status_changed {
        update!(
            ", status = $14, winner = $15, reason = $16, red = $17, yellow = $18,
            red_change = $19, yellow_change = $20"
        )
    } else {
        update!("")
    };
    let update = update
        .required()
        .bind(&game.id)
        .bind(before.version)
        .bind(game.version)
        .bind(&game.moves())
        .bind(game.turn_started_at)
        .bind(game.due_at(&Outages::default()))
        .bind_optional_word(game.clock_waits_for)
        .bind_optional_word(game.draw_offer)
        .bind(game.draw_offers_left.red)
        .bind(game.draw_offers_left.yellow)
        .bind_optional_word(game.rematch_offer)
        .bind(game.rematch.as_ref())
        .bind(game.reply_due_at());
    if !status_changed {
        return update;
    }
    update
        .bind_word(game.status)
        .bind_optional_word(game.result.and_then(|result| result.winner))
        .bind_optional_word(game.result.map(|result| result.reason))
        .bind(game.player_id(Colour::Red))
        .bind(game.player_id(Colour::Yellow))
        .bind(game.rating_change.map(|change| change.red))
        .bind(game.rating_change.map(|change| change.yellow))
}

/// Corrects when a game is next due, as after an outage. The game itself is unchanged.
pub fn reschedule(game: &Game, outages: &Outages) -> Sql {
    let update =
        sql!("UPDATE games SET due_at = $3, reply_due_at = $4 WHERE id = $1 AND version = $2");
    update.bind(&game.id).bind(game.version).bind(game.due_at(outages)).bind(game.reply_due_at())
}

/// Makes watchers and caches reload a player's unfinished games, after a change to the player.
pub fn touch_unfinished(player: &PlayerId) -> Sql {
    sql(format!("UPDATE games SET version = version + 1 WHERE id IN ({UNFINISHED_IDS})"))
        .bind(player)
}

/// Gives a guest's games to an account, except those that were played against that account.
pub fn hand_over(guest: &PlayerId, account: &PlayerId) -> [Sql; 2] {
    [("red", "yellow"), ("yellow", "red")].map(|(seat, other)| {
        let update = sql(format!(
            "UPDATE games SET {seat} = $2, version = version + 1
            WHERE {seat} = $1 AND (mode = 'local' OR COALESCE({other}, '') <> $2)"
        ));
        update.bind(guest).bind(account)
    })
}

/// The games that may have timed out or expired by `now`, longest due first.
pub async fn due(store: &Store, now: i64) -> Result<Vec<GameId>, StoreError> {
    let query = sql!("SELECT id FROM games WHERE due_at <= $1 ORDER BY due_at LIMIT 2000");
    store.all(query.bind(now), |row| row.get("id")).await
}

pub struct ReplyDue {
    pub id: GameId,
    pub version: i64,
    pub players: [PlayerId; 2],
}

/// The games in which the AI should have moved by `now`, longest due first.
pub async fn replies_due(store: &Store, now: i64) -> Result<Vec<ReplyDue>, StoreError> {
    let query = sql!(
        "SELECT id, version, red, yellow FROM games WHERE reply_due_at <= $1
        ORDER BY reply_due_at LIMIT 2000"
    );
    let read = |row: &Row| {
        let (id, version) = id_and_version(row)?;
        Ok(ReplyDue { id, version, players: [row.get("red")?, row.get("yellow")?] })
    };
    store.all(query.bind(now), read).await
}

pub async fn versions(store: &Store, ids: &[GameId]) -> Result<Vec<(GameId, i64)>, StoreError> {
    store.all(sql!("SELECT id, version FROM games WHERE id IN").among(ids), id_and_version).await
}

fn id_and_version(row: &Row) -> Result<(GameId, i64), StoreError> {
    Ok((row.get("id")?, row.get("version")?))
}
