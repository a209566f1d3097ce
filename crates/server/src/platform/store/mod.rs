//! The database, SQLite or PostgreSQL, behind one small interface.

mod copy;
mod ids;
mod location;
mod migrations;
mod postgres;
mod row;
mod sql;
mod sqlite;

use std::{sync::Arc, time::Duration};

use sqlx::AnyPool;
use tokio::time::timeout;

pub use self::{
    copy::copy,
    location::Location,
    row::Row,
    sql::{Sql, sql},
};

#[cfg(test)]
pub use self::sql::ListedSql;
pub(crate) use self::sql::listed_sql as sql;

/// How long a caller waits for the database before being told to try again.
const PATIENCE: Duration = Duration::from_secs(8);

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Database(Arc<sqlx::Error>),
    #[error(transparent)]
    Sqlite(Arc<rusqlite::Error>),
    #[error("the database did not answer in time")]
    Stalled,
    #[error("another change got there first")]
    Conflict,
    #[error("the stored {0} cannot be read")]
    Unreadable(&'static str),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(Arc::new(error))
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sqlite(Arc::new(error))
    }
}

impl StoreError {
    pub fn is_disk_fault(&self) -> bool {
        use rusqlite::ErrorCode::{DiskFull, SystemIoFailure};
        const POSTGRES_DISK_FULL: &str = "53100";
        match self {
            Self::Sqlite(error) => {
                matches!(error.sqlite_error_code(), Some(DiskFull | SystemIoFailure))
            }
            Self::Database(error) => error
                .as_database_error()
                .and_then(|error| error.code())
                .is_some_and(|code| code == POSTGRES_DISK_FULL),
            Self::Stalled | Self::Conflict | Self::Unreadable(_) => false,
        }
    }
}

/// Why a database cannot be used. Each message says what to do.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("it cannot be written ({0}). Fix its permissions, or name another with --database")]
    Unwritable(String),
    #[error("it is damaged ({0}). Restore a backup, or move it aside to start afresh")]
    Damaged(String),
    #[error("there is no such file. Name the server's database with --database")]
    Missing,
    #[error("it holds another program's data. Name an empty database with --database")]
    Foreign,
    #[error(
        "it was written by a newer version of Fourline (format {found}; this one reads up to \
         {known}). Upgrade Fourline, or name another database with --database"
    )]
    Newer { found: i64, known: i64 },
    #[error(
        "another Fourline server is using it. Stop that one, or name another file with \
         --database. Several servers can share PostgreSQL, but not a SQLite file"
    )]
    InUse,
    #[error(
        "{0} is still there, with the old database's newest moves. Move it aside with that file"
    )]
    LogLeft(std::path::PathBuf),
    #[error("it cannot be reached ({0}). Check that PostgreSQL is running and the URL is right")]
    Unreachable(sqlx::Error),
    #[error("its tables could not be brought up to date ({0}). No data was changed")]
    Migration(sqlx::migrate::MigrateError),
}

#[must_use = "after a conflict, nothing was stored"]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Stored,
    /// A [required](Sql::required) statement matched no row, or a constraint refused one.
    Conflict,
}

impl Outcome {
    pub fn is_stored(self) -> bool {
        self == Self::Stored
    }

    /// Makes a conflict an error.
    pub fn or<E>(self, error: E) -> Result<(), E> {
        if self.is_stored() { Ok(()) } else { Err(error) }
    }
}

/// Who opens the store.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Creates the database if need be, and is alone on a SQLite file.
    Server,
    /// Works beside a running server, on a database that exists.
    Operator,
}

pub enum Store {
    Sqlite(sqlite::Sqlite),
    Postgres(AnyPool),
}

impl Store {
    pub async fn open(location: &Location, role: Role) -> Result<Self, OpenError> {
        sqlx::any::install_default_drivers();
        match location {
            Location::Sqlite(path) => sqlite::open(path, role).await.map(Self::Sqlite),
            Location::Postgres(url) => postgres::open(url).await.map(Self::Postgres),
        }
    }

    /// Whether other servers may be using the same database.
    pub fn is_shared(&self) -> bool {
        matches!(self, Self::Postgres(_))
    }

    pub async fn rows(&self, query: Sql) -> Result<Vec<Row>, StoreError> {
        let rows = async {
            match self {
                Self::Sqlite(sqlite) => sqlite.readers.rows(query).await,
                Self::Postgres(pool) => postgres::rows(pool, &query).await,
            }
        };
        timeout(PATIENCE, rows).await.map_err(|_| StoreError::Stalled)?
    }

    pub async fn all<T>(
        &self,
        query: Sql,
        read: impl Fn(&Row) -> Result<T, StoreError>,
    ) -> Result<Vec<T>, StoreError> {
        self.rows(query).await?.iter().map(read).collect()
    }

    pub async fn first<T>(
        &self,
        query: Sql,
        read: impl Fn(&Row) -> Result<T, StoreError>,
    ) -> Result<Option<T>, StoreError> {
        self.rows(query).await?.first().map(read).transpose()
    }

    /// Commits all the statements or none.
    pub async fn write(&self, change: impl Into<Vec<Sql>>) -> Result<Outcome, StoreError> {
        let change = change.into();
        let commit = async {
            match self {
                Self::Sqlite(sqlite) => sqlite.writer.write(change).await,
                Self::Postgres(pool) => postgres::write(pool, &change).await,
            }
        };
        let is_stored = timeout(PATIENCE, commit).await.map_err(|_| StoreError::Stalled)??;
        Ok(if is_stored { Outcome::Stored } else { Outcome::Conflict })
    }

    /// As [`Self::write`], for a change whose caller can only try again after a conflict.
    pub async fn must_write(&self, change: impl Into<Vec<Sql>>) -> Result<(), StoreError> {
        self.write(change).await?.or(StoreError::Conflict)
    }

    /// Epoch milliseconds by the database's clock, where it has one of its own.
    pub async fn time(&self) -> Result<Option<i64>, StoreError> {
        if !self.is_shared() {
            return Ok(None);
        }
        let now = sql("SELECT CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT) AS now");
        self.first(now, |row| row.get("now")).await
    }

    pub async fn close(&self) {
        match self {
            Self::Sqlite(sqlite) => {
                // The last to close folds the log into the file, which only the writer can do.
                sqlite.readers.close().await;
                sqlite.writer.close().await;
            }
            Self::Postgres(pool) => pool.close().await,
        }
    }
}
