//! Why a database fails while in use, or cannot be opened.

use std::{error::Error, path::PathBuf, sync::Arc};

use tokio_postgres::error::SqlState;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{}", describe(.0))]
    Postgres(Arc<tokio_postgres::Error>),
    #[error(transparent)]
    Sqlite(Arc<rusqlite::Error>),
    #[error("the database did not answer in time")]
    Stalled,
    #[error("the database's file was removed or replaced")]
    FileGone,
    #[error("a thread of the database panicked")]
    Panicked,
    #[error("another change got there first")]
    Conflict,
    #[error("the stored {0} cannot be read")]
    Unreadable(&'static str),
}

impl From<tokio_postgres::Error> for StoreError {
    fn from(error: tokio_postgres::Error) -> Self {
        Self::Postgres(Arc::new(error))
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
        match self {
            Self::Sqlite(error) => {
                matches!(error.sqlite_error_code(), Some(DiskFull | SystemIoFailure))
            }
            _ => self.has_code(&SqlState::DISK_FULL),
        }
    }

    /// A user who may not use any schema is told that there is none.
    pub(super) fn lacks_permission(&self) -> bool {
        self.has_code(&SqlState::INSUFFICIENT_PRIVILEGE)
            || self.has_code(&SqlState::INVALID_SCHEMA_NAME)
    }

    pub(super) fn has_code(&self, code: &SqlState) -> bool {
        matches!(self, Self::Postgres(error) if error.code() == Some(code))
    }
}

/// The error and its cause. The server's details are left out, as they may quote a stored row.
fn describe(error: &tokio_postgres::Error) -> String {
    match (error.as_db_error(), error.source()) {
        (Some(refusal), _) => refusal.message().into(),
        (None, Some(cause)) => format!("{error}: {cause}"),
        (None, None) => error.to_string(),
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
        "{0} is still there, with the old database's newest moves. Put that database back, or \
         move both aside"
    )]
    LogLeft(PathBuf),
    #[error("it cannot be reached ({0}). Check that PostgreSQL is running and the URL is right")]
    Unreachable(StoreError),
    #[error(
        "a server of an older version is using it, or did not stop cleanly. Use that version's \
         command, or upgrade the server first"
    )]
    OlderServer,
    #[error("its {0} cannot be used ({1}). Correct it in the URL or the PG variables")]
    Setting(&'static str, String),
    #[error(
        "its encoding is {0}, and Fourline needs UTF8. Make another with `createdb -O USER -E UTF8 \
         -T template0 --locale C NAME`, and move any games there with `fourline copy`"
    )]
    Encoding(String),
    #[error(
        "the user may not make or change its tables ({0}). The user must own the database: make it \
         with `createdb -O USER NAME`"
    )]
    NotOwner(StoreError),
    #[error(
        "its migration {0} is not the one in this version of Fourline. Use the build that wrote it, \
         or restore a backup"
    )]
    Altered(i64),
    #[error("its tables could not be brought up to date ({0}). No data was changed")]
    Migration(StoreError),
}
