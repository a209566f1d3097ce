//! The browser's trip to the OpenID provider and back.

use std::{sync::Arc, time::Duration};

use axum::{
    Extension, Router,
    extract::State,
    http::HeaderMap,
    response::{IntoResponse, Redirect, Response},
    routing::get,
};
use fourline_api::{PlayerId, PlayerKind, Session};
use serde::Deserialize;

use super::{
    Provider, SignIn, identities,
    linking::{self, MergeQuestion},
    provider::{ProviderError, Secrets},
    records::{self, by_identity},
};
use crate::{
    games::App,
    pages::Frame,
    platform::{
        error::{Error, Missing, Result},
        http::{
            cookies,
            extract::{Query, ReturnTo},
        },
        ids,
        limits::Address,
        messages::Language,
        store::{Sql, sql},
    },
    players::{Caller, names, sessions},
};

/// Ties a sign-in to the browser that began it. One value serves all of that browser's tabs.
const BROWSER_COOKIE: &str = "fourline_sign_in";
const TIME_ALLOWED: Duration = Duration::from_secs(15 * 60);

pub fn routes() -> Router<App> {
    Router::new().route("/auth/start", get(start)).route("/auth/callback", get(callback))
}

#[derive(Deserialize)]
struct Start {
    /// Set by the sign-in page, whose button must not link to an account that another tab has
    /// signed in to since.
    no_link: Option<String>,
    /// A second account that the caller has agreed to merge into theirs.
    merge: Option<PlayerId>,
}

#[derive(Deserialize)]
struct Callback {
    #[serde(default)]
    state: String,
    /// Absent if the visitor cancelled or the provider refused.
    code: Option<String>,
    error: Option<String>,
    error_description: Option<String>,
}

async fn start(
    State(app): State<App>,
    Extension(sign_in): Extension<Arc<SignIn>>,
    frame: Frame,
    address: Address,
    headers: HeaderMap,
    return_to: Result<ReturnTo>,
    Query(Start { no_link, merge }): Query<Start>,
) -> Response {
    let leave = async {
        let ReturnTo(return_to) = return_to?;
        app.limits.sign_ins.check(&address)?;
        let browser = cookies::get(&headers, BROWSER_COOKIE).unwrap_or_else(ids::token);
        let is_linking = frame.is_signed_in()
            && no_link.is_none()
            && !records::methods(&app, frame.my_id(), sign_in.issuer()).await?.provider;
        let marked = frame.my_id().into_iter().chain(&merge).filter(|_| is_linking);
        let state = ids::token() + &marked.map(linking::mark).collect::<String>();
        let (url, secrets) =
            provider(&sign_in)?.begin(&state, &callback_url(&app, &headers)?).await?;
        let row = sql!(
            "INSERT INTO sign_ins
                (state_hash, browser_hash, nonce, verifier, return_to, expires_at)
            VALUES ($1, $2, $3, $4, $5, $6)"
        );
        let row = row.bind(&ids::hash(&state)).bind(&ids::hash(&browser));
        let row = row.bind(&secrets.nonce).bind(&secrets.verifier).bind(&return_to);
        app.store.must_write([row.bind(app.clock.now() + TIME_ALLOWED.as_millis() as i64)]).await?;
        let cookie = cookies::set(&app, BROWSER_COOKIE, &browser, TIME_ALLOWED);
        Ok((cookie, Redirect::to(url.as_str())).into_response())
    };
    leave.await.unwrap_or_else(|error| frame.failure(error))
}

