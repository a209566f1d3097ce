//! The tables of workshop bots and their versions.

use fourline_api::{
    PlayerId,
    workshop::{WorkshopBot, WorkshopVersion},
};

use super::thinning::{self, Version};
use crate::{
    platform::{
        clock,
        error::{Error, Missing, Result},
        store::{Row, Sql, Store, StoreError, sql},
    },
    players::{PlayerChange, PlayerData},
};

pub const MOST_BOTS: i64 = 20;
/// An account keeps all that its guests bring, even past the limit, but lists only this many.
const MOST_LISTED: i64 = 100;

fn read(row: &Row) -> Result<WorkshopBot, StoreError> {
    Ok(WorkshopBot {
        id: row.get("id")?,
        name: row.get("name")?,
        code: row.get("code")?,
        revision: row.get("revision")?,
        saved_at: row.get("saved_at")?,
    })
}

/// The one that was saved last comes first.
pub async fn owned_by(store: &Store, owner: &PlayerId) -> Result<Vec<WorkshopBot>, StoreError> {
    let query =
        sql!("SELECT * FROM workshop_bots WHERE owner = $1 ORDER BY saved_at DESC LIMIT $2");
    store.all(query.bind(owner).bind(MOST_LISTED), read).await
}

pub async fn find(store: &Store, owner: &PlayerId, id: &str) -> Result<WorkshopBot> {
    let query = sql!("SELECT * FROM workshop_bots WHERE id = $1 AND owner = $2");
    store.first(query.bind(id).bind(owner), read).await?.ok_or(Error::NotFound(Missing::Bot))
}

/// It conflicts if the id is taken or the owner has no room.
pub fn insert(owner: &PlayerId, bot: &WorkshopBot) -> Sql {
    let insert = sql!(
        "INSERT INTO workshop_bots (id, owner, name, code, revision, saved_at)
        SELECT $1, $2, $3, $4, $5, $6
        WHERE (SELECT COUNT(*) FROM workshop_bots WHERE owner = $2) < $7"
    );
    bind_bot(insert, owner, bot).bind(MOST_BOTS).required()
}

/// It conflicts unless the stored revision is the one before.
pub fn update(owner: &PlayerId, bot: &WorkshopBot) -> Sql {
    let update = sql!(
        "UPDATE workshop_bots SET name = $3, code = $4, revision = $5, saved_at = $6
        WHERE id = $1 AND owner = $2 AND revision + 1 = $5"
    );
    bind_bot(update, owner, bot).required()
}

fn bind_bot(statement: Sql, owner: &PlayerId, bot: &WorkshopBot) -> Sql {
    let WorkshopBot { id, name, code, revision, saved_at } = bot;
    statement.bind(id).bind(owner).bind(name).bind(code).bind(*revision).bind(*saved_at)
}

/// Makes changes to one bot's versions take turns. It conflicts if the bot has gone.
pub fn lock(owner: &PlayerId, id: &str) -> Sql {
    let lock = sql!("UPDATE workshop_bots SET revision = revision WHERE id = $1 AND owner = $2");
    lock.bind(id).bind(owner).required()
}

/// Put it after [`lock`].
pub fn delete(id: &str) -> [Sql; 2] {
    [
        sql!("DELETE FROM workshop_versions WHERE workshop_id = $1").bind(id),
        sql!("DELETE FROM workshop_bots WHERE id = $1").bind(id),
    ]
}

/// The newest comes first.
pub async fn versions(store: &Store, id: &str) -> Result<Vec<WorkshopVersion>, StoreError> {
    let query = sql!("SELECT * FROM workshop_versions WHERE workshop_id = $1 ORDER BY number DESC");
    let read = |row: &Row| {
        Ok(WorkshopVersion {
            number: row.get("number")?,
            code: row.get("code")?,
            saved_at: row.get("saved_at")?,
        })
    };
    store.all(query.bind(id), read).await
}

/// The statements that keep some code as a version, and drop those that are then too many. There
/// are none if it is the newest version already. They conflict if another is added first.
pub async fn add_version(store: &Store, id: &str, code: &str) -> Result<Vec<Sql>, StoreError> {
    let query = sql!(
        "SELECT number, bytes, saved_at, CAST(CASE WHEN code = $2 THEN 1 ELSE 0 END AS BIGINT) AS same
        FROM workshop_versions WHERE workshop_id = $1 ORDER BY number"
    );
    let read = |row: &Row| {
        let (number, bytes, saved_at) =
            (row.get("number")?, row.get("bytes")?, row.get("saved_at")?);
        Ok((Version { number, bytes, saved_at }, row.flag("same")?))
    };
    let kept = store.all(query.bind(id).bind(code), read).await?;
    let number = match kept.last() {
        Some((_, true)) => return Ok(Vec::new()),
        newest => newest.map_or(1, |(version, _)| version.number + 1),
    };
    let new = Version { number, bytes: code.len() as i64, saved_at: clock::date() };
    let insert = sql!(
        "INSERT INTO workshop_versions (workshop_id, number, bytes, saved_at, code)
        VALUES ($1, $2, $3, $4, $5)"
    );
    let insert = insert.bind(id).bind(number).bind(new.bytes).bind(new.saved_at).bind(code);
    let all = kept.into_iter().map(|(version, _)| version).chain([new]).collect();
    let drop = |number: i64| {
        let delete = sql!("DELETE FROM workshop_versions WHERE workshop_id = $1 AND number = $2");
        delete.bind(id).bind(number)
    };
    Ok(thinning::surplus(all).into_iter().map(drop).chain([insert]).collect())
}

pub struct Data;

impl PlayerData for Data {
    fn tables(&self) -> &[&str] {
        &["workshop_bots"]
    }

    fn batches(&self, player: &PlayerId, change: PlayerChange) -> Vec<Sql> {
        match change {
            PlayerChange::Merge { account } => {
                let pass_on = sql!(
                    "UPDATE workshop_bots SET owner = $2
                    WHERE id IN (SELECT id FROM workshop_bots WHERE owner = $1 LIMIT 100)"
                );
                vec![pass_on.bind(player).bind(account)]
            }
            // A bot goes once its versions have.
            PlayerChange::Erase => [
                sql!(
                    "DELETE FROM workshop_versions WHERE (workshop_id, number) IN
                    (SELECT v.workshop_id, v.number FROM workshop_bots b
                    JOIN workshop_versions v ON v.workshop_id = b.id WHERE b.owner = $1 LIMIT 100)"
                ),
                sql!(
                    "DELETE FROM workshop_bots WHERE id IN (SELECT id FROM workshop_bots b
                    WHERE owner = $1
                    AND NOT EXISTS (SELECT 1 FROM workshop_versions WHERE workshop_id = b.id)
                    LIMIT 20)"
                ),
            ]
            .map(|statement| statement.bind(player))
            .into(),
            _ => Vec::new(),
        }
    }

    fn exports(&self, player: &PlayerId) -> Vec<(&'static str, Sql)> {
        let bots = sql!("SELECT id, name, code, saved_at FROM workshop_bots WHERE owner = $1");
        let versions = sql!(
            "SELECT b.id AS bot, v.number, v.code, v.saved_at FROM workshop_bots b
            JOIN workshop_versions v ON v.workshop_id = b.id WHERE b.owner = $1"
        );
        vec![("workshop_bots", bots.bind(player)), ("workshop_versions", versions.bind(player))]
    }
}
