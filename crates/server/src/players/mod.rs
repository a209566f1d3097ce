//! Who is playing: guests, the AI levels, their names and their sessions.

pub mod ai;
mod caller;
mod names;
pub mod routes;
mod sessions;

use fourline_api::Player;
use sqlx::any::AnyRow;

pub use self::caller::Caller;
use crate::store::{Columns, StoreError};

/// Reads a row of the players table.
fn read(row: &AnyRow) -> Result<Player, StoreError> {
    Ok(Player {
        id: row.get("id")?,
        name: row.get("name")?,
        kind: row.parse("kind")?,
        rating: None,
    })
}
