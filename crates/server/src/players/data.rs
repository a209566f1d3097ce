//! The one list through which a player is renamed, banned, merged, erased and exported. Every
//! module that stores something about players joins it.

use fourline_api::PlayerId;

use crate::platform::store::{Sql, Store, StoreError};

/// Something that happens to a player.
#[derive(Clone, Copy)]
pub enum PlayerChange<'a> {
    Rename,
    Ban,
    Unban,
    /// A guest has signed in to an account, which takes over what they had. `Erase` follows.
    Merge {
        account: &'a PlayerId,
    },
    /// They have deleted themselves, or are a guest who has expired or been merged.
    Erase,
}

pub trait PlayerData: Send + Sync {
    /// The tables that it answers for. A test fails on one with a player column that nobody names.
    #[cfg_attr(not(test), expect(dead_code))]
    fn tables(&self) -> &[&str];

    /// Statements for the change's own commit. They must be safe to repeat, and must not cost more
    /// for a player with a longer history.
    fn statements(&self, _player: &PlayerId, _change: PlayerChange) -> Vec<Sql> {
        Vec::new()
    }

    /// As [`Self::statements`], but run only for `Erase`. Most data needs no other change.
    fn erase(&self, _player: &PlayerId) -> Vec<Sql> {
        Vec::new()
    }

    /// Statements that each merge or erase one batch of a history. Each is run until it affects no
    /// row.
    fn batches(&self, _player: &PlayerId, _change: PlayerChange) -> Vec<Sql> {
        Vec::new()
    }

    /// Queries whose rows go into the player's export, each under a name.
    fn exports(&self, _player: &PlayerId) -> Vec<(&'static str, Sql)> {
        Vec::new()
    }

    /// A query for the `id` of each other player that this one owns. Those are signed out when
    /// their owner is banned, and are deleted with them.
    fn owned_players(&self, _player: &PlayerId) -> Option<Sql> {
        None
    }
}

pub struct PlayerDataList(pub Vec<&'static dyn PlayerData>);

impl PlayerDataList {
    /// All that belongs in a change's own commit, with the first batch of any history.
    pub fn statements(&self, player: &PlayerId, change: PlayerChange) -> Vec<Sql> {
        let statements = self.0.iter().flat_map(|data| {
            let mut statements = data.statements(player, change);
            if let PlayerChange::Erase = change {
                statements.extend(data.erase(player));
            }
            statements
        });
        statements.chain(self.batches(player, change)).collect()
    }

    pub fn batches(&self, player: &PlayerId, change: PlayerChange) -> Vec<Sql> {
        self.0.iter().flat_map(|data| data.batches(player, change)).collect()
    }

    pub fn exports(&self, player: &PlayerId) -> Vec<(&'static str, Sql)> {
        self.0.iter().flat_map(|data| data.exports(player)).collect()
    }

    pub async fn owned_players(
        &self,
        store: &Store,
        owner: &PlayerId,
    ) -> Result<Vec<PlayerId>, StoreError> {
        let mut owned = Vec::new();
        for query in self.0.iter().filter_map(|data| data.owned_players(owner)) {
            owned.extend(store.all(query, |row| row.get::<PlayerId>("id")).await?);
        }
        Ok(owned)
    }
}
