//! The leaderboard, and each account's place on it.

use fourline_api::{Player, PlayerId};

use crate::{
    platform::store::{Row, Sql, Store, StoreError, sql},
    players::{self, PlayerChange, PlayerData},
};

/// An account with its results in rated games.
pub struct Record {
    pub player: Player,
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
}

impl Record {
    pub fn read(row: &Row) -> Result<Self, StoreError> {
        let (wins, draws, losses) = (row.get("wins")?, row.get("draws")?, row.get("losses")?);
        Ok(Self { player: players::read(row)?, wins, draws, losses })
    }
}

/// Puts an account on the ladder at its current rating, if it belongs there.
pub fn enter(player: &PlayerId) -> Sql {
    sql!(
        "INSERT INTO ladder (player, rating) SELECT id, rating FROM players
        WHERE id = $1 AND standing = 'active' AND wins + draws + losses > 0
        ON CONFLICT (player) DO UPDATE SET rating = excluded.rating"
    )
    .bind(player)
}

/// Accounts from the top, each with its rank. Equal ratings share one.
pub async fn page(store: &Store, skip: i64, take: i64) -> Result<Vec<(i64, Record)>, StoreError> {
    let query = sql!(
        "SELECT p.* FROM
        (SELECT player, rating FROM ladder ORDER BY rating DESC, player LIMIT $1 OFFSET $2) l
        JOIN players p ON p.id = l.player ORDER BY l.rating DESC, l.player"
    );
    let records = store.all(query.bind(take).bind(skip), Record::read).await?;
    let Some(first) = records.first() else { return Ok(Vec::new()) };
    // Counting the equals on earlier pages is much quicker than counting everyone above.
    let equals = sql!("SELECT COUNT(*) AS count FROM ladder WHERE rating = $1 AND player < $2");
    let equals = equals.bind(first.player.rating).bind(&first.player.id);
    let equals: Option<i64> = store.first(equals, |row| row.get("count")).await?;
    let mut tie = (first.player.rating, skip + 1 - equals.unwrap_or(0));
    let ranked = (skip + 1..).zip(records).map(|(place, record)| {
        if record.player.rating != tie.0 {
            tie = (record.player.rating, place);
        }
        (tie.1, record)
    });
    Ok(ranked.collect())
}

pub async fn rank(store: &Store, player: &PlayerId) -> Result<Option<i64>, StoreError> {
    let query = sql!(
        "SELECT 1 + (SELECT COUNT(*) FROM ladder WHERE rating > own.rating) AS place
        FROM ladder own WHERE own.player = $1"
    );
    store.first(query.bind(player), |row| row.get("place")).await
}

pub struct Data;

impl PlayerData for Data {
    fn tables(&self) -> &[&str] {
        &["ladder"]
    }

    fn statements(&self, player: &PlayerId, change: PlayerChange) -> Vec<Sql> {
        match change {
            PlayerChange::Ban | PlayerChange::Erase => {
                vec![sql!("DELETE FROM ladder WHERE player = $1").bind(player)]
            }
            PlayerChange::Unban => vec![enter(player)],
            _ => Vec::new(),
        }
    }
}
