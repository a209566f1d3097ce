//! Who is playing: guests, the AI levels, their names and their sessions.

pub mod ai;
mod caller;
pub mod names;
pub mod records;
pub mod routes;
pub mod sessions;

use fourline_api::Player;

pub use self::{
    caller::{Account, Bot, Caller, Person, Sender},
    records::Standing,
    sessions::TokenHash,
};
use crate::{
    games,
    platform::{
        error::{Error, Result},
        store::{Row, Store, StoreError, sql},
    },
};

/// Reads a row of the players table.
pub fn read(row: &Row) -> Result<Player, StoreError> {
    let (name, rating) = (row.get("name")?, row.get("rating")?);
    Ok(Player { id: row.get("id")?, name, kind: row.parse("kind")?, rating })
}

/// Guests may share a name with each other. Everyone else holds theirs alone.
pub async fn rename(store: &Store, player: Player, typed: &str) -> Result<Player> {
    let name = names::check(typed)?;
    let update = sql!(
        "UPDATE players SET name = $2, name_key = CASE WHEN kind <> 'guest' THEN $3 END
        WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM players WHERE name_key = $3 AND id <> $1)"
    );
    let update = update.bind(&player.id).bind(&name).bind(&names::key(&name));
    if !store
        .write([update.required(), games::records::touch_unfinished(&player.id)])
        .await?
        .is_stored()
    {
        return Err(Error::NameTaken);
    }
    Ok(Player { name, ..player })
}
