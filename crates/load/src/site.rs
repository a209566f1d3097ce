//! The servers, as one site that is tried until it answers.

use std::{
    net::SocketAddr,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use fourline_api::Session;
use futures_util::StreamExt;
use reqwest::Method;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tokio::{
    net::TcpStream,
    sync::{Mutex, Semaphore},
    time::{Instant, sleep, timeout},
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, client::IntoClientRequest, protocol::WebSocketConfig},
};

use crate::fetch::Connections;

/// A site that gives no answer for this long is stuck.
pub const STUCK_AFTER: Duration = Duration::from_secs(120);
const REQUEST_TIMEOUT: Duration = Duration::from_secs(30);
const REQUESTS_AT_ONCE: usize = 64;

pub struct Site {
    servers: Vec<Connections>,
    http: reqwest::Client,
    permits: Semaphore,
    retries: AtomicUsize,
    is_closed: AtomicBool,
    /// Held by one table at a time, so that its two players are paired with each other.
    pub queue: Mutex<()>,
}

pub struct Socket(pub WebSocketStream<TcpStream>);

/// The part of a game that is checked.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Seen {
    pub moves: String,
    pub result: Option<fourline_api::GameResult>,
}

#[derive(Deserialize)]
struct Incoming {
    game: Option<Seen>,
    error: Option<String>,
}

impl Site {
    pub fn new(servers: &[SocketAddr]) -> Result<Self> {
        let is_local =
            !servers.is_empty() && servers.iter().all(|server| server.ip().is_loopback());
        ensure!(is_local, "load is only ever sent to servers on loopback");
        Ok(Self {
            servers: servers.iter().copied().map(Connections::new).collect(),
            http: reqwest::Client::builder().no_proxy().timeout(REQUEST_TIMEOUT).build()?,
            permits: Semaphore::new(REQUESTS_AT_ONCE),
            retries: 0.into(),
            is_closed: false.into(),
            queue: Mutex::default(),
        })
    }

    pub fn close(&self) {
        self.is_closed.store(true, Relaxed);
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed.load(Relaxed)
    }

    pub fn retries(&self) -> usize {
        self.retries.load(Relaxed)
    }

    pub async fn back_off(&self) {
        self.retries.fetch_add(1, Relaxed);
        sleep(Duration::from_millis(100)).await;
    }

    /// Taken in turn, a table's retries could fall on the same dead server every time.
    pub fn any_server(&self) -> &Connections {
        &self.servers[rand::random_range(..self.servers.len())]
    }

    async fn retry<T, F: Future<Output = Result<T>>>(&self, attempt: impl Fn() -> F) -> Result<T> {
        let give_up = Instant::now() + STUCK_AFTER;
        loop {
            match attempt().await {
                Err(error) if Instant::now() >= give_up => return Err(error),
                // Another server may be up, and a load balancer would try it at once.
                Err(error) if self.servers.len() > 1 && is_unreachable(&error) => {
                    self.retries.fetch_add(1, Relaxed);
                    sleep(Duration::from_millis(5)).await;
                }
                Err(_) => self.back_off().await,
                outcome => return outcome,
            }
        }
    }

    /// A GET if `body` is null, and otherwise a POST. A refusal is an error.
    pub async fn call<T: DeserializeOwned>(
        &self,
        path: &str,
        token: Option<&str>,
        body: Value,
    ) -> Result<T> {
        let _permit = self.permits.acquire().await?;
        self.send(path, token, body).await
    }

    /// A GET that the server may hold open, and that so takes no turn among the other requests.
    pub async fn wait<T: DeserializeOwned>(&self, path: &str, token: &str) -> Result<T> {
        self.send(path, Some(token), Value::Null).await
    }

    async fn send<T: DeserializeOwned>(
        &self,
        path: &str,
        token: Option<&str>,
        body: Value,
    ) -> Result<T> {
        let attempt = || async {
            let method = if body.is_null() { Method::GET } else { Method::POST };
            let mut request =
                self.http.request(method, format!("http://{}{path}", self.any_server().address));
            if let Some(token) = token {
                request = request.bearer_auth(token);
            }
            let response =
                if body.is_null() { request } else { request.json(&body) }.send().await?;
            ensure!(
                !response.status().is_server_error() && response.status() != 204,
                "{}",
                response.status()
            );
            Ok(response.text().await?)
        };
        let text = self.retry(attempt).await?;
        serde_json::from_str(&text).with_context(|| format!("{path} answered {text}"))
    }

    pub async fn guest(&self) -> Result<Session> {
        self.call("/api/guests", None, json!({})).await
    }

    pub async fn socket(&self, game: &str, token: Option<&str>) -> Result<Socket> {
        let attempt = || async {
            let server = self.any_server().address;
            let mut request =
                format!("ws://{server}/api/games/{game}/socket").into_client_request()?;
            if let Some(token) = token {
                request
                    .headers_mut()
                    .insert("cookie", format!("fourline_session={token}").parse()?);
            }
            let stream = TcpStream::connect(server).await?;
            stream.set_nodelay(true)?;
            let config = WebSocketConfig::default().read_buffer_size(2048).write_buffer_size(0);
            Ok(Socket(
                timeout(REQUEST_TIMEOUT, client_async_with_config(request, stream, Some(config)))
                    .await??
                    .0,
            ))
        };
        let _permit = self.permits.acquire().await?;
        self.retry(attempt).await
    }
}

fn is_unreachable(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(reqwest::Error::is_connect)
}

impl Socket {
    /// The next state of the game. Any refusal or break is an error.
    pub async fn next(&mut self) -> Result<Seen> {
        loop {
            if let Message::Text(text) = self.0.next().await.context("the socket closed")?? {
                match serde_json::from_str(&text)? {
                    Incoming { game: Some(game), .. } => return Ok(game),
                    Incoming { error: Some(code), .. } => bail!("refused as {code}"),
                    _ => {}
                }
            }
        }
    }
}
