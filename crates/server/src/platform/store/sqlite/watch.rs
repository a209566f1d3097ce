//! Notices that the database's files have been removed or replaced. SQLite does not: it would go on
//! committing to files that nobody can open again.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
};

use crate::platform::store::StoreError;

pub struct FileWatch {
    files: [(PathBuf, Option<FileId>); 2],
    is_reported: AtomicBool,
}

impl FileWatch {
    pub fn new(paths: [PathBuf; 2]) -> Self {
        let files = paths.map(|path| (path.clone(), file_id(&path)));
        Self { files, is_reported: AtomicBool::new(false) }
    }

    /// Fails while a path leads to another file than at the start, and logs that once.
    pub fn check(&self) -> Result<(), StoreError> {
        let gone = self.files.iter().find(|(path, id)| file_id(path) != *id);
        let was_reported = self.is_reported.swap(gone.is_some(), Ordering::Relaxed);
        let Some((path, _)) = gone else { return Ok(()) };
        if !was_reported {
            tracing::error!(
                file = %path.display(),
                "a file of the database was removed or replaced, so every change is refused. If it \
                 was moved, move it back. Otherwise stop the server, move the database's -wal and \
                 -shm files aside, and restore a backup"
            );
        }
        Err(StoreError::FileGone)
    }
}

/// A device and an inode.
type FileId = (u64, u64);

#[cfg(unix)]
fn file_id(path: &Path) -> Option<FileId> {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(path).ok().map(|file| (file.dev(), file.ino()))
}

/// Windows does not let an open database be replaced.
#[cfg(not(unix))]
fn file_id(path: &Path) -> Option<FileId> {
    fs::metadata(path).ok().map(|_| (0, 0))
}
