//! One connection to PostgreSQL. It leaves no state in the session, so it suits any pooler.

use tokio_postgres::Client;
use tokio_util::sync::{CancellationToken, DropGuard};

use super::{settings::Settings, values};
use crate::platform::store::{Row, Sql, StoreError};

pub struct Connection {
    pub(super) client: Client,
    closed: CancellationToken,
}

impl Connection {
    pub async fn open(settings: &Settings) -> Result<Self, StoreError> {
        let (client, socket) = settings.config.connect(settings.tls.clone()).await?;
        let closed = CancellationToken::new();
        // The socket's errors reach the client's calls too.
        tokio::spawn(closed.clone().run_until_cancelled_owned(socket));
        Ok(Self { client, closed })
    }

    /// Closes the connection when dropped, unless disarmed. Work that is given up half done must
    /// not keep its locks, nor wait for an answer that a vanished database never sends.
    pub(super) fn close_on_drop(&self) -> DropGuard {
        self.closed.clone().drop_guard()
    }

    pub(super) fn is_closed(&self) -> bool {
        self.closed.is_cancelled() || self.client.is_closed()
    }

    /// Runs statements that have no values.
    pub async fn run_script(&self, script: &str) -> Result<(), StoreError> {
        Ok(self.client.batch_execute(script).await?)
    }

    pub async fn rows(&self, query: &Sql) -> Result<Vec<Row>, StoreError> {
        values::rows(&self.client.query_typed(&query.text, &values::typed(query)).await?)
    }

    /// Tells how many rows the statement changed or selected.
    pub async fn execute(&self, statement: &Sql) -> Result<u64, StoreError> {
        Ok(self.client.execute_typed(&statement.text, &values::typed(statement)).await?)
    }
}
