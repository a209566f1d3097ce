//! The database, SQLite or PostgreSQL, behind one small interface.

mod copy;
mod errors;
mod history;
mod ids;
#[cfg(test)]
mod introspection;
mod location;
mod migrations;
mod open;
mod postgres;
mod row;
mod setup;
mod sql;
mod sqlite;
#[cfg(test)]
mod tests;

use std::time::Duration;

use tokio::time::timeout;

pub use self::{
    copy::copy,
    errors::{OpenError, StoreError},
    location::{Location, data_directory},
    row::Row,
    sql::Sql,
};

#[cfg(test)]
pub use self::sql::ListedSql;
pub(crate) use self::sql::listed_sql as sql;
use self::sql::sql;

/// How long a caller waits for the database before being told to try again.
const TIMEOUT: Duration = Duration::from_secs(8);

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
    Postgres(postgres::Pool),
}

impl Store {
    pub async fn open(location: &Location, role: Role) -> Result<Self, OpenError> {
        match location {
            Location::Sqlite(path) => open::sqlite::open(path, role).await.map(Self::Sqlite),
            Location::Postgres(url) => open::postgres::open(url, role).await.map(Self::Postgres),
        }
    }

    /// Whether other servers may be using the same database.
    pub fn is_shared(&self) -> bool {
        matches!(self, Self::Postgres(_))
    }

    // PostgreSQL's futures are boxed, or their size would be copied with every request on SQLite too.
    pub async fn rows(&self, query: Sql) -> Result<Vec<Row>, StoreError> {
        let rows = async {
            match self {
                Self::Sqlite(sqlite) => sqlite.readers.rows(query).await,
                Self::Postgres(pool) => Box::pin(pool.rows(&query)).await,
            }
        };
        timeout(TIMEOUT, rows).await.map_err(|_| StoreError::Stalled)?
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
                Self::Postgres(pool) => Box::pin(pool.write(&change)).await,
            }
        };
        let is_stored = timeout(TIMEOUT, commit).await.map_err(|_| StoreError::Stalled)??;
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

    /// Fails if the database cannot be read, or if its file is gone.
    pub async fn check_health(&self) -> Result<(), StoreError> {
        if let Self::Sqlite(sqlite) = self {
            sqlite.watch.check()?;
        }
        self.rows(history::newest_version()).await.map(drop)
    }

    pub async fn close(&self) {
        match self {
            Self::Sqlite(sqlite) => {
                // The last to close folds the log into the file, which only the writer can do.
                sqlite.readers.close().await;
                sqlite.writer.close().await;
            }
            Self::Postgres(pool) => pool.close(),
        }
    }
}
