//! A cap on a bot's rated games against one owner's bots, so that nobody can farm a rating.

use fourline_api::PlayerId;

use crate::{
    platform::{
        clock::DAY_MS,
        store::{Sql, Store, StoreError, sql},
    },
    players::{PlayerData, ai},
};

const GAMES_A_DAY: i64 = 20;

/// The statements that count one more rated game, or `None` if either bot has reached the cap.
/// A house bot has no cap, and counts as its own owner.
pub async fn count(
    store: &Store,
    [red, yellow]: [&PlayerId; 2],
    now: i64,
) -> Result<Option<Vec<Sql>>, StoreError> {
    let mut pairs = [(red, yellow), (yellow, red)];
    // Rows are locked in the same order by every game.
    pairs.sort();
    let mut statements = Vec::new();
    for (bot, opponent) in pairs.into_iter().filter(|(bot, _)| ai::level(bot).is_none()) {
        let owner = sql!("SELECT owner FROM bots WHERE player = $1").bind(opponent);
        let rival: PlayerId =
            store.first(owner, |row| row.get("owner")).await?.unwrap_or_else(|| opponent.clone());
        let [is_capped, add] = [
            sql!(
                "SELECT games FROM bot_repeats WHERE bot = $1 AND rival = $2
                AND since > $3 AND games >= $4"
            ),
            sql!(
                "INSERT INTO bot_repeats AS r (bot, rival, since, games) VALUES ($1, $2, $5, 1)
                ON CONFLICT (bot, rival) DO UPDATE SET
                    games = CASE WHEN r.since > $3 THEN r.games + 1 ELSE 1 END,
                    since = CASE WHEN r.since > $3 THEN r.since ELSE $5 END
                WHERE r.since <= $3 OR r.games < $4"
            ),
        ]
        .map(|statement| statement.bind(bot).bind(&rival).bind(now - DAY_MS).bind(GAMES_A_DAY));
        if !store.rows(is_capped).await?.is_empty() {
            return Ok(None);
        }
        statements.push(add.bind(now).required());
    }
    Ok(Some(statements))
}

pub fn remove_old(now: i64) -> Sql {
    sql!("DELETE FROM bot_repeats WHERE since < $1").bind(now - DAY_MS)
}

pub struct Data;

impl PlayerData for Data {
    fn tables(&self) -> &[&str] {
        &["bot_repeats"]
    }

    fn erase(&self, player: &PlayerId) -> Vec<Sql> {
        vec![sql!("DELETE FROM bot_repeats WHERE bot = $1").bind(player)]
    }
}
