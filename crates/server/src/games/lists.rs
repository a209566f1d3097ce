//! Lists of games. Only random, ranked and bot games are public: the rest need their link.

use std::{fmt, str::FromStr};

use fourline_api::{GameId, PlayerId, Status};

use super::{
    Game,
    records::{SELECT, read},
};
use crate::platform::store::{Store, StoreError, sql};

/// Worded exactly as in the indexes, or the database would not use them.
const IS_PUBLIC: &str = "mode IN ('random', 'ranked', 'bot')";

pub const UNFINISHED_IDS: &str =
    "SELECT id FROM games WHERE red = $1 AND status IN ('waiting', 'playing')
    UNION SELECT id FROM games WHERE yellow = $1 AND status IN ('waiting', 'playing')";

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
    let query = sql(format!(
        "{SELECT} WHERE g.id IN ({UNFINISHED_IDS}) AND (g.moves <> '' OR g.due_at IS NOT NULL OR g.reply_due_at IS NOT NULL)
        ORDER BY CASE WHEN g.due_at IS NULL THEN 1 ELSE 0 END, g.turn_started_at DESC LIMIT 24"
    ));
    store.all(query.bind(player), read).await
}

/// The ids of the games in which a player faces a clock.
pub async fn in_progress_online(
    store: &Store,
    player: &PlayerId,
) -> Result<Vec<GameId>, StoreError> {
    let query = sql(format!(
        "SELECT id FROM games
        WHERE id IN ({UNFINISHED_IDS}) AND status = 'playing' AND mode NOT IN ('ai', 'local')"
    ));
    store.all(query.bind(player), |row| row.get("id")).await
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
    let visible = if audience == Audience::Public { IS_PUBLIC } else { "1 = 1" };
    let newest = "ORDER BY created_at DESC, id DESC LIMIT $5";
    let [as_red, as_yellow] = ["red", "yellow"].map(|seat| {
        format!(
            "SELECT * FROM (SELECT id, created_at FROM games
            WHERE {seat} = $1 AND status = $2 AND {visible}
            AND created_at <= $3 AND (created_at < $3 OR id < $4) {newest}) as_{seat}"
        )
    });
    let query = sql(format!(
        "{SELECT} WHERE g.id IN (SELECT id FROM ({as_red} UNION {as_yellow} {newest}) page)
        ORDER BY g.created_at DESC, g.id DESC"
    ));
    let query = query.bind(player).bind_word(status).bind(cursor.created_at).bind(&cursor.id);
    store.all(query.bind(most), read).await
}

/// Of the public games that began last, those with the highest ratings.
pub async fn in_play(store: &Store, most: i64) -> Result<Vec<Game>, StoreError> {
    let query = sql(format!(
        "{SELECT} WHERE g.id IN (SELECT id FROM games WHERE {IS_PUBLIC} AND status = 'playing'
            ORDER BY created_at DESC LIMIT 200)
        ORDER BY COALESCE(r.rating, 0) + COALESCE(y.rating, 0) DESC, g.created_at LIMIT $1"
    ));
    store.all(query.bind(most), read).await
}
