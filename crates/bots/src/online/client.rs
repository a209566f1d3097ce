//! The server's routes, as a bot calls them.

use std::time::Duration;

use serde::{Serialize, de::DeserializeOwned};
use ureq::{Agent, Body, http::Response};

use super::{
    address::{self, Address},
    answers::Problem,
};
use crate::tls;

/// Longer than the server holds a waiting call.
const TIMEOUT: Duration = Duration::from_secs(35);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Client {
    agent: Agent,
    server: String,
    authorization: String,
}

#[derive(Debug, thiserror::Error)]
pub enum CallError {
    /// Worth trying again.
    #[error("{0}")]
    Temporary(String),
    #[error("the server asks for a pause")]
    TooFast,
    #[error("the server does not know this token. Make or replace one on its /bots page")]
    UnknownToken,
    #[error("the server refused: {}", .0.message)]
    Refused(Problem),
    #[error("{0} does not answer as a Fourline server does")]
    NotFourline(String),
    #[error("{from} redirects, and the token is not sent on. If you trust it, use --server {to}")]
    Redirected { from: String, to: String },
}

impl Client {
    pub fn new(server: &str, token: &str) -> Self {
        let Address { url: server, is_loopback } = Address::new(server);
        let config = tls::agent_config()
            .timeout_connect(Some(CONNECT_TIMEOUT))
            .timeout_global(Some(TIMEOUT))
            .proxy(ureq::Proxy::try_from_env().filter(|_| !is_loopback));
        let authorization = format!("Bearer {}", token.trim());
        Self { agent: config.build().into(), server, authorization }
    }

    pub fn url(&self, path: &str) -> String {
        format!("{}{path}", self.server)
    }

    pub fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, CallError> {
        self.read(
            self.agent.get(self.url(path)).header("authorization", &self.authorization).call(),
        )
    }

    pub fn delete(&self, path: &str) -> Result<(), CallError> {
        self.read(
            self.agent.delete(self.url(path)).header("authorization", &self.authorization).call(),
        )
    }

    /// An answer with no content reads as `null`.
    pub fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        body: impl Serialize,
    ) -> Result<T, CallError> {
        let request = self.agent.post(self.url(path)).header("authorization", &self.authorization);
        self.read(request.send_json(body))
    }

    fn read<T: DeserializeOwned>(
        &self,
        response: Result<Response<Body>, ureq::Error>,
    ) -> Result<T, CallError> {
        let foreign = || CallError::NotFourline(self.server.clone());
        let failed = |error| match error {
            ureq::Error::BadUri(_) | ureq::Error::Http(_) => foreign(),
            error => CallError::Temporary(format!(
                "cannot reach {}: {}",
                self.server,
                tls::explain(&error)
            )),
        };
        let mut response = response.map_err(failed)?;
        let text = response.body_mut().read_to_string().map_err(failed)?;
        match response.status().as_u16() {
            200 => serde_json::from_str(&text).map_err(|_| foreign()),
            204 => serde_json::from_str("null").map_err(|_| foreign()),
            300..=399 => {
                let location = response.headers().get("location").and_then(|to| to.to_str().ok());
                let to = address::after_redirect(&self.server, location.ok_or_else(foreign)?);
                Err(CallError::Redirected { from: self.server.clone(), to })
            }
            401 => Err(CallError::UnknownToken),
            429 => Err(CallError::TooFast),
            status @ 500.. => Err(CallError::Temporary(format!("the server answered {status}"))),
            _ => Err(serde_json::from_str(&text).map_or_else(|_| foreign(), CallError::Refused)),
        }
    }
}
