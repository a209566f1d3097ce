//! SQLite's one writer. It commits all the changes that are waiting together, with one sync.

use std::slice;

use sqlx::{AnyConnection, Connection, Executor};
use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;

use super::{Sql, StoreError, sql};

const QUEUE: usize = 4096;
const BATCH: usize = 256;

pub struct Writer {
    requests: mpsc::Sender<Request>,
    closing: CancellationToken,
}

struct Request {
    change: Vec<Sql>,
    reply: oneshot::Sender<Result<bool, StoreError>>,
}

impl Writer {
    pub fn start(connection: AnyConnection) -> Self {
        let (requests, queue) = mpsc::channel(QUEUE);
        let closing = CancellationToken::new();
        tokio::spawn(serve(connection, queue, closing.clone()));
        Self { requests, closing }
    }

    pub async fn write(&self, change: Vec<Sql>) -> Result<bool, StoreError> {
        let (reply, answer) = oneshot::channel();
        self.requests.send(Request { change, reply }).await.map_err(|_| StoreError::Stalled)?;
        answer.await.map_err(|_| StoreError::Stalled)?
    }

    /// Commits what is waiting, then closes the file.
    pub async fn close(&self) {
        self.closing.cancel();
        self.requests.closed().await;
    }
}

async fn serve(
    mut connection: AnyConnection,
    mut queue: mpsc::Receiver<Request>,
    closing: CancellationToken,
) {
    let mut batch = Vec::new();
    loop {
        tokio::select! {
            biased;
            received = queue.recv_many(&mut batch, BATCH) => if received == 0 { break },
            () = closing.cancelled() => break,
        }
        let together = commit(&mut connection, &batch).await;
        let was_alone = batch.len() == 1;
        for (index, request) in batch.drain(..).enumerate() {
            let outcome = match &together {
                Ok(stored) => Ok(stored[index]),
                Err(error) if was_alone => Err(error.clone()),
                // One change that fails must not fail the rest.
                Err(_) => {
                    commit(&mut connection, slice::from_ref(&request)).await.map(|one| one[0])
                }
            };
            request.reply.send(outcome).ok();
        }
    }
    if let Err(error) = connection.close().await {
        tracing::warn!(%error, "the database did not close cleanly");
    }
}

async fn commit(
    connection: &mut AnyConnection,
    batch: &[Request],
) -> Result<Vec<bool>, StoreError> {
    let attempt = async {
        connection.execute("BEGIN IMMEDIATE").await?;
        let mut stored = Vec::with_capacity(batch.len());
        for request in batch {
            stored.push(run_whole(&request.change, connection).await?);
        }
        connection.execute("COMMIT").await?;
        Ok(stored)
    };
    let outcome: sqlx::Result<_> = attempt.await;
    if outcome.is_err() {
        // This fails, harmlessly, where SQLite has already rolled back by itself.
        connection.execute("ROLLBACK").await.ok();
    }
    Ok(outcome?)
}

/// Runs one change inside the batch's transaction, leaving no part of it if it conflicts.
async fn run_whole(change: &[Sql], connection: &mut AnyConnection) -> sqlx::Result<bool> {
    if change.len() == 1 {
        return sql::run(change, connection).await;
    }
    connection.execute("SAVEPOINT change").await?;
    let stored = sql::run(change, connection).await?;
    connection
        .execute(if stored { "RELEASE change" } else { "ROLLBACK TO change; RELEASE change" })
        .await?;
    Ok(stored)
}
