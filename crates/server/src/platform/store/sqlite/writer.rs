//! SQLite's one writer. It commits all the changes that are waiting together, with one sync.

use std::{
    path::Path,
    slice,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use rusqlite::{Connection, ffi, params_from_iter};
use tokio::sync::{mpsc, oneshot};

use super::{
    connection::{catch_panic, dialect, open_to_write},
    watch::FileWatch,
};
use crate::platform::store::{Sql, StoreError};

const QUEUE: usize = 4096;
const BATCH: usize = 512;
/// A commit costs far more than a change. So once changes arrive together, the next commit waits
/// for more: this long for each change in the last one, up to a limit. A lone change never waits.
const GATHERING_A_CHANGE: Duration = Duration::from_millis(1);
const LONGEST_GATHERING: Duration = Duration::from_millis(5);
/// Frequent small checkpoints keep any one commit from stalling behind a large one.
const SETTINGS: &str = "PRAGMA wal_autocheckpoint = 400;
    PRAGMA cache_size = -16000; PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 16000000";

/// `None` closes the file.
pub struct Writer(mpsc::Sender<Option<Request>>);

struct Request {
    change: Vec<Sql>,
    reply: oneshot::Sender<Result<bool, StoreError>>,
}

impl Writer {
    pub fn start(path: &Path, watch: Arc<FileWatch>) -> rusqlite::Result<Self> {
        let connection = open_to_write(path)?;
        connection.execute_batch(SETTINGS)?;

        let (requests, mut queue) = mpsc::channel(QUEUE);
        thread::spawn(move || serve(connection, &watch, &mut queue));
        Ok(Self(requests))
    }

    pub async fn write(&self, change: Vec<Sql>) -> Result<bool, StoreError> {
        let (reply, answer) = oneshot::channel();
        self.0.send(Some(Request { change, reply })).await.map_err(|_| StoreError::Stalled)?;
        answer.await.map_err(|_| StoreError::Stalled)?
    }

    /// Commits what is waiting, then closes the file.
    pub async fn close(&self) {
        self.0.send(None).await.ok();
        self.0.closed().await;
    }
}

fn serve(connection: Connection, watch: &FileWatch, queue: &mut mpsc::Receiver<Option<Request>>) {
    let (mut received, mut is_open) = (Vec::new(), true);
    while is_open && queue.blocking_recv_many(&mut received, BATCH) > 0 {
        is_open = received.iter().all(Option::is_some);
        let batch: Vec<_> = received.drain(..).flatten().collect();
        let (started, changes) = (Instant::now(), batch.len() as u32);
        let (together, was_alone) = (commit(&connection, watch, &batch), changes == 1);
        for (index, request) in batch.into_iter().enumerate() {
            let outcome = match &together {
                Ok(stored) => Ok(stored[index]),
                Err(error) if was_alone => Err(error.clone()),
                // One change that fails must not fail the rest.
                Err(_) => commit(&connection, watch, slice::from_ref(&request)).map(|one| one[0]),
            };
            request.reply.send(outcome).ok();
        }
        if changes > 1 && queue.len() < BATCH {
            let gathering = LONGEST_GATHERING.min(GATHERING_A_CHANGE * changes);
            thread::sleep(gathering.saturating_sub(started.elapsed()));
        }
    }
}

fn commit(
    connection: &Connection,
    watch: &FileWatch,
    batch: &[Request],
) -> Result<Vec<bool>, StoreError> {
    watch.check()?;
    in_transaction(connection, || {
        batch.iter().map(|request| run_whole(connection, &request.change)).collect()
    })
}

/// Commits the work, or rolls it back if it fails or panics.
fn in_transaction<T>(
    connection: &Connection,
    work: impl FnOnce() -> rusqlite::Result<T>,
) -> Result<T, StoreError> {
    let attempt = catch_panic(|| {
        execute(connection, "BEGIN IMMEDIATE")?;
        let done = work()?;
        execute(connection, "COMMIT").map(|_| done)
    });
    // The rollback fails, harmlessly, where SQLite has already rolled back by itself.
    attempt.inspect_err(|_| drop(execute(connection, "ROLLBACK")))
}

fn execute(connection: &Connection, text: &str) -> rusqlite::Result<usize> {
    connection.prepare_cached(text)?.execute([])
}

/// Runs one change inside the batch's transaction, leaving no part of it if it conflicts.
fn run_whole(connection: &Connection, change: &[Sql]) -> rusqlite::Result<bool> {
    if let [statement] = change {
        return run(connection, statement);
    }
    execute(connection, "SAVEPOINT change")?;
    let stored = change.iter().try_fold(true, |stored, statement| {
        if stored { run(connection, statement) } else { Ok(false) }
    })?;
    if !stored {
        execute(connection, "ROLLBACK TO change")?;
    }
    execute(connection, "RELEASE change").map(|_| stored)
}

fn run(connection: &Connection, statement: &Sql) -> rusqlite::Result<bool> {
    const CONFLICTS: [i32; 3] = [
        ffi::SQLITE_CONSTRAINT_UNIQUE,
        ffi::SQLITE_CONSTRAINT_PRIMARYKEY,
        ffi::SQLITE_CONSTRAINT_FOREIGNKEY,
    ];
    let mut prepared = connection.prepare_cached(&dialect(statement))?;
    let values = params_from_iter(&statement.values);
    let matched = if prepared.readonly() {
        prepared.exists(values)
    } else {
        prepared.execute(values).map(|rows| rows > 0)
    };
    match matched {
        Ok(matched) => Ok(matched || !statement.required),
        Err(rusqlite::Error::SqliteFailure(error, _))
            if CONFLICTS.contains(&error.extended_code) =>
        {
            Ok(false)
        }
        Err(error) => Err(error),
    }
}

#[test]
fn a_panic_rolls_back_and_leaves_the_connection_usable() {
    let connection = Connection::open_in_memory().unwrap();
    let create = || execute(&connection, "CREATE TABLE notes (text)");
    let panicked = in_transaction(&connection, || create().map(|_| panic!("on purpose")));
    assert!(matches!(panicked, Err::<(), _>(StoreError::Panicked)));
    in_transaction(&connection, create).unwrap();
}
