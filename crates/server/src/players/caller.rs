use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use axum::{
    extract::{FromRequestParts, OptionalFromRequestParts},
    http::request::Parts,
};
use fourline_api::{Player, PlayerId};
use parking_lot::Mutex;

use super::sessions;
use crate::{
    platform::{
        error::{Error, Result},
        http::{cookies, extract::bearer_token},
        ids,
    },
    site::app::App,
};

/// How long an open socket may act on a session that was last seen to be valid.
const TRUSTED_FOR: Duration = Duration::from_secs(30);

/// The players who have lately had a session ended, so that their sockets check theirs at once.
#[derive(Default)]
pub struct Revocations(Mutex<HashMap<PlayerId, Instant>>);

impl Revocations {
    pub fn note(&self, player: &PlayerId) {
        let mut recent = self.0.lock();
        recent.retain(|_, at| at.elapsed() <= TRUSTED_FOR);
        recent.insert(player.clone(), Instant::now());
    }

    fn since(&self, player: &PlayerId, time: Instant) -> bool {
        self.0.lock().get(player).is_some_and(|at| *at >= time)
    }
}

/// The player behind a request's bearer token or, failing that, its cookie.
#[derive(Clone)]
pub struct Caller {
    pub player: Player,
    pub token_hash: String,
    confirmed_at: Instant,
}

impl Caller {
    async fn find(app: &App, token_hash: String) -> Result<Option<Self>> {
        let confirmed_at = Instant::now();
        let player = sessions::find(app, &token_hash).await?;
        Ok(player.map(|player| Self { player, token_hash, confirmed_at }))
    }

    /// Checks that the session still stands, for a connection that outlasts its request.
    pub async fn confirm(&mut self, app: &App) -> Result<()> {
        if self.confirmed_at.elapsed() > TRUSTED_FOR
            || app.revocations.since(&self.player.id, self.confirmed_at)
        {
            let found = Self::find(app, self.token_hash.clone()).await?;
            *self = found.ok_or(Error::Unauthorized)?;
        }
        Ok(())
    }
}

/// A stale cookie makes a visitor anonymous, but a wrong bearer token is an error.
impl OptionalFromRequestParts<App> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Option<Self>> {
        if let Some(token) = bearer_token(&parts.headers) {
            return Self::find(app, ids::hash(token)).await?.map(Some).ok_or(Error::Unauthorized);
        }
        match cookies::get(&parts.headers, sessions::COOKIE) {
            Some(token) => Self::find(app, ids::hash(&token)).await,
            None => Ok(None),
        }
    }
}

impl FromRequestParts<App> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let caller = <Self as OptionalFromRequestParts<App>>::from_request_parts(parts, app);
        caller.await?.ok_or(Error::Unauthorized)
    }
}
