//! Copies a whole database as it was at one moment, while servers go on using it. The source is
//! only read, so a newer release can back up an older one's data before it upgrades it.

use std::{io, path::Path};

use super::{
    Location, OpenError, Row, Sql, StoreError, history, migrations, open, setup::SetupConnection,
    sql, sql::Value, sqlite,
};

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
    Database(#[from] StoreError),
    #[error("the copy could not be written")]
    Io(#[from] io::Error),
}

/// Tells how many games were copied.
pub async fn copy(from: &Location, to: &Location) -> Result<i64, CopyError> {
    let source = match from {
        Location::Sqlite(path) => open::sqlite::connect_to_read(path).await,
        Location::Postgres(url) => open::postgres::connect_to_read(url).await,
    };
    let mut source = source.map_err(|error| CopyError::Open(from.clone(), error))?;
    if source.tables().await?.is_empty() {
        return Err(CopyError::Empty(from.clone()));
    }
    match to {
        Location::Sqlite(path) if path.exists() => Err(CopyError::Occupied(to.clone())),
        Location::Sqlite(path) => {
            open::sqlite::check_vacant(path).map_err(|error| CopyError::Open(to.clone(), error))?;
            // It is removed if anything fails.
            let draft =
                tempfile::NamedTempFile::with_prefix_in(".fourline-", path.with_file_name("."))?;
            let games = write_file(source, draft.path(), to).await?;
            draft.as_file().sync_all()?;
            draft.persist_noclobber(path).map_err(|error| error.error)?;
            Ok(games)
        }
        Location::Postgres(url) => {
            let target = open::postgres::connect_to_write(url).await;
            let target = target.map_err(|error| CopyError::Open(to.clone(), error))?;
            transfer(source, target, to).await
        }
    }
}

async fn write_file(
    mut source: SetupConnection,
    draft: &Path,
    to: &Location,
) -> Result<i64, CopyError> {
    let open = |error| CopyError::Open(to.clone(), error);
    let mut target = open::sqlite::connect_to_write(draft).map_err(open)?;
    if source.is_postgres() {
        return transfer(source, target, to).await;
    }
    let path = draft.to_str().ok_or_else(|| io::Error::other("its path is not UTF-8"))?;
    source.rows(sql("VACUUM INTO $1").bind(path)).await?;
    Ok(count_games(&mut target).await?)
}

async fn count_games(connection: &mut SetupConnection) -> Result<i64, StoreError> {
    connection.value(sql("SELECT COUNT(*) AS games FROM games"), "games").await
}

/// Row by row, into tables of the source's own version, in one transaction.
async fn transfer(
    mut source: SetupConnection,
    mut target: SetupConnection,
    to: &Location,
) -> Result<i64, CopyError> {
    source.begin_reading().await?;
    history::begin_locked(&mut target).await?;
    if !target.tables().await?.is_empty() {
        return Err(CopyError::Occupied(to.clone()));
    }
    let version = source.value(history::newest_version(), "version").await?;
    let migrated = migrations::apply_up_to(&mut target, version).await;
    migrated.map_err(|error| CopyError::Open(to.clone(), error))?;
    // Tables come in the order of their making, so what a row refers to is there before it.
    for table in target.tables().await? {
        if table != history::TABLE {
            copy_table(&table, &mut source, &mut target).await?;
        }
    }
    let games = count_games(&mut target).await?;
    target.run_script("COMMIT").await?;
    source.run_script("COMMIT").await.ok();
    Ok(games)
}

async fn copy_table(
    table: &str,
    source: &mut SetupConnection,
    target: &mut SetupConnection,
) -> Result<(), StoreError> {
    // A migration may have put a first row in.
    target.run_script(&format!("DELETE FROM {table}")).await?;
    let select = format!("SELECT * FROM {table}");
    match source {
        SetupConnection::Sqlite(source) => {
            let mut statement = source.prepare(&select)?;
            let mut rows = sqlite::rows(&mut statement, &[])?;
            let mut fetch = || rows.by_ref().take(ROWS_A_STATEMENT).collect::<Result<_, _>>();
            while let Some(insert) = insert(table, fetch()?) {
                target.rows(insert).await?;
            }
        }
        SetupConnection::Postgres(source) => {
            source.run_script(&format!("DECLARE copied NO SCROLL CURSOR FOR {select}")).await?;
            let fetch = sql(format!("FETCH {ROWS_A_STATEMENT} FROM copied"));
            while let Some(insert) = insert(table, source.rows(&fetch).await?) {
                target.rows(insert).await?;
            }
            source.run_script("CLOSE copied").await?;
        }
    }
    Ok(())
}

/// One statement for all the rows, if there are any.
fn insert(table: &str, rows: Vec<Row>) -> Option<Sql> {
    let names: Vec<_> = rows.first()?.names.iter().map(|name| format!("{name:?}")).collect();
    let mut values = Vec::new();
    let tuples: Vec<_> = rows.into_iter().map(|row| tuple(row.values, &mut values)).collect();
    let text = format!("INSERT INTO {table} ({}) VALUES {}", names.join(","), tuples.join(","));
    Some(values.into_iter().fold(sql(text), Sql::bind))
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
