//! Talking to the OpenID provider. It is first reached when somebody signs in, so a provider that
//! is down stops nothing else.

use std::{error::Error as StdError, fmt, sync::Arc, time::Duration};

use oauth2::{
    ExtraTokenFields, StandardRevocableToken, StandardTokenResponse,
    basic::{
        BasicErrorResponse, BasicRevocationErrorResponse, BasicTokenIntrospectionResponse,
        BasicTokenType,
    },
};
use openidconnect::{
    AuthorizationCode, ClientId, ClientSecret, CsrfToken, IssuerUrl, Nonce, PkceCodeChallenge,
    PkceCodeVerifier, RedirectUrl, Scope,
    core::{CoreAuthPrompt, CoreAuthenticationFlow, CoreClient, CoreProviderMetadata},
    reqwest,
};
use serde::{Deserialize, Serialize};
use tokio::{
    sync::Mutex,
    time::{Instant, sleep_until, timeout},
};
use url::Url;

use super::{
    id_token,
    id_token::{GOOGLE, Rejection},
};
use crate::platform::error::{Error, Result};

const PATIENCE: Duration = Duration::from_secs(8);
/// How long the provider's endpoints and keys are kept, and how soon an unknown key may renew them.
const KEEP_FOR: Duration = Duration::from_secs(60 * 60);
const REFETCH_AFTER: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct OpenId {
    pub issuer: Issuer,
    pub client_id: String,
    pub client_secret: String,
}

impl OpenId {
    pub const GOOGLE: &str = GOOGLE;
}

#[derive(Clone)]
pub struct Issuer(IssuerUrl);

impl std::str::FromStr for Issuer {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let issuer = IssuerUrl::new(text.trim().into()).ok();
        let issuer = issuer.filter(|issuer| matches!(issuer.url().scheme(), "http" | "https"));
        issuer.map(Self).ok_or("write the provider's issuer URL, as in https://accounts.google.com")
    }
}

impl fmt::Debug for OpenId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.issuer.0)
    }
}

pub struct Provider {
    settings: OpenId,
    http: reqwest::Client,
    discovered: Mutex<Option<(Instant, Arc<CoreProviderMetadata>)>>,
}

/// The secrets of one sign-in, kept while the browser is at the provider.
pub struct Secrets {
    pub nonce: String,
    pub verifier: String,
}

/// The ID token is taken as text, since [`id_token::subject`] may have to mend it before parsing.
#[derive(Debug, Deserialize, Serialize)]
struct WithIdToken {
    id_token: String,
}

impl ExtraTokenFields for WithIdToken {}

type TokenClient = oauth2::Client<
    BasicErrorResponse,
    StandardTokenResponse<WithIdToken, BasicTokenType>,
    BasicTokenIntrospectionResponse,
    StandardRevocableToken,
    BasicRevocationErrorResponse,
>;

impl Provider {
    pub fn new(settings: OpenId) -> Self {
        let http = reqwest::Client::builder().redirect(reqwest::redirect::Policy::none());
        let http = http.timeout(PATIENCE).build().expect("the TLS roots are built in");
        Self { settings, http, discovered: Mutex::default() }
    }

    /// With no slash at the end, so that accounts do not depend on how the operator typed it.
    pub fn issuer(&self) -> &str {
        self.settings.issuer.0.trim_end_matches('/')
    }

    pub fn is_google(&self) -> bool {
        self.issuer() == GOOGLE
    }

    pub fn name(&self) -> &str {
        if self.is_google() {
            "Google"
        } else {
            self.settings.issuer.0.url().host_str().unwrap_or("OpenID")
        }
    }

