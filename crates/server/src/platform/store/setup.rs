//! One connection to either database, for checks, migrations and copies.
//!
//! On SQLite its calls block, so it is never used while requests are served.

use super::{Row, Sql, StoreError, postgres, row::FromValue, sqlite};

/// Lifts the timeouts that the operator may have set for the user or the database.
const NO_TIMEOUTS: &str = "SELECT set_config(name, '0', true) FROM pg_settings WHERE name IN
    ('statement_timeout', 'lock_timeout', 'transaction_timeout', 'idle_in_transaction_session_timeout')";

/// Dropping it rolls back an unfinished transaction.
pub enum SetupConnection {
    Sqlite(rusqlite::Connection),
    Postgres(postgres::Connection),
}

impl SetupConnection {
    pub fn is_postgres(&self) -> bool {
        matches!(self, Self::Postgres(_))
    }

    /// Runs statements that have no values.
    pub async fn run_script(&mut self, script: &str) -> Result<(), StoreError> {
        match self {
            Self::Sqlite(connection) => Ok(connection.execute_batch(script)?),
            Self::Postgres(connection) => connection.run_script(script).await,
        }
    }

    /// Runs any one statement.
    pub async fn rows(&mut self, query: Sql) -> Result<Vec<Row>, StoreError> {
        match self {
            Self::Sqlite(connection) => {
                let mut statement = connection.prepare(&sqlite::dialect(&query))?;
                Ok(sqlite::rows(&mut statement, &query.values)?.collect::<Result<_, _>>()?)
            }
            Self::Postgres(connection) => connection.rows(&query).await,
        }
    }

    /// One column of the first row.
    pub async fn value<T: FromValue>(
        &mut self,
        query: Sql,
        column: &'static str,
    ) -> Result<T, StoreError> {
        self.rows(query).await?.first().ok_or(StoreError::Unreadable(column))?.get(column)
    }

    /// Begins a transaction that sees the data of one moment, and never times out.
    pub async fn begin_reading(&mut self) -> Result<(), StoreError> {
        self.begin("BEGIN", "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await
    }

    /// Begins a transaction that sees what others commit while it waits, and never times out.
    pub async fn begin_writing(&mut self) -> Result<(), StoreError> {
        self.begin("BEGIN IMMEDIATE", "BEGIN ISOLATION LEVEL READ COMMITTED").await
    }

    async fn begin(&mut self, on_sqlite: &str, on_postgres: &str) -> Result<(), StoreError> {
        if self.is_postgres() {
            self.run_script(&format!("{on_postgres}; {NO_TIMEOUTS}")).await
        } else {
            self.run_script(on_sqlite).await
        }
    }

    /// In the order in which they were made.
    pub async fn tables(&mut self) -> Result<Vec<String>, StoreError> {
        let query = if self.is_postgres() {
            "SELECT c.relname AS name FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
            WHERE c.relkind = 'r' AND n.nspname = current_schema() ORDER BY c.oid"
        } else {
            "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid"
        };
        self.rows(super::sql(query)).await?.iter().map(|row| row.get("name")).collect()
    }
}
