//! Every statement that writes a player's row.

use fourline_api::PlayerId;

use crate::platform::store::{Sql, sql};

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
