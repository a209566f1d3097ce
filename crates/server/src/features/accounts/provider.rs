//! Signing in at the OpenID provider. It is first reached when somebody signs in, so a provider
//! that is down stops nothing else.

use std::{
    sync::Arc,
    time::{Duration, UNIX_EPOCH},
};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use serde::Deserialize;
use sha2::{Digest, Sha256};
use tokio::{
    sync::Mutex,
    time::{Instant, sleep_until, timeout},
};
use url::Url;

use super::{
    discovery::{Discovered, Metadata, discover},
    id_token::{self, Expected, Rejection},
    issuer::GOOGLE,
    provider_http::{Http, TIMEOUT},
    provider_settings::OpenId,
    token_request,
};
use crate::platform::{ids, messages::Name};

/// How long the provider's endpoints and keys are kept, and how soon an unknown key may renew them.
const KEEP_FOR: Duration = Duration::from_secs(60 * 60);
const REFETCH_AFTER: Duration = Duration::from_secs(2);

/// The cause is already in the log.
#[derive(Debug)]
pub enum ProviderError {
    Unreachable { provider: String },
    Refused { provider: String },
}

type Result<T> = std::result::Result<T, ProviderError>;

pub struct Provider {
    settings: OpenId,
    http: Http,
    discovered: Mutex<Option<(Instant, Arc<Discovered>)>>,
}

/// The secrets of one sign-in, kept while the browser is at the provider.
pub struct Secrets {
    pub nonce: String,
    pub verifier: String,
}

#[derive(Deserialize)]
struct Tokens {
    id_token: String,
}

impl Provider {
    pub fn new(settings: OpenId) -> Self {
        Self { settings, http: Http::new(), discovered: Mutex::default() }
    }

    pub fn issuer(&self) -> &str {
        self.settings.issuer.as_str()
    }

    fn is_google(&self) -> bool {
        self.issuer() == GOOGLE
    }

    pub fn name(&self) -> &str {
        if self.is_google() { "Google" } else { self.settings.issuer.host() }
    }

    /// Its name, for a message.
    pub fn label(&self) -> Name {
        Name(self.name().into())
    }

    /// Where to send the browser.
    pub async fn begin(&self, state: &str, callback: &str) -> Result<(Url, Secrets)> {
        let secrets = Secrets { nonce: ids::token(), verifier: ids::token() };
        let challenge = BASE64.encode(Sha256::digest(&secrets.verifier));
        let Discovered { metadata, .. } = &*self.discovered(None).await?;
        let mut query = vec![
            ("response_type", "code"),
            ("client_id", &self.settings.client_id),
            ("redirect_uri", callback),
            ("state", state),
            ("nonce", &secrets.nonce),
            ("code_challenge", &challenge),
            ("code_challenge_method", "S256"),
        ];
        if self.is_google() {
            // Google asks for one scope besides `openid`. The address is never read.
            query.extend([("scope", "openid email"), ("prompt", "select_account")]);
        } else {
            query.extend([("scope", "openid"), ("prompt", metadata.account_prompt())]);
        }
        let endpoint = &metadata.authorization_endpoint;
        let url = Url::parse_with_params(endpoint, query);
        Ok((url.map_err(|error| self.unreachable(format!("{endpoint}: {error}")))?, secrets))
    }

    /// Trades a code for the subject that the provider vouches for.
    pub async fn finish(&self, code: &str, secrets: Secrets, callback: &str) -> Result<String> {
        let (asked_at, discovered) = (Instant::now(), self.discovered(None).await?);
        let form = vec![
            ("grant_type", "authorization_code".into()),
            ("code", code.into()),
            ("code_verifier", secrets.verifier),
            ("redirect_uri", callback.into()),
        ];
        let token = self.id_token(&discovered.metadata, form).await?;
        let verify = |Discovered { metadata, keys }: &Discovered| {
            let expected = Expected {
                issuer: &metadata.issuer,
                client_id: &self.settings.client_id,
                nonce: &secrets.nonce,
                now: UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64(),
            };
            id_token::subject(&token, keys, &expected)
        };
        let verdict = match verify(&discovered) {
            Err(Rejection::Signature) => verify(&*self.discovered(Some(asked_at)).await?),
            verdict => verdict,
        };
        verdict.map_err(|rejection| self.refused(rejection))
    }

    async fn id_token(
        &self,
        metadata: &Metadata,
        form: Vec<(&'static str, String)>,
    ) -> Result<String> {
        let answer = token_request::send(&self.http, metadata, &self.settings, form).await;
        let answer = answer.map_err(|cause| self.unreachable(cause))?;
        if let Some((code, description)) = answer.refusal() {
            return Err(self.refused(format!("the token endpoint said {code}: {description}")));
        }
        Ok(answer.json::<Tokens>().map_err(|cause| self.unreachable(cause))?.id_token)
    }

    /// The endpoints and keys, fetched again if they are old, or older than `newer_than`.
    async fn discovered(&self, newer_than: Option<Instant>) -> Result<Arc<Discovered>> {
        let lock = timeout(TIMEOUT, self.discovered.lock()).await;
        let mut kept = lock.map_err(|error| self.unreachable(error))?;
        if let Some((fetched_at, discovered)) = &*kept {
            if fetched_at.elapsed() < KEEP_FOR && newer_than.is_none_or(|time| *fetched_at > time) {
                return Ok(discovered.clone());
            }
            sleep_until(*fetched_at + REFETCH_AFTER).await;
        }
        let discovered = discover(&self.http, &self.settings.issuer).await;
        let discovered = Arc::new(discovered.map_err(|cause| self.unreachable(cause))?);
        *kept = Some((Instant::now(), discovered.clone()));
        Ok(discovered)
    }

    fn unreachable(&self, cause: impl ToString) -> ProviderError {
        let cause = cause.to_string();
        tracing::warn!(issuer = self.issuer(), cause, "the OpenID provider cannot be used");
        ProviderError::Unreachable { provider: self.name().into() }
    }

    fn refused(&self, cause: impl ToString) -> ProviderError {
        tracing::warn!(issuer = self.issuer(), cause = cause.to_string(), "a sign-in was refused");
        ProviderError::Refused { provider: self.name().into() }
    }
}
