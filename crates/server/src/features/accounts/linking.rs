//! Adding a sign-in at the OpenID provider to a password account.
//!
//! Someone who pressed the provider's button before they came to link it has a second account,
//! which holds the identity. Once they agree, that is merged into the first as a guest would be.

use askama::Template;
use fourline_api::{Player, PlayerId};

use super::{
    Provider, identities,
    records::{self, by_identity},
};
use crate::{
    games::{App, lists},
    pages::Frame,
    platform::{
        error::{Error, Result},
        ids,
        store::sql,
    },
    players::{self, departures},
};

/// Asks whether to merge. Agreeing leads through the provider again, so nothing need be stored.
#[derive(Template)]
#[template(path = "merge.html")]
pub struct MergeQuestion<'a> {
    pub frame: &'a Frame,
    pub provider: &'a Provider,
    pub account: &'a Player,
    pub second: Player,
}

/// Added to a sign-in's state for the account to link to, and then for one to merge into it. The
/// state is stored as a hash, so no mark can be added on the way.
pub fn mark(player: &PlayerId) -> String {
    format!(".{}", ids::hash(player))
}

/// Links the identity to the account, unless that already has one at this provider. If it needs a
/// merge that the marks do not agree to, it changes nothing and returns the second account.
pub async fn link(
    app: &App,
    account: &PlayerId,
    (issuer, subject): (&str, &str),
    marks: &str,
) -> Result<Option<Player>> {
    let holder = records::find(&app.store, by_identity(issuer, subject)).await?;
    if records::methods(app, Some(account), Some(issuer)).await?.provider {
        return Ok(None);
    }
    let link = identities::link(issuer, subject, account);
    let Some(second) = holder.map(|holder| holder.player) else {
        let change = [players::records::lock_active(account), link];
        return app.store.write(change).await?.or(Error::Busy).map(|()| None);
    };

    let refusal = Error::AlreadyLinked { name: second.name.clone() };
    if !can_merge(app, &second.id).await? {
        return Err(refusal);
    }
    if marks != mark(account) + &mark(&second.id) {
        return Ok(Some(second));
    }
    // Rows are locked in the same order as by games.
    let mut both = [account, &second.id];
    both.sort();
    let mut change = Vec::from(both.map(players::records::lock_active));
    change.extend([
        players::records::demote_to_guest(&second.id),
        lists::require_none_online(&second.id),
        identities::unlink(&second.id),
        link,
    ]);
    change.extend(departures::merge(app, &second.id, account));
    app.store.write(change).await?.or(refusal)?;
    departures::finish_soon(app, &second.id).await;
    Ok(None)
}

/// Whether an account has no password, rating or bot to lose. The commit checks this again.
async fn can_merge(app: &App, id: &PlayerId) -> Result<bool> {
    let query = sql!(
        "SELECT id FROM players WHERE id = $1 AND standing = 'active' AND password_hash IS NULL
        AND wins + draws + losses = 0"
    );
    let is_plain = !app.store.rows(query.bind(id)).await?.is_empty();
    Ok(is_plain && app.player_data.owned_players(&app.store, id).await?.is_empty())
}
