//! Who is behind a request. A route names the kind of caller that it serves.

use std::sync::Arc;

use axum::{
    extract::{FromRequestParts, OptionalFromRequestParts},
    http::request::Parts,
};
use fourline_api::{Player, PlayerId, PlayerKind};

use super::{Players, TokenHash, expected, sessions};
use crate::platform::{
    error::{Error, Result},
    http::{cookies, extract::bearer_token},
};

/// The state of this layer, or of any above it.
pub trait HasPlayers: AsRef<Players> + Send + Sync {}
impl<S: AsRef<Players> + Send + Sync> HasPlayers for S {}

/// The player behind a request's bearer token or, failing that, its cookie.
#[derive(Clone)]
pub struct Caller {
    pub player: Player,
    pub session: TokenHash,
    /// Whether this request pushed the session's expiry back.
    pub was_renewed: bool,
}

/// A guest or an account.
pub struct Person(pub Caller);

pub struct Bot(pub Player);

/// A caller whose session was valid when last seen. Whoever acts for one must check it again, which
/// a commit can do for much less than a look-up.
#[derive(Clone)]
pub struct Sender {
    pub player: PlayerId,
    pub session: TokenHash,
}

impl From<Caller> for Sender {
    fn from(caller: Caller) -> Self {
        Self { player: caller.player.id, session: caller.session }
    }
}

fn token_hash(parts: &Parts) -> Option<TokenHash> {
    let from_cookie =
        || cookies::get(&parts.headers, sessions::COOKIE).map(|token| TokenHash::of(&token));
    bearer_token(&parts.headers).map(TokenHash::of).or_else(from_cookie)
}

/// A stale cookie makes a visitor anonymous, but a wrong bearer token is an error.
impl<S: HasPlayers> OptionalFromRequestParts<Arc<S>> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<S>) -> Result<Option<Self>> {
        let caller = match token_hash(parts) {
            Some(session) => sessions::find((**state).as_ref(), &session).await?.map(|found| {
                Self { player: found.player, session, was_renewed: found.was_renewed }
            }),
            None => None,
        };
        if caller.is_none() && bearer_token(&parts.headers).is_some() {
            return Err(Error::Unauthorized);
        }
        expected::check(&parts.uri, caller.as_ref().map(|caller| &caller.player))?;
        Ok(caller)
    }
}

impl<S: HasPlayers> FromRequestParts<Arc<S>> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<S>) -> Result<Self> {
        Option::<Self>::from_request_parts(parts, state).await?.ok_or(Error::Unauthorized)
    }
}

async fn caller(parts: &mut Parts, state: &Arc<impl HasPlayers>) -> Result<Caller> {
    <Caller as FromRequestParts<_>>::from_request_parts(parts, state).await
}

impl<S: HasPlayers> FromRequestParts<Arc<S>> for Person {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<S>) -> Result<Self> {
        let caller = caller(parts, state).await?;
        if caller.player.kind == PlayerKind::Bot {
            Err(Error::OwnerRequired)
        } else {
            Ok(Self(caller))
        }
    }
}

/// A caller who is signed in to an account.
pub struct Account(pub Player);

impl<S: HasPlayers> FromRequestParts<Arc<S>> for Account {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<S>) -> Result<Self> {
        let player = caller(parts, state).await?.player;
        if player.kind == PlayerKind::Account {
            Ok(Self(player))
        } else {
            Err(Error::AccountRequired)
        }
    }
}

impl<S: HasPlayers> FromRequestParts<Arc<S>> for Bot {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<S>) -> Result<Self> {
        let player = caller(parts, state).await?.player;
        if player.kind == PlayerKind::Bot { Ok(Self(player)) } else { Err(Error::BotRequired) }
    }
}

impl<S: HasPlayers> FromRequestParts<Arc<S>> for Sender {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<S>) -> Result<Self> {
        let session = token_hash(parts).ok_or(Error::Unauthorized)?;
        let players: &Players = (**state).as_ref();
        let player = match players.recent_sessions.player(&session) {
            Some(player) => player,
            None => sessions::confirm(players, &session).await?.id,
        };
        expected::check_id(&parts.uri, &player)?;
        Ok(Self { player, session })
    }
}
