//! The server's routes, as a bot calls them.

use std::time::Duration;

use fourline_api::Problem;
use serde::{Serialize, de::DeserializeOwned};
use ureq::{Agent, Body, http::Response};

/// Longer than the server holds a waiting call.
const PATIENCE: Duration = Duration::from_secs(35);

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
    Passing(String),
    #[error("the server asks for a pause")]
    TooFast,
    #[error("the server does not know this token. Make or replace one on its /bots page")]
    UnknownToken,
    #[error("the server refused: {}", .0.message)]
    Refused(Problem),
    #[error("{0} does not answer as a Fourline server does")]
    NotFourline(String),
}

impl Client {
    pub fn new(server: &str, token: &str) -> Self {
        // The provider that the server uses too. The other would more than double the C to compile.
        #[allow(deprecated)]
        rustls::crypto::ring::default_provider().install_default().ok();
        let server = server.trim().trim_end_matches('/');
        let server =
            if server.contains("://") { server.into() } else { format!("http://{server}") };
        let is_local =
            ["//127.", "//localhost", "//[::1]"].iter().any(|host| server.contains(host));
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .timeout_connect(Some(Duration::from_secs(5)))
            .timeout_global(Some(PATIENCE))
            .proxy(ureq::Proxy::try_from_env().filter(|_| !is_local));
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
            error => CallError::Passing(format!("cannot reach {}: {error}", self.server)),
        };
        let mut response = response.map_err(failed)?;
        let text = response.body_mut().read_to_string().map_err(failed)?;
        match response.status().as_u16() {
            200 => serde_json::from_str(&text).map_err(|_| foreign()),
            204 => serde_json::from_str("null").map_err(|_| foreign()),
            401 => Err(CallError::UnknownToken),
            429 => Err(CallError::TooFast),
            status @ 500.. => Err(CallError::Passing(format!("the server answered {status}"))),
            _ => Err(serde_json::from_str(&text).map_or_else(|_| foreign(), CallError::Refused)),
        }
    }
}
