//! Which account each identity at an OpenID provider belongs to.

use fourline_api::PlayerId;

use crate::{
    platform::store::{Sql, sql},
    players::PlayerData,
};

/// Conflicts if the identity, or another at the same provider, is already linked.
pub fn link(issuer: &str, subject: &str, player: &PlayerId) -> Sql {
    sql!("INSERT INTO identities (issuer, subject, player) VALUES ($1, $2, $3)")
        .bind(issuer)
        .bind(subject)
        .bind(player)
}

pub fn unlink(player: &PlayerId) -> Sql {
    sql!("DELETE FROM identities WHERE player = $1").bind(player)
}

pub struct Data;

impl PlayerData for Data {
    fn tables(&self) -> &[&str] {
        &["identities"]
    }

    fn erase(&self, player: &PlayerId) -> Vec<Sql> {
        vec![unlink(player)]
    }

    fn exports(&self, player: &PlayerId) -> Vec<(&'static str, Sql)> {
        vec![(
            "identities",
            sql!("SELECT issuer, subject FROM identities WHERE player = $1").bind(player),
        )]
    }
}
