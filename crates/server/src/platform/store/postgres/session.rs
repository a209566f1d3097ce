//! A connection that serves requests, under timeouts.
//!
//! A direct connection sets its timeouts once and keeps its prepared statements. A pooler may run
//! each transaction in another session, which other clients share. So behind one, each transaction
//! sets its own timeouts, and no statement is kept.

use std::{borrow::Cow, collections::HashMap};

use futures_util::future::join3;
use tokio_postgres::{Statement, error::SqlState};

use super::{Connection, settings::Settings, values};
use crate::platform::store::{Row, Sql, StoreError, sql};

/// A server that freezes, or loses its network, in mid-commit must not keep its locks from the rest.
const SET_TIMEOUTS: &str =
    "SET idle_in_transaction_session_timeout = '3s'; SET statement_timeout = '7s'";
const BEGIN_WITH_TIMEOUTS: &str = "BEGIN;
    SET LOCAL idle_in_transaction_session_timeout = '3s'; SET LOCAL statement_timeout = '7s'";
const MAX_PREPARED: usize = 256;
const CONFLICTS: [SqlState; 2] = [SqlState::UNIQUE_VIOLATION, SqlState::FOREIGN_KEY_VIOLATION];

pub struct Session {
    pub connection: Connection,
    is_direct: bool,
    prepared: HashMap<Cow<'static, str>, Statement>,
}

impl Session {
    pub async fn open(settings: &Settings) -> Result<Self, StoreError> {
        let connection = Connection::open(settings).await?;
        let closer = connection.close_on_drop();
        let is_direct = settings.may_keep_statements && is_direct(&connection).await?;
        if is_direct {
            connection.run_script(SET_TIMEOUTS).await?;
        }
        closer.disarm();
        Ok(Self { connection, is_direct, prepared: HashMap::new() })
    }

    pub async fn rows(&mut self, query: &Sql) -> Result<Vec<Row>, StoreError> {
        if !self.is_direct {
            return self.with_timeouts(self.connection.rows(query)).await;
        }
        let prepared = self.prepare(query).await?;
        let parameters: Vec<_> = query.values.iter().map(values::parameter).collect();
        values::rows(&self.connection.client.query(&prepared, &parameters).await?)
    }

    /// Commits all the statements, or after a conflict none. A deadlock is no conflict: it says
    /// nothing about the data, so the change is tried again.
    pub async fn write(&mut self, change: &[Sql]) -> Result<bool, StoreError> {
        loop {
            match self.try_write(change).await {
                Err(error) if error.has_code(&SqlState::T_R_DEADLOCK_DETECTED) => {
                    self.connection.run_script("ROLLBACK").await?
                }
                outcome => return outcome,
            }
        }
    }

    async fn try_write(&mut self, change: &[Sql]) -> Result<bool, StoreError> {
        if let [statement] = change {
            let count = if self.is_direct {
                self.execute(statement).await
            } else {
                self.with_timeouts(self.connection.execute(statement)).await
            };
            return is_accepted(statement, count);
        }
        let begin = if self.is_direct { "BEGIN" } else { BEGIN_WITH_TIMEOUTS };
        self.connection.run_script(begin).await?;
        for statement in change {
            if !is_accepted(statement, self.execute(statement).await)? {
                return self.connection.run_script("ROLLBACK").await.map(|()| false);
            }
        }
        self.connection.run_script("COMMIT").await.map(|()| true)
    }

    async fn execute(&mut self, statement: &Sql) -> Result<u64, StoreError> {
        if !self.is_direct {
            return self.connection.execute(statement).await;
        }
        let prepared = self.prepare(statement).await?;
        let parameters = statement.values.iter().map(values::parameter);
        Ok(self.connection.client.execute_raw(&prepared, parameters).await?)
    }

    /// Runs one statement in a transaction of its own. The driver sends each request when it is
    /// first polled, so the three go out in order, in one round trip.
    async fn with_timeouts<T>(
        &self,
        statement: impl Future<Output = Result<T, StoreError>>,
    ) -> Result<T, StoreError> {
        let [begin, commit] =
            [BEGIN_WITH_TIMEOUTS, "COMMIT"].map(|script| self.connection.run_script(script));
        let (begun, answer, committed) = join3(begin, statement, commit).await;
        begun.and(committed).and(answer)
    }

    async fn prepare(&mut self, statement: &Sql) -> Result<Statement, StoreError> {
        let types = || statement.values.iter().map(values::type_of);
        if let Some(prepared) = self.prepared.get(&statement.text)
            && types().eq(prepared.params().iter().cloned())
        {
            return Ok(prepared.clone());
        }
        // A list of values gives a new text for each length.
        if self.prepared.len() >= MAX_PREPARED {
            self.prepared.clear();
        }
        let types: Vec<_> = types().collect();
        let prepared = self.connection.client.prepare_typed(&statement.text, &types).await?;
        self.prepared.insert(statement.text.clone(), prepared.clone());
        Ok(prepared)
    }
}

/// Whether PostgreSQL itself received our start-up message, which always has an application name.
/// A pooler starts its own sessions, and passes the name on with `SET`.
async fn is_direct(connection: &Connection) -> Result<bool, StoreError> {
    let query =
        sql("SELECT 1 FROM pg_settings WHERE name = 'application_name' AND source = 'client'");
    Ok(connection.execute(&query).await? > 0)
}

/// `false` for a conflict.
fn is_accepted(statement: &Sql, count: Result<u64, StoreError>) -> Result<bool, StoreError> {
    match count {
        Ok(count) => Ok(count > 0 || !statement.required),
        Err(error) if CONFLICTS.iter().any(|code| error.has_code(code)) => Ok(false),
        Err(error) => Err(error),
    }
}
