//! SQLite's readers: a few threads, each with a connection of its own.

use std::{path::Path, sync::Arc, thread};

use parking_lot::Mutex;
use rusqlite::{Connection, OpenFlags, params_from_iter, types::ValueRef};
use tokio::sync::{mpsc, oneshot};

use super::{connect, prepare};
use crate::platform::store::{Row, Sql, StoreError, sql::Value};

const THREADS: usize = 4;
const QUEUE: usize = 4096;

/// `None` closes one connection.
pub struct Readers(mpsc::Sender<Option<(Sql, Reply)>>);

type Reply = oneshot::Sender<rusqlite::Result<Vec<Row>>>;

impl Readers {
    pub fn start(path: &Path) -> rusqlite::Result<Self> {
        let (queries, queue) = mpsc::channel(QUEUE);
        let (readers, queue) = (Self(queries), Arc::new(Mutex::new(queue)));
        for _ in 0..THREADS {
            let (queue, connection) =
                (queue.clone(), connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?);
            thread::spawn(move || {
                loop {
                    let Some(Some((query, reply))) = queue.lock().blocking_recv() else { break };
                    reply.send(read(&connection, &query)).ok();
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
        Ok(answer.await.map_err(|_| StoreError::Stalled)??)
    }

    pub async fn close(&self) {
        for _ in 0..THREADS {
            self.0.send(None).await.ok();
        }
        self.0.closed().await;
    }
}

fn read(connection: &Connection, query: &Sql) -> rusqlite::Result<Vec<Row>> {
    let mut statement = prepare(connection, query)?;
    let names: Arc<[String]> = statement.column_names().map(Into::into).collect();
    let rows = statement.query_map(params_from_iter(&query.values), |row| {
        let values = (0..names.len()).map(|index| match row.get_ref(index)? {
            ValueRef::Text(_) => Ok(Value::Text(Some(row.get::<_, String>(index)?.into()))),
            _ => row.get(index).map(Value::Integer),
        });
        Ok(Row { names: names.clone(), values: values.collect::<rusqlite::Result<_>>()? })
    });
    rows?.collect()
}
