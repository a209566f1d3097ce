//! SQLite's readers: a few threads, each with a connection of its own.

use std::{path::Path, sync::Arc, thread};

use parking_lot::Mutex;
use rusqlite::Connection;
use tokio::sync::{mpsc, oneshot};

use super::connection::{catch_panic, dialect, open_to_read, rows};
use crate::platform::store::{Row, Sql, StoreError};

const THREADS: usize = 4;
const QUEUE: usize = 4096;

/// `None` closes one connection.
pub struct Readers(mpsc::Sender<Option<(Sql, Reply)>>);

type Reply = oneshot::Sender<Result<Vec<Row>, StoreError>>;

impl Readers {
    pub fn start(path: &Path) -> rusqlite::Result<Self> {
        let (queries, queue) = mpsc::channel(QUEUE);
        let (readers, queue) = (Self(queries), Arc::new(Mutex::new(queue)));
        for _ in 0..THREADS {
            let (queue, connection) = (queue.clone(), open_to_read(path)?);
            thread::spawn(move || {
                loop {
                    let Some(Some((query, reply))) = queue.lock().blocking_recv() else { break };
                    reply.send(catch_panic(|| read(&connection, &query))).ok();
                }
                // Before the queue, whose end tells that every connection is closed.
                drop(connection);
            });
        }
        Ok(readers)
    }

    pub async fn rows(&self, query: Sql) -> Result<Vec<Row>, StoreError> {
        let (reply, answer) = oneshot::channel();
        self.0.send(Some((query, reply))).await.map_err(|_| StoreError::Stalled)?;
        answer.await.map_err(|_| StoreError::Stalled)?
    }

    pub async fn close(&self) {
        for _ in 0..THREADS {
            self.0.send(None).await.ok();
        }
        self.0.closed().await;
    }
}

fn read(connection: &Connection, query: &Sql) -> rusqlite::Result<Vec<Row>> {
    let mut statement = connection.prepare_cached(&dialect(query))?;
    rows(&mut statement, &query.values)?.collect()
}
