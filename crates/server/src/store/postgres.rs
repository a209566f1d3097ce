use std::time::Duration;

use sqlx::{AnyConnection, AnyPool, Connection, any::AnyPoolOptions};
use tokio::time::timeout;
use url::Url;

use super::{OpenError, PATIENCE, Sql, Store, StoreError, migrations, sql};

const CONNECTIONS: u32 = 16;

pub async fn open(url: &Url) -> Result<Store, OpenError> {
    let first = timeout(PATIENCE, AnyConnection::connect(url.as_str())).await;
    let first = first.unwrap_or(Err(sqlx::Error::PoolTimedOut));
    let mut connection = first.map_err(OpenError::Unreachable)?;
    let tables =
        "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()";
    let tables: Vec<String> = sqlx::query_scalar(tables)
        .fetch_all(&mut connection)
        .await
        .map_err(OpenError::Unreachable)?;
    migrations::check(&mut connection, &tables).await.map_err(OpenError::Unreachable)??;
    migrations::run(&mut connection).await?;

    let options =
        AnyPoolOptions::new().max_connections(CONNECTIONS).acquire_timeout(Duration::from_secs(4));
    let pool = options.connect_lazy(url.as_str()).map_err(OpenError::Unreachable)?;
    Ok(Store { pool, writer: None, _lock: None })
}

pub async fn write(pool: &AnyPool, change: &[Sql]) -> Result<bool, StoreError> {
    if change.len() == 1 {
        return Ok(sql::run(change, &mut *pool.acquire().await?).await?);
    }
    let mut transaction = pool.begin().await?;
    let stored = sql::run(change, &mut transaction).await?;
    if stored {
        transaction.commit().await?
    } else {
        transaction.rollback().await?
    }
    Ok(stored)
}
