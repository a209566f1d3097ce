//! What every connection to SQLite shares: its settings, and how values go in and rows come out.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    path::Path,
    sync::Arc,
};

use rusqlite::{
    Connection, OpenFlags, Statement,
    config::DbConfig,
    params_from_iter,
    types::{ToSqlOutput, ValueRef},
};

use crate::platform::store::{Row, Sql, StoreError, sql::Value};

/// On macOS, only a full sync makes the drive empty its own cache. Elsewhere it changes nothing.
const WRITE_SETTINGS: &str = "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON";

pub fn open_to_read(path: &Path) -> rusqlite::Result<Connection> {
    open(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
}

pub fn open_to_write(path: &Path) -> rusqlite::Result<Connection> {
    let connection = open(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.execute_batch(WRITE_SETTINGS)?;
    Ok(connection)
}

fn open(path: &Path, flags: OpenFlags) -> rusqlite::Result<Connection> {
    let connection = Connection::open_with_flags(path, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.set_prepared_statement_cache_capacity(200);
    // Otherwise SQLite compiles many a statement again for each new set of values.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    Ok(connection)
}

/// The statement's text for SQLite, to which `$2` is a name, numbered by where it first appears.
pub fn dialect(statement: &Sql) -> String {
    statement.text.replace('$', "?")
}

pub fn rows(
    statement: &mut Statement<'_>,
    values: &[Value],
) -> rusqlite::Result<impl Iterator<Item = rusqlite::Result<Row>>> {
    let names: Arc<[String]> = statement.column_names().map(Into::into).collect();
    statement.query_map(params_from_iter(values), move |row| {
        let values = (0..names.len()).map(|index| match row.get_ref(index)? {
            ValueRef::Text(_) => Ok(Value::Text(Some(row.get::<_, String>(index)?.into()))),
            _ => row.get(index).map(Value::Integer),
        });
        Ok(Row { names: names.clone(), values: values.collect::<rusqlite::Result<_>>()? })
    })
}

/// Makes a panic an error for one caller, so that the thread goes on serving the others.
pub fn catch_panic<T>(work: impl FnOnce() -> rusqlite::Result<T>) -> Result<T, StoreError> {
    Ok(catch_unwind(AssertUnwindSafe(work)).map_err(|_| StoreError::Panicked)??)
}

impl rusqlite::ToSql for Value {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        match self {
            Self::Integer(number) => number.to_sql(),
            Self::Text(text) => text.to_sql(),
        }
    }
}
