//! Requests to the OpenID provider, bounded in time and size.

use std::time::Duration;

use fourline_bots::tls;
use serde::de::DeserializeOwned;
use tokio::task::spawn_blocking;
use ureq::{Agent, Body, http::Response};

pub const TIMEOUT: Duration = Duration::from_secs(8);
const MAX_ANSWER_BYTES: u64 = 1024 * 1024;

/// Its errors are causes for the log.
pub struct Http(Agent);

pub struct Answer {
    url: String,
    pub status: u16,
    body: Vec<u8>,
}

impl Http {
    pub fn new() -> Self {
        let config = tls::agent_config().accept("application/json").timeout_global(Some(TIMEOUT));
        // Sign-ins are rare, and a code must not be lost to a connection that has gone stale.
        Self(config.max_idle_connections(0).build().into())
    }

    pub async fn get<T: DeserializeOwned>(&self, url: &str) -> Result<T, String> {
        let request = self.0.get(url);
        send(url, || request.call()).await?.json()
    }

    pub async fn post_form(
        &self,
        url: &str,
        authorization: Option<String>,
        form: Vec<(&'static str, String)>,
    ) -> Result<Answer, String> {
        let mut request = self.0.post(url);
        if let Some(authorization) = authorization {
            request = request.header("authorization", authorization);
        }
        send(url, || request.send_form(form)).await
    }
}

async fn send(
    url: &str,
    call: impl FnOnce() -> Result<Response<Body>, ureq::Error> + Send + 'static,
) -> Result<Answer, String> {
    let outcome = spawn_blocking(|| {
        let (head, mut body) = call()?.into_parts();
        Ok((head.status.as_u16(), body.with_config().limit(MAX_ANSWER_BYTES).read_to_vec()?))
    });
    let outcome = outcome.await.map_err(|error| error.to_string())?;
    let (status, body) = outcome.map_err(|error| format!("{url}: {}", tls::explain(&error)))?;
    Ok(Answer { url: url.into(), status, body })
}

impl Answer {
    /// The body of a successful answer.
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, String> {
        if self.status != 200 {
            return Err(format!("{} answered {}", self.url, self.status));
        }
        serde_json::from_slice(&self.body).map_err(|error| format!("{}: {error}", self.url))
    }

    /// OAuth's `error` code, and its description or else nothing.
    pub fn refusal(&self) -> Option<(String, String)> {
        let body: serde_json::Value = serde_json::from_slice(&self.body).ok()?;
        let description = body["error_description"].as_str().unwrap_or_default();
        Some((body["error"].as_str()?.into(), description.into()))
    }
}
