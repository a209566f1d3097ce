//! Which account each identity at an OpenID provider belongs to.

use fourline_api::PlayerId;

use crate::{
    platform::store::{Sql, sql},
    players::{PlayerChange, PlayerData},
};

/// Conflicts if the identity, or another at the same provider, is already linked.
pub fn link(issuer: &str, subject: &str, player: &PlayerId) -> Sql {
    sql!("INSERT INTO identities (issuer, subject, player) VALUES ($1, $2, $3)")
        .bind(issuer)
        .bind(subject)
        .bind(player)
}

pub struct Data;

impl PlayerData for Data {
    fn tables(&self) -> &[&str] {
        &["identities"]
    }

    fn statements(&self, player: &PlayerId, change: PlayerChange) -> Vec<Sql> {
        match change {
            PlayerChange::Erase => {
                vec![sql!("DELETE FROM identities WHERE player = $1").bind(player)]
            }
            _ => Vec::new(),
        }
    }

    fn exports(&self, player: &PlayerId) -> Vec<(&'static str, Sql)> {
        vec![(
            "identities",
            sql!("SELECT issuer, subject FROM identities WHERE player = $1").bind(player),
        )]
    }
}