async fn callback(
    State(app): State<App>,
    Extension(sign_in): Extension<Arc<SignIn>>,
    mut frame: Frame,
    caller: Option<Caller>,
    headers: HeaderMap,
    Query(Callback { state, code, error, error_description }): Query<Callback>,
) -> Response {
    let arrive = async {
        let provider = provider(&sign_in)?;
        let (secrets, return_to) = redeem(&app, &headers, &state).await?;
        frame.return_to.clone_from(&return_to);
        let Some(code) = code else {
            // Debug format keeps whatever the address says on one line of the log.
            let [error, description] = [error, error_description]
                .map(|text| text.unwrap_or_default().chars().take(300).collect::<String>());
            if error != "access_denied" {
                tracing::warn!(
                    issuer = provider.issuer(),
                    ?error,
                    ?description,
                    "the OpenID provider reported an error"
                );
                return Err(Error::ProviderFailed { provider: provider.name().into() });
            }
            tracing::info!(
                issuer = provider.issuer(),
                ?description,
                "a sign-in was cancelled or denied"
            );
            let query = url::form_urlencoded::Serializer::new(String::new())
                .append_pair("return_to", &return_to)
                .finish();
            return Ok(Redirect::to(&format!("/sign-in?cancelled&{query}")).into_response());
        };
        let subject = provider.finish(&code, secrets, &callback_url(&app, &headers)?).await?;
        if let Some(marks) = state.find('.').map(|start| &state[start..]) {
            let account = frame.me.as_ref().filter(|me| marks.starts_with(&linking::mark(&me.id)));
            let account = account.ok_or(Error::PlayerChanged)?;
            return match linking::link(&app, &account.id, (provider.issuer(), &subject), marks)
                .await?
            {
                Some(second) => {
                    Ok(frame.show(Ok(MergeQuestion { frame: &frame, provider, account, second })))
                }
                None => Ok(Redirect::to(&return_to).into_response()),
            };
        }
        let session =
            admit(&app, caller.as_ref(), frame.language, provider.issuer(), &subject).await?;
        Ok((sessions::set_cookie(&app, &session.token), Redirect::to(&return_to)).into_response())
    };
    arrive.await.unwrap_or_else(|error| frame.failure(error))
}

fn provider(sign_in: &SignIn) -> Result<&Provider> {
    sign_in.provider.as_ref().ok_or(Error::NotFound(Missing::Provider))
}

fn callback_url(app: &App, headers: &HeaderMap) -> Result<String> {
    let url = format!("{}/auth/callback", app.addresses.own_origin(headers));
    url::Url::parse(&url).map(|_| url).map_err(|_| Error::BadHost)
}

impl From<ProviderError> for Error {
    fn from(error: ProviderError) -> Self {
        match error {
            ProviderError::Unreachable { provider } => Self::ProviderDown { provider },
            ProviderError::Refused { provider } => Self::SignInRefused { provider },
        }
    }
}

/// Uses up a sign-in that this browser began.
async fn redeem(app: &App, headers: &HeaderMap, state: &str) -> Result<(Secrets, String)> {
    let (state, browser) =
        (ids::hash(state), cookies::get(headers, BROWSER_COOKIE).unwrap_or_default());
    let query = sql!(
        "SELECT * FROM sign_ins WHERE state_hash = $1 AND browser_hash = $2 AND expires_at > $3",
    );
    let query = query.bind(&state).bind(&ids::hash(&browser)).bind(app.clock.now());
    let found = app.store.first(query, |row| {
        Ok((
            Secrets { nonce: row.get("nonce")?, verifier: row.get("verifier")? },
            row.get("return_to")?,
        ))
    });
    let use_up = sql!("DELETE FROM sign_ins WHERE state_hash = $1").bind(&state).required();
    match found.await? {
        Some(found) if app.store.write([use_up]).await?.is_stored() => Ok(found),
        _ => Err(Error::SignInExpired),
    }
}

/// Signs in to the identity's account, which is made if the identity is unknown.
async fn admit(
    app: &App,
    caller: Option<&Caller>,
    language: &'static Language,
    issuer: &str,
    subject: &str,
) -> Result<Session> {
    let link = |player: &PlayerId| identities::link(issuer, subject, player);
    let me = caller.map(|caller| &caller.player);
    // The provider's idea of a name is a real one, so it is never used.
    let guest_name = me.filter(|me| me.kind == PlayerKind::Guest).map(|guest| guest.name.clone());
    let numbered =
        (0..10).map(|_| format!("{} {}", names::generate(language), rand::random_range(2..10_000)));
    for name in
        [guest_name.unwrap_or_else(|| names::generate(language))].into_iter().chain(numbered)
    {
        if let Some(account) = records::find(&app.store, by_identity(issuer, subject)).await? {
            return records::sign_in(app, caller, account).await;
        }
        if let Some(session) = records::create(app, caller, name, link).await? {
            return Ok(session);
        }
    }
    Err(Error::Busy)
}

pub fn remove_expired(now: i64) -> Sql {
    sql!("DELETE FROM sign_ins WHERE expires_at < $1").bind(now)
}
