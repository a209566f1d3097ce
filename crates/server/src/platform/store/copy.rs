//! Copies a whole database as it was at one moment, while servers go on using it. The source is
//! only read, so a newer release can back up an older one's data before it upgrades it.

use std::{io, path::Path};

use futures_util::TryStreamExt;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use super::{Location, OpenError, migrations, postgres, row, sql, sql::Value, sqlite};

const ROWS_A_STATEMENT: usize = 500;

#[derive(Debug, thiserror::Error)]
pub enum CopyError {
    #[error("cannot use the database {0}: {1}")]
    Open(Location, OpenError),
    #[error("{0} holds no Fourline data")]
    Empty(Location),
    #[error(
        "{0} is already there. Nothing is ever written over: name a new file or an empty database"
    )]
    Occupied(Location),
    #[error("the copy failed, and left nothing behind")]
    Database(#[from] sqlx::Error),
    #[error("the copy could not be written")]
    Io(#[from] io::Error),
}

/// Tells how many games were copied.
pub async fn copy(from: &Location, to: &Location) -> Result<i64, CopyError> {
    sqlx::any::install_default_drivers();
    let source = match from {
        Location::Sqlite(path) => sqlite::connect_to_read(path).await,
        Location::Postgres(url) => postgres::connect(url).await,
    };
    let mut source = source.map_err(|error| CopyError::Open(from.clone(), error))?;
    if migrations::tables(&mut source).await?.is_empty() {
        return Err(CopyError::Empty(from.clone()));
    }
    match to {
        Location::Sqlite(path) if path.exists() => Err(CopyError::Occupied(to.clone())),
        Location::Sqlite(path) => {
            sqlite::check_vacant(path).map_err(|error| CopyError::Open(to.clone(), error))?;
            // It is removed if anything fails.
            let draft =
                tempfile::NamedTempFile::with_prefix_in(".fourline-", path.with_file_name("."))?;
            let games = write_file(source, draft.path(), to).await?;
            draft.as_file().sync_all()?;
            draft.persist_noclobber(path).map_err(|error| error.error)?;
            Ok(games)
        }
        Location::Postgres(url) => {
            let target =
                postgres::connect(url).await.map_err(|error| CopyError::Open(to.clone(), error))?;
            transfer(source, target, to).await
        }
    }
}

async fn write_file(
    mut source: AnyConnection,
    draft: &Path,
    to: &Location,
) -> Result<i64, CopyError> {
    let open = |error| CopyError::Open(to.clone(), error);
    let mut target = sqlite::connect_to_empty(draft).await.map_err(open)?;
    if migrations::is_postgres(&source) {
        return transfer(source, target, to).await;
    }
    let path = draft.to_str().ok_or_else(|| io::Error::other("its path is not UTF-8"))?;
    sqlx::query("VACUUM INTO $1").bind(path).execute(&mut source).await?;
    Ok(count_games(&mut target).await?)
}

async fn count_games(connection: &mut AnyConnection) -> sqlx::Result<i64> {
    sqlx::query_scalar("SELECT COUNT(*) FROM games").fetch_one(connection).await
}

/// Row by row, into tables of the source's own version, in one transaction.
async fn transfer(
    mut source: AnyConnection,
    mut target: AnyConnection,
    to: &Location,
) -> Result<i64, CopyError> {
    let is_postgres = migrations::is_postgres(&source);
    let snapshot =
        if is_postgres { "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" } else { "BEGIN" };
    sqlx::raw_sql(snapshot).execute(&mut source).await?;
    if !migrations::tables(&mut target).await?.is_empty() {
        return Err(CopyError::Occupied(to.clone()));
    }
    let version = sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations");
    let version: i64 = version.fetch_one(&mut source).await?;

    let mut transaction = target.begin().await?;
    let migrated = migrations::run_to(&mut transaction, version).await;
    migrated.map_err(|error| CopyError::Open(to.clone(), error))?;
    // Tables come in the order of their making, so what a row refers to is there before it.
    for table in migrations::tables(&mut transaction).await? {
        if table != "_sqlx_migrations" {
            copy_table(&table, &mut source, &mut transaction).await?;
        }
    }
    let games = count_games(&mut transaction).await?;
    transaction.commit().await?;
    target.close().await?;
    Ok(games)
}

async fn copy_table(
    table: &str,
    source: &mut AnyConnection,
    target: &mut AnyConnection,
) -> sqlx::Result<()> {
    // A migration may have put a first row in.
    sql(format!("DELETE FROM {table}")).build().execute(&mut *target).await?;
    let rows = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(source);
    let mut chunks = rows.try_chunks(ROWS_A_STATEMENT);
    while let Some(rows) = chunks.try_next().await.map_err(|error| error.1)? {
        let rows = row::from_sqlx(&rows)?;
        let names: Vec<_> = rows[0].names.iter().map(|name| format!("{name:?}")).collect();
        let mut values = Vec::new();
        let tuples: Vec<_> = rows.into_iter().map(|row| tuple(row.values, &mut values)).collect();
        let insert =
            sql(format!("INSERT INTO {table} ({}) VALUES {}", names.join(","), tuples.join(",")));
        let insert = values.into_iter().fold(insert, super::Sql::bind);
        insert.build().persistent(false).execute(&mut *target).await?;
    }
    Ok(())
}

/// A row as SQL, with its text left to be bound. A null has no type, so it cannot be.
fn tuple(values: Vec<Value>, texts: &mut Vec<Value>) -> String {
    let cells = values.into_iter().map(|value| match value {
        Value::Integer(Some(number)) => number.to_string(),
        Value::Integer(None) | Value::Text(None) => "NULL".into(),
        text => {
            texts.push(text);
            format!("${}", texts.len())
        }
    });
    format!("({})", cells.collect::<Vec<_>>().join(","))
}
