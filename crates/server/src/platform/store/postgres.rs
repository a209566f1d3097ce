use std::time::Duration;

use sqlx::{Any, AnyConnection, AnyPool, Connection, any::AnyPoolOptions, pool::PoolConnection};
use tokio::time::timeout;
use url::Url;

use super::{OpenError, PATIENCE, Row, Sql, StoreError, migrations, row};

const CONNECTIONS: u32 = 16;
/// A server that freezes, or loses its network, in mid-commit must not keep its locks from the rest.
const LIMITS: &str = "SET idle_in_transaction_session_timeout = '3s'; SET statement_timeout = '7s'";

/// One connection, to a database that is empty or is ours.
pub async fn connect(url: &Url) -> Result<AnyConnection, OpenError> {
    let first = timeout(PATIENCE, AnyConnection::connect(url.as_str())).await;
    let first = first.unwrap_or(Err(sqlx::Error::PoolTimedOut));
    let mut connection = first.map_err(OpenError::Unreachable)?;
    migrations::check(&mut connection).await.map_err(OpenError::Unreachable)??;
    Ok(connection)
}

pub async fn open(url: &Url) -> Result<AnyPool, OpenError> {
    migrations::run(&mut connect(url).await?).await?;
    let options =
        AnyPoolOptions::new().max_connections(CONNECTIONS).acquire_timeout(Duration::from_secs(4));
    options
        .after_connect(|connection, _| {
            Box::pin(async { sqlx::raw_sql(LIMITS).execute(connection).await.map(drop) })
        })
        .connect_lazy(url.as_str())
        .map_err(OpenError::Unreachable)
}

/// A connection that is closed if its work is dropped half done. The pool would wait for that
/// work's answer without limit, and a database that has vanished never sends one.
struct Lease {
    connection: PoolConnection<Any>,
    is_done: bool,
}

impl Drop for Lease {
    fn drop(&mut self) {
        if !self.is_done {
            self.connection.close_on_drop();
        }
    }
}

pub async fn rows(pool: &AnyPool, query: &Sql) -> Result<Vec<Row>, StoreError> {
    let mut lease = Lease { connection: pool.acquire().await?, is_done: false };
    let rows = query.build().fetch_all(&mut *lease.connection).await?;
    lease.is_done = true;
    Ok(row::from_sqlx(&rows)?)
}

pub async fn write(pool: &AnyPool, change: &[Sql]) -> Result<bool, StoreError> {
    let mut lease = Lease { connection: pool.acquire().await?, is_done: false };
    let stored = commit(change, &mut lease.connection).await?;
    lease.is_done = true;
    Ok(stored)
}

async fn commit(change: &[Sql], connection: &mut AnyConnection) -> sqlx::Result<bool> {
    if change.len() == 1 {
        return run(change, connection).await;
    }
    let mut transaction = connection.begin().await?;
    let stored = run(change, &mut transaction).await?;
    if stored {
        transaction.commit().await?
    } else {
        transaction.rollback().await?
    }
    Ok(stored)
}

/// Runs statements until one conflicts. After `false` or an error, the caller must roll back.
async fn run(change: &[Sql], connection: &mut AnyConnection) -> sqlx::Result<bool> {
    const DEADLOCK: &str = "40P01";
    for statement in change {
        match statement.build().execute(&mut *connection).await {
            Ok(done) if statement.required && done.rows_affected() == 0 => return Ok(false),
            Ok(_) => {}
            Err(sqlx::Error::Database(error))
                if error.is_unique_violation()
                    || error.is_foreign_key_violation()
                    || error.code().as_deref() == Some(DEADLOCK) =>
            {
                return Ok(false);
            }
            Err(error) => return Err(error),
        }
    }
    Ok(true)
}
