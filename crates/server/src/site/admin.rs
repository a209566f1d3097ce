//! What the operator can do to a player from the command line, whether or not a server is running.

use fourline_api::{Player, PlayerKind};

use crate::{
    features::{
        accounts::{passwords, records, records::Account, throttle},
        bots::registry,
        ranked::ladder,
    },
    platform::{
        error::Error,
        ids,
        store::{Location, OpenError, Role, Sql, Store, StoreError, sql},
    },
    players,
    players::sessions,
};

#[derive(Debug, thiserror::Error)]
pub enum AdminError {
    #[error("cannot use the database {0}: {1}")]
    Open(Location, OpenError),
    #[error("no account is named {0:?}, and no player has that id")]
    NoSuchPlayer(String),
    #[error("{0} has no account, so they have no password")]
    NoAccount(String),
    #[error(transparent)]
    Refused(#[from] Error),
    #[error("the database failed: {0}")]
    Store(#[from] StoreError),
}

/// One player, open for changes.
pub struct Admin {
    store: Store,
    pub player: Player,
}

impl Admin {
    /// `who` is an account's name, or any player's id, which ends the address of their profile.
    pub async fn open(database: &Location, who: &str) -> Result<Self, AdminError> {
        let store = Store::open(database, Role::Operator).await;
        let store = store.map_err(|error| AdminError::Open(database.clone(), error))?;
        let found = match records::find(&store, records::by_id(&who.into())).await? {
            None => records::find(&store, records::by_name(who)).await?,
            by_id => by_id,
        };
        match found {
            Some(Account { player, .. }) if players::ai::level(&player.id).is_none() => {
                Ok(Self { store, player })
            }
            _ => Err(AdminError::NoSuchPlayer(who.into())),
        }
    }

    /// Gives the name as it was stored.
    pub async fn rename(self, name: &str) -> Result<String, AdminError> {
        let renamed = players::rename(&self.store, self.player, name).await;
        self.store.close().await;
        Ok(renamed?.name)
    }

    /// Ends their sessions and their bots' tokens, and hides them. Games in progress are left to the clock.
    pub async fn ban(self) -> Result<(), AdminError> {
        let id = &self.player.id;
        let ban =
            sql!("UPDATE players SET standing = 'banned' WHERE id = $1 AND standing = 'active'");
        let unqueue = sql!("DELETE FROM queue WHERE player = $1").bind(id);
        let change = [ban.bind(id), sessions::end_all(id), unqueue, ladder::leave(id)];
        self.commit(Vec::from_iter(change.into_iter().chain(registry::disconnect(id)))).await
    }

    pub async fn unban(self) -> Result<(), AdminError> {
        let id = &self.player.id;
        let unban =
            sql!("UPDATE players SET standing = 'active' WHERE id = $1 AND standing = 'banned'");
        self.commit([unban.bind(id), ladder::enter(id)]).await
    }

    /// Ends their sessions, and gives their new password.
    pub async fn reset_password(self) -> Result<String, AdminError> {
        if self.player.kind != PlayerKind::Account {
            return Err(AdminError::NoAccount(self.player.name));
        }
        let (id, password) = (&self.player.id, ids::random::<String>());
        let stored = records::set_password(id, &passwords::hash(&password).await?);
        self.commit([stored, sessions::end_all(id), throttle::forgive_all(id)]).await?;
        Ok(password)
    }

    async fn commit(&self, change: impl Into<Vec<Sql>>) -> Result<(), AdminError> {
        let stored = self.store.must_write(change).await;
        self.store.close().await;
        Ok(stored?)
    }
}
