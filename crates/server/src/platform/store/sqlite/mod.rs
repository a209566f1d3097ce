//! SQLite, through one writer and a few readers, each on a thread of its own.

mod connection;
mod readers;
mod watch;
mod writer;

use std::{fs::File, sync::Arc};

pub use self::{
    connection::{dialect, open_to_read, open_to_write, rows},
    readers::Readers,
    watch::FileWatch,
    writer::Writer,
};

pub struct Sqlite {
    pub readers: Readers,
    pub writer: Writer,
    pub watch: Arc<FileWatch>,
    /// Keeps a second server off the file.
    pub _lock: Option<File>,
}
