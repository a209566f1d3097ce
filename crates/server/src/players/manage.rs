//! Renaming and banning. They need only a store, so the operator can do them with no server
//! running.

use fourline_api::{Player, PlayerId};

use super::{PlayerChange, PlayerDataList, names, records, sessions};
use crate::platform::{
    error::{Error, Result},
    store::{Store, StoreError},
};

pub async fn rename(
    store: &Store,
    data: &PlayerDataList,
    player: Player,
    typed: &str,
) -> Result<Player> {
    let name = names::check(typed)?;
    let mut change = vec![records::set_name(&player.id, &name)];
    change.extend(data.statements(&player.id, PlayerChange::Rename));
    store.write(change).await?.or(Error::NameTaken)?;
    Ok(Player { name, ..player })
}

/// Signs them out and hides them. Their games in progress are left to the clock.
pub async fn ban(store: &Store, data: &PlayerDataList, id: &PlayerId) -> Result<(), StoreError> {
    let mut change = vec![records::mark_banned(id)];
    change.extend(data.statements(id, PlayerChange::Ban));
    store.must_write(change).await?;
    // Read only now, when they can no longer add to what they own.
    for owned in data.owned_players(store, id).await? {
        store.must_write([sessions::end_all(&owned)]).await?;
    }
    Ok(())
}

pub async fn unban(store: &Store, data: &PlayerDataList, id: &PlayerId) -> Result<(), StoreError> {
    let mut change = vec![records::mark_unbanned(id)];
    change.extend(data.statements(id, PlayerChange::Unban));
    store.must_write(change).await
}
