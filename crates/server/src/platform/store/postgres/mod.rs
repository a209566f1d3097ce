//! PostgreSQL, reached directly or through a pooler such as PgBouncer.

mod connection;
mod password_file;
mod pool;
mod session;
mod settings;
mod tls;
mod url;
mod values;

use std::error::Error;

use tokio::time::timeout;
use tokio_postgres::error::SqlState;

use self::settings::Settings;
pub use self::{connection::Connection, pool::Pool, url::PostgresUrl};
use super::{OpenError, StoreError, TIMEOUT, migrations, setup::SetupConnection, sql};

pub async fn open(url: &PostgresUrl) -> Result<Pool, OpenError> {
    let settings = Settings::read(url)?;
    let mut connection = connect(&settings).await?;
    check_encoding(&mut connection).await?;
    migrations::run(&mut connection).await?;
    Ok(Pool::new(settings))
}

/// One connection, to a database that is empty or is ours. Any encoding will do, so that data can
/// be copied out of a database that the server refuses.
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
    if lacks_permission(&error) {
        OpenError::NotOwner(error)
    } else {
        OpenError::Unreachable(error)
    }
}

/// A user who may not use any schema is told that there is none.
pub fn lacks_permission(error: &StoreError) -> bool {
    [SqlState::INSUFFICIENT_PRIVILEGE, SqlState::INVALID_SCHEMA_NAME]
        .iter()
        .any(|code| has_code(error, code))
}

pub fn has_code(error: &StoreError, code: &SqlState) -> bool {
    matches!(error, StoreError::Postgres(error) if error.code() == Some(code))
}

/// The error and its cause. The server's details are left out, as they may quote a stored row.
pub fn describe(error: &tokio_postgres::Error) -> String {
    match (error.as_db_error(), error.source()) {
        (Some(refusal), _) => refusal.message().into(),
        (None, Some(cause)) => format!("{error}: {cause}"),
        (None, None) => error.to_string(),
    }
}