    /// Where to send the browser.
    pub async fn begin(&self, state: String, callback: RedirectUrl) -> Result<(Url, Secrets)> {
        let metadata = CoreProviderMetadata::clone(&*self.metadata(None).await?);
        let client = CoreClient::from_provider_metadata(metadata, self.client_id(), None);
        let (challenge, verifier) = PkceCodeChallenge::new_random_sha256();
        let client = client.set_redirect_uri(callback);
        let flow = CoreAuthenticationFlow::AuthorizationCode;
        let mut request = client.authorize_url(flow, || CsrfToken::new(state), Nonce::new_random);
        if self.is_google() {
            // Google asks for one scope besides `openid`. The address is never read.
            request = request
                .add_scope(Scope::new("email".into()))
                .add_prompt(CoreAuthPrompt::SelectAccount);
        }
        let (url, _, nonce) = request.set_pkce_challenge(challenge).url();
        Ok((url, Secrets { nonce: nonce.secret().clone(), verifier: verifier.into_secret() }))
    }

    /// Trades a code for the subject that the provider vouches for.
    pub async fn finish(
        &self,
        code: String,
        secrets: Secrets,
        callback: RedirectUrl,
    ) -> Result<String> {
        let (asked_at, metadata) = (Instant::now(), self.metadata(None).await?);
        let endpoint =
            metadata.token_endpoint().ok_or_else(|| self.refused(&"it has no token endpoint"))?;
        let client = TokenClient::new(self.client_id())
            .set_client_secret(ClientSecret::new(self.settings.client_secret.clone()))
            .set_token_uri(endpoint.clone())
            .set_redirect_uri(callback);
        let request = client.exchange_code(AuthorizationCode::new(code));
        let request = request.set_pkce_verifier(PkceCodeVerifier::new(secrets.verifier));
        let answer = request.request_async(&self.http).await.map_err(|error| match error {
            oauth2::RequestTokenError::ServerResponse(refusal) => self.refused(&refusal),
            error => self.unreachable(&error),
        })?;

        let verify = |metadata: &CoreProviderMetadata| {
            let (token, nonce) =
                (&answer.extra_fields().id_token, Nonce::new(secrets.nonce.clone()));
            id_token::subject(token, metadata.issuer(), metadata.jwks(), self.client_id(), &nonce)
        };
        let verdict = match verify(&metadata) {
            Err(Rejection::Signature) => verify(&*self.metadata(Some(asked_at)).await?),
            verdict => verdict,
        };
        verdict.map_err(|rejection| self.refused(&rejection))
    }

    fn client_id(&self) -> ClientId {
        ClientId::new(self.settings.client_id.clone())
    }

    /// The endpoints and keys, fetched again if they are old, or older than `newer_than`.
    async fn metadata(&self, newer_than: Option<Instant>) -> Result<Arc<CoreProviderMetadata>> {
        let lock = timeout(PATIENCE, self.discovered.lock()).await;
        let mut discovered = lock.map_err(|error| self.unreachable(&error))?;
        if let Some((fetched_at, metadata)) = &*discovered {
            if fetched_at.elapsed() < KEEP_FOR && newer_than.is_none_or(|time| *fetched_at > time) {
                return Ok(metadata.clone());
            }
            sleep_until(*fetched_at + REFETCH_AFTER).await;
        }
        let metadata =
            CoreProviderMetadata::discover_async(self.settings.issuer.0.clone(), &self.http);
        let metadata = Arc::new(metadata.await.map_err(|error| self.unreachable(&error))?);
        *discovered = Some((Instant::now(), metadata.clone()));
        Ok(metadata)
    }

    fn unreachable(&self, error: &(dyn StdError + 'static)) -> Error {
        let causes = std::iter::successors(Some(error), |&error| error.source());
        let cause = causes.map(ToString::to_string).collect::<Vec<_>>().join(": ");
        tracing::warn!(issuer = self.issuer(), cause, "the OpenID provider cannot be used");
        Error::ProviderDown { provider: self.name().into() }
    }

    fn refused(&self, cause: &dyn fmt::Display) -> Error {
        tracing::warn!(issuer = self.issuer(), %cause, "a sign-in was refused");
        Error::SignInRefused { provider: self.name().into() }
    }
}
