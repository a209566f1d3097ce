//! Opening a SQLite file. Nothing is written to it until it is known to be sound and ours.
//!
//! `sqlx` checks and migrates it. Queries then go to SQLite directly: through `sqlx`, each statement
//! and each row would be a trip between two threads, which cost more than the work itself.

mod readers;
mod writer;

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    io,
    path::Path,
};

use sqlx::{AnyConnection, Connection};
use url::Url;

use self::{readers::Readers, writer::Writer};
use super::{OpenError, Role, Sql, migrations};

/// Larger files get only the check of their schema, so that start-up does not slow as they grow.
const FULL_CHECK_BYTES: u64 = 32 << 20;

pub struct Sqlite {
    pub readers: Readers,
    pub writer: Writer,
    _lock: Option<File>,
}

pub async fn open(path: &Path, role: Role) -> Result<Sqlite, OpenError> {
    if role != Role::Server && !path.exists() {
        return Err(OpenError::Missing);
    }
    let size = ensure_writable(path, role).map_err(unwritable)?;
    let path = path.canonicalize().map_err(unwritable)?;
    if size > 0 {
        inspect(&path, size <= FULL_CHECK_BYTES)
            .await
            .map_err(explain)??
            .close()
            .await
            .map_err(explain)?;
    }
    let lock = (role == Role::Server).then(|| lock(&path)).transpose()?;

    let mut connection = AnyConnection::connect(&url(&path, "rw")).await.map_err(explain)?;
    sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(&mut connection).await.map_err(explain)?;
    migrations::run(&mut connection).await?;
    let writer = Writer::start(&path).map_err(unwritable)?;
    connection.close().await.map_err(explain)?;

    Ok(Sqlite { readers: Readers::start(&path).map_err(unwritable)?, writer, _lock: lock })
}

fn connect(path: &Path, flags: rusqlite::OpenFlags) -> rusqlite::Result<rusqlite::Connection> {
    let connection = rusqlite::Connection::open_with_flags(
        path,
        flags | rusqlite::OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?;
    connection.set_prepared_statement_cache_capacity(200);
    // Otherwise SQLite compiles many a statement again for each new set of values.
    connection.set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    Ok(connection)
}

fn prepare<'a>(
    connection: &'a rusqlite::Connection,
    statement: &Sql,
) -> rusqlite::Result<rusqlite::CachedStatement<'a>> {
    // To SQLite, `$2` is a name, which it would number by where it first appears.
    connection.prepare_cached(&statement.text.replace('$', "?"))
}

/// One connection that cannot write, to a file that is sound throughout.
pub async fn connect_to_read(path: &Path) -> Result<AnyConnection, OpenError> {
    let path = path.canonicalize().map_err(|_| OpenError::Missing)?;
    inspect(&path, true).await.map_err(explain)?
}

pub async fn connect_to_empty(path: &Path) -> Result<AnyConnection, OpenError> {
    let path = path.canonicalize().map_err(unwritable)?;
    AnyConnection::connect(&url(&path, "rw")).await.map_err(explain)
}

/// Whether a server holds the file, even if the file has been removed from under it.
pub fn is_in_use(path: &Path) -> bool {
    File::open(path.with_added_extension("lock")).is_ok_and(|lock| lock.try_lock().is_err())
}

/// Refuses a place where a server is running, or where SQLite would replay an old log into a new file.
pub fn check_vacant(path: &Path) -> Result<(), OpenError> {
    let mut log = path.as_os_str().to_owned();
    log.push("-wal");
    if is_in_use(path) {
        Err(OpenError::InUse)
    } else if fs::metadata(&log).is_ok_and(|log| log.len() > 0) {
        Err(OpenError::LogLeft(log.into()))
    } else {
        Ok(())
    }
}

/// Creates the file if the role may, for its owner's eyes only, and tells its size.
fn ensure_writable(path: &Path, role: Role) -> io::Result<u64> {
    let create = role == Role::Server;
    if create && let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let metadata = options.append(true).create(create).open(path)?.metadata()?;
    if !metadata.is_file() || metadata.permissions().readonly() {
        return Err(io::Error::other("it is not a writable file"));
    }
    Ok(metadata.len())
}

async fn inspect(path: &Path, in_full: bool) -> sqlx::Result<Result<AnyConnection, OpenError>> {
    let mut connection = AnyConnection::connect(&url(path, "ro")).await?;
    if in_full {
        let check = sqlx::query_scalar::<_, String>("PRAGMA quick_check(1)");
        let verdict = check.fetch_one(&mut connection).await?;
        if verdict != "ok" {
            return Ok(Err(OpenError::Damaged(verdict.replace('\n', " "))));
        }
    }
    Ok(migrations::check(&mut connection).await?.map(|()| connection))
}

/// The system releases the lock when the process ends, however it ends.
fn lock(path: &Path) -> Result<File, OpenError> {
    let file = File::create(path.with_added_extension("lock")).map_err(unwritable)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(unwritable(error)),
    }
}

fn url(path: &Path, mode: &str) -> String {
    let file = Url::from_file_path(path).expect("a canonical path is absolute");
    format!("sqlite://{}?mode={mode}", file.path())
}

fn unwritable(error: impl ToString) -> OpenError {
    OpenError::Unwritable(error.to_string())
}

fn explain(error: sqlx::Error) -> OpenError {
    const CORRUPT: i32 = 11;
    const NOT_A_DATABASE: i32 = 26;
    let Some(cause) = error.as_database_error() else { return unwritable(error) };
    match cause.code().and_then(|code| code.parse::<i32>().ok()).map(|code| code & 0xff) {
        Some(CORRUPT | NOT_A_DATABASE) => OpenError::Damaged(cause.message().into()),
        _ => unwritable(cause.message()),
    }
}
