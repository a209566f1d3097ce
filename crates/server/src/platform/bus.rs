//! Tells other servers what has changed, through Redis. It only makes them prompt: a notice may be
//! lost, so whoever relies on one must also look in the store from time to time.

use std::{
    fmt,
    str::FromStr,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use futures_util::StreamExt;
use redis::{ConnectionAddr, RedisError, RedisResult, TlsCertificates};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use tokio::{
    sync::mpsc,
    time::{sleep, timeout},
};

use super::Platform;

const CHANNEL: &str = "fourline";
const WAITING: usize = 8192;
const BATCH: usize = 256;
/// A server hears itself at least this often, so three times as long a silence is a dead link.
const KEEP_ALIVE: Duration = Duration::from_secs(1);
const TIMEOUT: Duration = Duration::from_secs(3);

/// A Redis or Valkey server.
#[derive(Clone)]
pub struct BusUrl(redis::Client);

impl FromStr for BusUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let client = match redis::Client::open(text) {
            Ok(plain)
                if matches!(plain.get_connection_info().addr(), ConnectionAddr::TcpTls { .. }) =>
            {
                let root_cert = Some(fourline_bots::tls::roots_as_pem().into());
                redis::Client::build_with_tls(text, TlsCertificates { client_tls: None, root_cert })
            }
            client => client,
        };
        client.map(Self).map_err(|_| "write redis://[:PASSWORD@]HOST[:PORT]")
    }
}

/// Leaves out the password.
impl fmt::Debug for BusUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0.get_connection_info().addr())
    }
}

#[derive(Default)]
pub struct Bus {
    outbox: Option<mpsc::Sender<Value>>,
    is_up: AtomicBool,
}

/// The other end of a [`Bus`], which [`BusConnection::run`] carries to Redis.
pub struct BusConnection {
    url: BusUrl,
    outbox: mpsc::Receiver<Value>,
}

impl Bus {
    pub fn new(url: Option<BusUrl>) -> (Self, Option<BusConnection>) {
        let Some(url) = url else { return (Self::default(), None) };
        let (sender, outbox) = mpsc::channel(WAITING);
        (Self { outbox: Some(sender), is_up: false.into() }, Some(BusConnection { url, outbox }))
    }

    pub fn is_up(&self) -> bool {
        self.is_up.load(Ordering::Relaxed)
    }

    pub fn publish<Notice: Serialize>(&self, notice: impl FnOnce() -> Notice) {
        if let Some(outbox) = self.outbox.as_ref().filter(|_| self.is_up()) {
            outbox.try_send(serde_json::to_value(notice()).expect("plain data")).ok();
        }
    }
}

impl BusConnection {
    /// Carries notices until shutdown, and passes those of other servers to `hear`.
    pub async fn run<Notice, F>(mut self, platform: &Platform, hear: impl Fn(Vec<Notice>) -> F)
    where
        Notice: DeserializeOwned,
        F: Future<Output = ()>,
    {
        let mut has_warned = false;
        while let Some(Err(error)) =
            platform.stopping.run_until_cancelled(self.relay(platform, &hear)).await
        {
            if platform.bus.is_up.swap(false, Ordering::Relaxed) || !has_warned {
                tracing::warn!(bus = ?self.url, %error, "the bus is away; polling the database instead");
                has_warned = true;
            }
            platform.stopping.run_until_cancelled(sleep(KEEP_ALIVE / 4)).await;
        }
    }

    /// Returns only when the link fails.
    async fn relay<Notice, F>(
        &mut self,
        platform: &Platform,
        hear: &impl Fn(Vec<Notice>) -> F,
    ) -> RedisResult<()>
    where
        Notice: DeserializeOwned,
        F: Future<Output = ()>,
    {
        let connect = async {
            let mut listener = self.url.0.get_async_pubsub().await?;
            listener.subscribe(CHANNEL).await?;
            Ok::<_, RedisError>((listener, self.url.0.get_multiplexed_async_connection().await?))
        };
        let (listener, mut speaker) = timeout(TIMEOUT, connect).await.map_err(|_| silence())??;
        platform.bus.is_up.store(true, Ordering::Relaxed);
        tracing::info!(bus = ?self.url, "the bus is connected");

        let speak = async {
            loop {
                let mut notices = Vec::new();
                timeout(KEEP_ALIVE, self.outbox.recv_many(&mut notices, BATCH)).await.ok();
                let text =
                    serde_json::to_string(&(&platform.clock.server, notices)).expect("plain data");
                redis::cmd("PUBLISH").arg(CHANNEL).arg(text).exec_async(&mut speaker).await?;
            }
        };
        let listen = async {
            let mut messages = listener.into_on_message();
            while let Ok(Some(message)) = timeout(TIMEOUT, messages.next()).await {
                match serde_json::from_slice::<(&str, Vec<Value>)>(message.get_payload_bytes()) {
                    Ok((sender, notices)) if sender != platform.clock.server =>
                    // A kind of notice that only a later release knows is skipped.
                    {
                        hear(notices.into_iter().flat_map(serde_json::from_value).collect()).await
                    }
                    _ => {}
                }
            }
            Err(silence())
        };
        tokio::select! {
            failure = speak => failure,
            failure = listen => failure,
        }
    }
}

fn silence() -> RedisError {
    std::io::Error::from(std::io::ErrorKind::TimedOut).into()
}
