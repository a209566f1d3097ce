//! Checking a password, with a limit on wrong guesses that all servers share.

use std::time::Duration;

use fourline_api::PlayerId;

use super::{passwords, records::Account};
use crate::{
    games::App,
    platform::{
        error::{Error, Limit, Result},
        ids,
        limits::Address,
        store::{Sql, sql},
    },
};

const WINDOW: Duration = Duration::from_secs(5 * 60);
/// The lower limit is for each address, so that one stranger cannot lock the owner out.
const FROM_ONE_ADDRESS: i64 = 10;
const FROM_ALL: i64 = 100;

/// An attempt is counted before the check, so that guesses made at once cannot slip past.
pub async fn check_password(
    app: &App,
    address: Address,
    account: &Account,
    password: &str,
) -> Result<()> {
    let hash = account.password_hash.clone().ok_or(Error::WrongPassword)?;
    let id = &account.player.id;
    let here = format!("{id} {}", ids::hash(&format!("{address:?}")));
    let now = app.clock.now();
    if app.limits.enforced
        && !app
            .store
            .write([count(&here, FROM_ONE_ADDRESS, now), count(id, FROM_ALL, now)])
            .await?
            .is_stored()
    {
        return Err(Error::TooFast { limit: Limit::WrongPasswords, wait: WINDOW });
    }
    if !passwords::matches(password, hash).await? {
        return Err(Error::WrongPassword);
    }
    let forgive = sql!("DELETE FROM password_attempts WHERE scope IN ($1, $2)");
    app.store.must_write([forgive.bind(&here).bind(id)]).await?;
    Ok(())
}

fn count(scope: &str, limit: i64, now: i64) -> Sql {
    let count = sql!(
        "INSERT INTO password_attempts AS a (scope, attempts, expires_at) VALUES ($1, 1, $3)
        ON CONFLICT (scope) DO UPDATE SET
            attempts = CASE WHEN a.expires_at <= $2 THEN 1 ELSE a.attempts + 1 END,
            expires_at = CASE WHEN a.expires_at <= $2 THEN $3 ELSE a.expires_at END
        WHERE a.expires_at <= $2 OR a.attempts < $4"
    );
    count.bind(scope).bind(now).bind(now + WINDOW.as_millis() as i64).bind(limit).required()
}

/// Forgets every wrong guess at an account.
pub fn forgive_all(player: &PlayerId) -> Sql {
    sql!("DELETE FROM password_attempts WHERE scope LIKE $1").bind(&format!("{player}%"))
}

pub fn remove_expired(now: i64) -> Sql {
    sql!("DELETE FROM password_attempts WHERE expires_at < $1").bind(now)
}
