//! Opening a SQLite file. Nothing is written to it until it is known to be sound and ours.

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use rusqlite::ErrorCode;

use crate::platform::store::{
    OpenError, Role, StoreError, migrations,
    setup::SetupConnection,
    sql,
    sqlite::{self, FileWatch, Readers, Sqlite, Writer},
};

/// Larger files get only the check of their schema, so that start-up does not slow as they grow.
const FULL_CHECK_BYTES: u64 = 32 << 20;

pub async fn open(path: &Path, role: Role) -> Result<Sqlite, OpenError> {
    if !path.exists() {
        if role != Role::Server {
            return Err(OpenError::Missing);
        }
        check_vacant(path)?;
    }
    let size = ensure_writable(path, role).map_err(unwritable)?;
    let path = path.canonicalize().map_err(unwritable)?;
    if size > 0 {
        inspect(&path, size <= FULL_CHECK_BYTES).await.map_err(explain)??;
    }
    let lock = (role == Role::Server).then(|| lock(&path)).transpose()?;

    // It stays open until the writer has started, so that the log that is watched stays the same.
    let mut setup = connect_to_write(&path)?;
    setup.run_script("PRAGMA journal_mode = WAL").await.map_err(explain)?;
    migrations::run(&mut setup, role).await?;
    let watch = Arc::new(FileWatch::new([path.clone(), log_path(&path)]));
    let writer = Writer::start(&path, watch.clone()).map_err(unwritable)?;
    let readers = Readers::start(&path).map_err(unwritable)?;
    Ok(Sqlite { readers, writer, watch, _lock: lock })
}

/// One connection that cannot write, to a file that is sound throughout.
pub async fn connect_to_read(path: &Path) -> Result<SetupConnection, OpenError> {
    let path = path.canonicalize().map_err(|_| OpenError::Missing)?;
    inspect(&path, true).await.map_err(explain)?
}

pub fn connect_to_write(path: &Path) -> Result<SetupConnection, OpenError> {
    let connection = sqlite::open_to_write(&path.canonicalize().map_err(unwritable)?);
    connection.map(SetupConnection::Sqlite).map_err(|error| explain(error.into()))
}

/// Whether a server holds the file, even if the file has been removed from under it.
pub fn is_in_use(path: &Path) -> bool {
    File::open(path.with_added_extension("lock")).is_ok_and(|lock| lock.try_lock().is_err())
}

/// Refuses a place where a server is running, or where SQLite would replay an old log into a new file.
pub fn check_vacant(path: &Path) -> Result<(), OpenError> {
    let log = log_path(path);
    if is_in_use(path) {
        Err(OpenError::InUse)
    } else if fs::metadata(&log).is_ok_and(|log| log.len() > 0) {
        Err(OpenError::LogLeft(log))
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

async fn inspect(
    path: &Path,
    in_full: bool,
) -> Result<Result<SetupConnection, OpenError>, StoreError> {
    let mut connection = SetupConnection::Sqlite(sqlite::open_to_read(path)?);
    if in_full {
        let verdict: String = connection.value(sql("PRAGMA quick_check(1)"), "quick_check").await?;
        if verdict != "ok" {
            return Ok(Err(OpenError::Damaged(verdict.replace('\n', " "))));
        }
    }
    Ok(migrations::check(&mut connection).await?.map(|_| connection))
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

/// SQLite's write-ahead log, which holds the newest commits.
fn log_path(path: &Path) -> PathBuf {
    let mut log = path.as_os_str().to_owned();
    log.push("-wal");
    log.into()
}

fn unwritable(error: impl ToString) -> OpenError {
    OpenError::Unwritable(error.to_string())
}

fn explain(error: StoreError) -> OpenError {
    let StoreError::Sqlite(cause) = &error else { return unwritable(error) };
    match cause.sqlite_error_code() {
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
            OpenError::Damaged(error.to_string())
        }
        _ => unwritable(error),
    }
}
