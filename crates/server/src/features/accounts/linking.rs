//! Adding a sign-in at the OpenID provider to a password account.

use fourline_api::PlayerId;

use super::{
    identities,
    records::{self, by_identity},
};
use crate::{
    games::{App, lists},
    platform::error::{Error, Result},
    players::{self, departures},
};

/// Links the identity to the account, unless the account already has one at this provider.
///
/// Someone who pressed the provider's button before they came to link it has a second account,
/// which holds the identity. They have now proved that both are theirs, so the second is merged in
/// as a guest would be. That is refused if it has anything that a merge would lose.
pub async fn link(app: &App, account: &PlayerId, issuer: &str, subject: &str) -> Result<()> {
    if records::methods(app, Some(account), Some(issuer)).await?.provider {
        return Ok(());
    }
    let lock = players::records::lock_active(account);
    let link = identities::link(issuer, subject, account);
    let Some(holder) = records::find(&app.store, by_identity(issuer, subject)).await? else {
        return app.store.write([lock, link]).await?.or(Error::Busy);
    };

    let second = &holder.player.id;
    let refusal = Error::AlreadyLinked { name: holder.player.name.clone() };
    if !app.player_data.owned_players(&app.store, second).await?.is_empty() {
        return Err(refusal);
    }
    let mut change = vec![
        lock,
        players::records::demote_to_guest(second),
        lists::require_none_online(second),
        identities::unlink(second),
        link,
    ];
    change.extend(departures::merge(app, second, account));
    app.store.write(change).await?.or(refusal)?;
    departures::finish_soon(app, second).await;
    Ok(())
}
