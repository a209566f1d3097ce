//! Lists of games.  None costs more for a player with a longer history.

use std::{fmt, str::FromStr};

use fourline_api::{GameId, PlayerId, Status};

use super::{
    Game,
    reading::{read, select_games},
};
use crate::platform::store::{Sql, Store, StoreError, sql};

/// A query for the ids of the newest games of the player `$1` that meet a condition, up to a number
/// in each seat. The condition must be worded as in an index, or the database would not use it.
macro_rules! newest_ids {
    ($condition:literal, $most:literal) => {
        concat!(
            "SELECT id FROM (SELECT id, created_at FROM games WHERE red = $1 AND ",
            $condition,
            " ORDER BY created_at DESC, id DESC LIMIT ",
            $most,
            ") as_red
            UNION SELECT id FROM (SELECT id, created_at FROM games WHERE yellow = $1 AND ",
            $condition,
            " ORDER BY created_at DESC, id DESC LIMIT ",
            $most,
            ") as_yellow"
        )
    };
}
pub(super) use newest_ids;

/// A query for the ids of the newest invites, online games and practice games of the player `$1`.
macro_rules! recent_unfinished_ids {
    () => {
        concat!(
            $crate::games::lists::newest_ids!("status = 'waiting'", 24),
            " UNION ",
            $crate::games::lists::newest_ids!(
                "status = 'playing' AND move_seconds IS NOT NULL",
                24
            ),
            " UNION ",
            $crate::games::lists::newest_ids!("status = 'playing' AND move_seconds IS NULL", 100)
        )
    };
}
pub(super) use recent_unfinished_ids;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Owner,
    Public,
}

/// A place in a list that runs from the newest game. Deep pages cost no more than the first.
#[derive(PartialEq, Eq)]
pub struct Cursor {
    created_at: i64,
    id: GameId,
}

impl Default for Cursor {
    fn default() -> Self {
        Self { created_at: i64::MAX, id: "".into() }
    }
}

impl From<&Game> for Cursor {
    fn from(game: &Game) -> Self {
        Self { created_at: game.created_at, id: game.id.clone() }
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.created_at, self.id)
    }
}

impl FromStr for Cursor {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (created_at, id) = text.split_once('-').ok_or(())?;
        Ok(Self { created_at: created_at.parse().map_err(drop)?, id: id.into() })
    }
}

/// The newest games that a player can go back to. One that nobody waits for needs a move in it.
pub async fn unfinished(store: &Store, player: &PlayerId) -> Result<Vec<Game>, StoreError> {
    let query = sql!(concat!(
        select_games!(),
        "WHERE g.id IN (",
        recent_unfinished_ids!(),
        ") AND (g.moves <> '' OR g.move_seconds IS NOT NULL OR g.reply_due_at IS NOT NULL)
        ORDER BY CASE WHEN g.move_seconds IS NULL THEN 1 ELSE 0 END,
            g.turn_started_at DESC LIMIT 24"
    ));
    store.all(query.bind(player), read).await
}

/// The ids of the newest games in which a player faces a clock.
pub async fn in_progress_online(
    store: &Store,
    player: &PlayerId,
) -> Result<Vec<GameId>, StoreError> {
    let query = sql!(newest_ids!("status = 'playing' AND move_seconds IS NOT NULL", 100));
    store.all(query.bind(player), |row| row.get("id")).await
}

/// Conflicts if the player is in an online game.
pub fn require_none_online(player: &PlayerId) -> Sql {
    let query = sql!(concat!(
        "SELECT 1 AS is_free WHERE NOT EXISTS (",
        newest_ids!("status = 'playing' AND move_seconds IS NOT NULL", 1),
        ")"
    ));
    query.bind(player).required()
}

/// A player's games that come after `cursor`, newest first.
pub async fn of_player(
    store: &Store,
    player: &PlayerId,
    status: Status,
    audience: Audience,
    cursor: &Cursor,
    most: i64,
) -> Result<Vec<Game>, StoreError> {
    macro_rules! page {
        ($condition:literal) => {
            sql!(concat!(
                select_games!(),
                "WHERE g.id IN (",
                newest_ids!($condition, "$5"),
                ") ORDER BY g.created_at DESC, g.id DESC LIMIT $5"
            ))
        };
    }
    let query = match audience {
        Audience::Owner => {
            page!("status = $2 AND created_at <= $3 AND (created_at < $3 OR id < $4)")
        }
        Audience::Public => page!(
            "is_public = 1 AND status = $2 AND created_at <= $3 AND (created_at < $3 OR id < $4)"
        ),
    };
    let query = query.bind(player).bind_word(status).bind(cursor.created_at).bind(&cursor.id);
    store.all(query.bind(most), read).await
}

/// Of the public games that began last, those with the highest ratings.
pub async fn in_play(store: &Store, most: i64) -> Result<Vec<Game>, StoreError> {
    let query = sql!(concat!(
        select_games!(),
        "WHERE g.id IN (SELECT id FROM games WHERE is_public = 1 AND status = 'playing'
            ORDER BY created_at DESC LIMIT 200)
        ORDER BY COALESCE(r.rating, g.red_rating, 0) + COALESCE(y.rating, g.yellow_rating, 0) DESC,
            g.created_at LIMIT $1"
    ));
    store.all(query.bind(most), read).await
}
