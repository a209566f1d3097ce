//! A server's connections to PostgreSQL. One whose work fails or is given up is closed.

use std::time::Duration;

use deadpool::managed::{self, Metrics, Object, PoolError, RecycleError, RecycleResult};
use tokio::time::timeout;

use super::{session::Session, settings::Settings};
use crate::platform::store::{Row, Sql, StoreError};

const CONNECTIONS: usize = 16;
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(4);
/// Replacing connections frees what their sessions have gathered, and follows changes of address.
const MAX_AGE: Duration = Duration::from_secs(30 * 60);

pub struct Pool(managed::Pool<Sessions>);

impl Pool {
    pub fn new(settings: Settings) -> Self {
        let pool = managed::Pool::builder(Sessions(settings)).max_size(CONNECTIONS).build();
        Self(pool.expect("a pool without timeouts of its own needs no runtime"))
    }

    pub async fn rows(&self, query: &Sql) -> Result<Vec<Row>, StoreError> {
        let mut session = self.acquire().await?;
        let closer = session.connection.close_on_drop();
        let rows = session.rows(query).await?;
        closer.disarm();
        Ok(rows)
    }

    pub async fn write(&self, change: &[Sql]) -> Result<bool, StoreError> {
        let mut session = self.acquire().await?;
        let closer = session.connection.close_on_drop();
        let is_stored = session.write(change).await?;
        closer.disarm();
        Ok(is_stored)
    }

    /// Has the server check a statement without running it.
    #[cfg(test)]
    pub async fn prepare(&self, text: &str) -> Result<(), StoreError> {
        self.acquire().await?.connection.client.prepare(text).await?;
        Ok(())
    }

    pub fn close(&self) {
        self.0.close();
    }

    async fn acquire(&self) -> Result<Object<Sessions>, StoreError> {
        match timeout(ACQUIRE_TIMEOUT, self.0.get()).await {
            Ok(Ok(session)) => Ok(session),
            Ok(Err(PoolError::Backend(error))) => Err(error),
            _ => Err(StoreError::Stalled),
        }
    }
}

struct Sessions(Settings);

impl managed::Manager for Sessions {
    type Type = Session;
    type Error = StoreError;

    async fn create(&self) -> Result<Session, StoreError> {
        // Boxed, or the large state of a handshake would be part of every request's future.
        Box::pin(Session::open(&self.0)).await
    }

    async fn recycle(&self, session: &mut Session, metrics: &Metrics) -> RecycleResult<StoreError> {
        if session.connection.is_closed() || metrics.age() > MAX_AGE {
            return Err(RecycleError::message("closed or old"));
        }
        Ok(())
    }
}
