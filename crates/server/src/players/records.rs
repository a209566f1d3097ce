//! Reading a player's row, and every statement that writes one.

use fourline_api::{Player, PlayerId, PlayerKind};

use super::names;
use crate::platform::{
    clock,
    store::{Row, Sql, StoreError, sql},
};

/// The rating of a new account, and of a bot on a board that it has not played on.
pub const FIRST_RATING: i64 = 1_200;

/// Only an active player can sign in, or take a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Standing {
    Active,
    Banned,
    /// A guest who has no session left, and whose name stays in their opponents' games.
    Expired,
    Deleted,
}

/// Reads the `id`, `name`, `kind` and `rating` of a row.
pub fn read(row: &Row) -> Result<Player, StoreError> {
    let (name, rating) = (row.get("name")?, row.get("rating")?);
    Ok(Player { id: row.get("id")?, name, kind: row.parse("kind")?, rating })
}

/// Guests may share a name with each other, and the AI's levels need no protection.
fn name_key(player: &Player) -> Option<String> {
    matches!(player.kind, PlayerKind::Account | PlayerKind::Bot).then(|| names::key(&player.name))
}

/// Does nothing if the id is known, and conflicts if the name is taken.
pub fn insert(player: &Player) -> Sql {
    let row = sql!(
        "INSERT INTO players (id, kind, name, name_key, rating, created_at)
        VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (id) DO NOTHING"
    );
    let row = row.bind(&player.id).bind_word(player.kind).bind(&player.name);
    row.bind(name_key(player).as_deref()).bind(player.rating).bind(clock::date())
}

/// A bot that has no token, and that nobody can look up. Its games give it a name.
pub fn insert_unlisted_bot(id: &PlayerId) -> Sql {
    sql!("INSERT INTO players (id, kind, name, created_at) VALUES ($1, 'bot', 'Bot', $2)")
        .bind(id)
        .bind(clock::date())
}

/// Makes the guest with this account's id into the account. It conflicts if the name is taken.
pub fn promote_guest(account: &Player) -> Sql {
    let update = sql!(
        "UPDATE players SET kind = 'account', name = $2, name_key = $3, rating = $4
        WHERE id = $1 AND kind = 'guest' AND standing = 'active'"
    );
    update
        .bind(&account.id)
        .bind(&account.name)
        .bind(name_key(account).as_deref())
        .bind(account.rating)
        .required()
}

/// Makes an account a guest again, so that it can be merged into another. It conflicts if the
/// account has a password or a ranked game, which would be lost.
pub fn demote_to_guest(id: &PlayerId) -> Sql {
    let update = sql!(
        "UPDATE players SET kind = 'guest', name_key = NULL, rating = NULL
        WHERE id = $1 AND kind = 'account' AND standing = 'active' AND password_hash IS NULL
        AND wins + draws + losses = 0"
    );
    update.bind(id).required()
}

/// Conflicts if the name is taken.
pub fn set_name(id: &PlayerId, name: &str) -> Sql {
    let update = sql!(
        "UPDATE players SET name = $2, name_key = CASE WHEN kind <> 'guest' THEN $3 END
        WHERE id = $1 AND standing <> 'deleted'
        AND NOT EXISTS (SELECT 1 FROM players WHERE name_key = $3 AND id <> $1)"
    );
    update.bind(id).bind(name).bind(&names::key(name)).required()
}

pub fn set_password(id: &PlayerId, hash: &str) -> Sql {
    sql!("UPDATE players SET password_hash = $2 WHERE id = $1 AND kind = 'account'")
        .bind(id)
        .bind(hash)
        .required()
}

/// As [`lock_active`], and the password must still be this one.
pub fn lock_with_password(id: &PlayerId, hash: Option<&str>) -> Sql {
    let lock = sql!(
        "UPDATE players SET standing = standing
        WHERE id = $1 AND standing = 'active' AND COALESCE(password_hash, '') = $2"
    );
    lock.bind(id).bind(hash.unwrap_or_default()).required()
}

pub fn mark_banned(id: &PlayerId) -> Sql {
    sql!("UPDATE players SET standing = 'banned' WHERE id = $1 AND standing = 'active'").bind(id)
}

pub fn mark_unbanned(id: &PlayerId) -> Sql {
    sql!("UPDATE players SET standing = 'active' WHERE id = $1 AND standing = 'banned'").bind(id)
}

/// Conflicts unless they are still an active guest.
pub(super) fn mark_merged(id: &PlayerId) -> Sql {
    sql!(
        "UPDATE players SET standing = 'expired' WHERE id = $1 AND kind = 'guest'
        AND standing = 'active'"
    )
    .bind(id)
    .required()
}

/// Does nothing unless they are a guest with no session.
pub(super) fn mark_expired(id: &PlayerId) -> Sql {
    sql!(
        "UPDATE players SET standing = 'expired' WHERE id = $1 AND kind = 'guest'
        AND standing = 'active'
        AND NOT EXISTS (SELECT 1 FROM sessions WHERE player = $1)"
    )
    .bind(id)
}

/// Leaves only a nameless seat in other people's games.
pub(super) fn mark_deleted(id: &PlayerId) -> Sql {
    sql!(
        "UPDATE players SET standing = 'deleted', kind = 'guest', name = '', name_key = NULL,
        password_hash = NULL, rating = NULL, wins = 0, draws = 0, losses = 0 WHERE id = $1"
    )
    .bind(id)
}

/// Conflicts if anything still refers to them.
pub(super) fn remove(id: &PlayerId) -> Sql {
    sql!("DELETE FROM players WHERE id = $1").bind(id)
}

/// Conflicts unless the player is active, and keeps them so until the commit.
pub fn lock_active(id: &PlayerId) -> Sql {
    sql!("UPDATE players SET standing = standing WHERE id = $1 AND standing = 'active'")
        .bind(id)
        .required()
}

/// Adds wins, draws and losses. It conflicts unless the rating is still `before`.
pub fn add_result(id: &PlayerId, before: i64, after: i64, tally: [bool; 3]) -> Sql {
    let update = sql!(
        "UPDATE players SET rating = $3, wins = wins + $4, draws = draws + $5,
        losses = losses + $6 WHERE id = $1 AND rating = $2"
    );
    tally.into_iter().fold(update.bind(id).bind(before).bind(after), Sql::bind).required()
}
