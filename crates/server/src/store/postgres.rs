use std::time::Duration;

use sqlx::{AnyConnection, AnyPool, Connection, any::AnyPoolOptions};
use tokio::time::timeout;
use url::Url;

use super::{OpenError, PATIENCE, Sql, Store, StoreError, migrations};

const CONNECTIONS: u32 = 16;

/// One connection, to a database that is empty or is ours.
pub async fn connect(url: &Url) -> Result<AnyConnection, OpenError> {
    let first = timeout(PATIENCE, AnyConnection::connect(url.as_str())).await;
    let first = first.unwrap_or(Err(sqlx::Error::PoolTimedOut));
    let mut connection = first.map_err(OpenError::Unreachable)?;
    migrations::check(&mut connection).await.map_err(OpenError::Unreachable)??;
    Ok(connection)
}

pub async fn open(url: &Url) -> Result<Store, OpenError> {
    migrations::run(&mut connect(url).await?).await?;
    let options =
        AnyPoolOptions::new().max_connections(CONNECTIONS).acquire_timeout(Duration::from_secs(4));
    let pool = options.connect_lazy(url.as_str()).map_err(OpenError::Unreachable)?;
    Ok(Store { pool, writer: None, _lock: None })
}

pub async fn write(pool: &AnyPool, change: &[Sql]) -> Result<bool, StoreError> {
    if change.len() == 1 {
        return Ok(run(change, &mut *pool.acquire().await?).await?);
    }
    let mut transaction = pool.begin().await?;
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
