//! The player that a page was drawn for.
//!
//! All of a browser's tabs share one cookie, so an old tab may send a request with another player's
//! session. A page therefore adds `?as=KIND.ID` or `?as=nobody`, and a request from anyone else is
//! refused. The kind counts too, because a guest who makes an account keeps their id.

use axum::http::Uri;
use fourline_api::{Player, PlayerId};

use crate::platform::error::{Error, Result};

const NOBODY: &str = "nobody";

/// The value of `as` for a page that is drawn for this player.
pub fn label(player: Option<&Player>) -> String {
    player.map_or(NOBODY.into(), |player| format!("{}.{}", <&str>::from(player.kind), player.id))
}

/// Refuses a request that was meant for another caller.
pub(super) fn check(uri: &Uri, caller: Option<&Player>) -> Result<()> {
    match expected(uri) {
        Some(expected) if expected != label(caller) => {
            Err(if caller.is_some() { Error::PlayerChanged } else { Error::Unauthorized })
        }
        _ => Ok(()),
    }
}

/// As [`check`], where only the caller's id is known. A seat does not depend on the kind.
pub(super) fn check_id(uri: &Uri, caller: &PlayerId) -> Result<()> {
    let is_caller = |label: &str| label.split_once('.').is_some_and(|(_, id)| *id == **caller);
    if expected(uri).is_none_or(is_caller) { Ok(()) } else { Err(Error::PlayerChanged) }
}

fn expected(uri: &Uri) -> Option<&str> {
    uri.query()?.split('&').find_map(|pair| pair.strip_prefix("as="))
}
