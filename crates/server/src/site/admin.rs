//! What the operator can do to a player from the command line, whether or not a server is running.

use fourline_api::{Player, PlayerKind};

use super::features;
use crate::{
    features::accounts::{
        SignIn, passwords,
        records::{self, Account},
        throttle,
    },
    platform::{
        error::Error,
        ids,
        store::{Location, OpenError, Role, Store, StoreError},
    },
    players::{self, PlayerDataList, Standing, manage, sessions},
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

fn player_data() -> PlayerDataList {
    features::player_data(&features::all(SignIn::default(), Default::default()))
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
            Some(Account { player, standing, .. })
                if standing != Standing::Deleted && players::ai::level(&player.id).is_none() =>
            {
                Ok(Self { store, player })
            }
            _ => Err(AdminError::NoSuchPlayer(who.into())),
        }
    }

    /// Gives the name as it was stored.
    pub async fn rename(self, name: &str) -> Result<String, AdminError> {
        let renamed = manage::rename(&self.store, &player_data(), self.player, name).await;
        self.store.close().await;
        Ok(renamed?.name)
    }

    /// Ends their sessions and their bots' tokens, and hides them. Games in progress are left to
    /// the clock.
    pub async fn ban(self) -> Result<(), AdminError> {
        self.close(manage::ban(&self.store, &player_data(), &self.player.id).await).await
    }

    pub async fn unban(self) -> Result<(), AdminError> {
        self.close(manage::unban(&self.store, &player_data(), &self.player.id).await).await
    }

    /// Ends their sessions, and gives their new password.
    pub async fn reset_password(self) -> Result<String, AdminError> {
        if self.player.kind != PlayerKind::Account {
            return Err(AdminError::NoAccount(self.player.name));
        }
        let (id, password) = (&self.player.id, ids::random::<String>());
        let stored = players::records::set_password(id, &passwords::hash(&password).await?);
        let change = [stored, sessions::end_all(id), throttle::forgive_all(id)];
        self.close(self.store.must_write(change).await).await?;
        Ok(password)
    }

    async fn close(&self, stored: Result<(), StoreError>) -> Result<(), AdminError> {
        self.store.close().await;
        Ok(stored?)
    }
}
