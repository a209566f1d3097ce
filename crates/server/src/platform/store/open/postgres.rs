//! Opening a PostgreSQL database, once it is known to be ours and fit for use.

use tokio::time::timeout;

use crate::platform::store::{
    OpenError, Role, StoreError, TIMEOUT, migrations,
    postgres::{Connection, Pool, PostgresUrl, Settings},
    setup::SetupConnection,
    sql,
};

pub async fn open(url: &PostgresUrl, role: Role) -> Result<Pool, OpenError> {
    let settings = Settings::read(url)?;
    let mut connection = connect(&settings).await?;
    match check_encoding(&mut connection).await {
        // A database that an earlier release accepted must go on opening.
        Err(error @ OpenError::Encoding(_))
            if !connection.tables().await.map_err(explain)?.is_empty() =>
        {
            tracing::warn!(%error, "some names may not be stored in this database");
        }
        checked => checked?,
    }
    migrations::run(&mut connection, role).await?;
    Ok(Pool::new(settings))
}

/// One connection, to a database that is empty or is ours. Any encoding will do, so that data can
/// be copied out of a database that has the wrong one.
pub async fn connect_to_read(url: &PostgresUrl) -> Result<SetupConnection, OpenError> {
    let mut connection = connect(&Settings::read(url)?).await?;
    migrations::check(&mut connection).await.map_err(explain)??;
    Ok(connection)
}

/// One connection, to a database that is empty or is ours, and that can hold any text.
pub async fn connect_to_write(url: &PostgresUrl) -> Result<SetupConnection, OpenError> {
    let mut connection = connect_to_read(url).await?;
    check_encoding(&mut connection).await?;
    Ok(connection)
}

async fn connect(settings: &Settings) -> Result<SetupConnection, OpenError> {
    let connection = timeout(TIMEOUT, Connection::open(settings)).await;
    let connection = connection.unwrap_or(Err(StoreError::Stalled));
    connection.map(SetupConnection::Postgres).map_err(OpenError::Unreachable)
}

async fn check_encoding(connection: &mut SetupConnection) -> Result<(), OpenError> {
    let query = sql("SELECT current_setting('server_encoding') AS encoding");
    let encoding: String = connection.value(query, "encoding").await.map_err(explain)?;
    if encoding == "UTF8" { Ok(()) } else { Err(OpenError::Encoding(encoding)) }
}

fn explain(error: StoreError) -> OpenError {
    if error.lacks_permission() {
        OpenError::NotOwner(error)
    } else {
        OpenError::Unreachable(error)
    }
}
