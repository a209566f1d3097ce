//! Unpacks a zip or a tar archive into a temporary folder, and never outside it.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, Read, Seek},
    path::{Component, Path, PathBuf},
};

use flate2::bufread::MultiGzDecoder;
use zip::{ZipArchive, result::ZipError};

use crate::process::TemporaryFolder;

const MOST_MEGABYTES: u64 = 500;
const MOST_BYTES: u64 = MOST_MEGABYTES * 1_000_000;
const MOST_ENTRIES: usize = 10_000;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("it unpacks to more than the limit of {MOST_MEGABYTES} MB")]
    TooLarge,
    #[error("it holds more than the limit of {MOST_ENTRIES} files or folders")]
    TooMany,
    #[error("it holds {0:?}, which would land outside its own folder")]
    Outside(String),
    #[error("it is locked with a password")]
    Locked,
    #[error("it is not a zip or a tar archive. Pack it again as a .zip")]
    NoArchive,
    #[error("it cannot be unpacked: {0}")]
    Zip(#[from] ZipError),
    #[error("it cannot be unpacked: {0}")]
    Io(#[from] io::Error),
}

pub struct Unpacked {
    pub folder: TemporaryFolder,
    /// The first link that it held. Links are left out, since they can point anywhere.
    pub link: Option<String>,
    entries: usize,
    folders: usize,
    bytes: u64,
}

/// The kind is read from the first bytes, since browsers unzip a `.tar.gz` and keep its name.
pub fn unpack(archive: &Path) -> Result<Unpacked, Error> {
    let mut file = BufReader::new(File::open(archive)?);
    let folder = TemporaryFolder::new()?;
    let mut unpacked = Unpacked { folder, link: None, entries: 0, folders: 0, bytes: 0 };
    match file.fill_buf()? {
        [b'P', b'K', ..] => unpacked.read_zip(file)?,
        [0x1f, 0x8b, ..] => unpacked.read_tar(MultiGzDecoder::new(file))?,
        start if start.get(257..262) == Some(b"ustar") => unpacked.read_tar(file)?,
        _ => return Err(Error::NoArchive),
    }
    Ok(unpacked)
}

enum Entry {
    File {
        size: u64,
        mode: u32,
    },
    Folder,
    Link,
    /// A device, or a header of the archive's own.
    Other,
}

impl Unpacked {
    fn read_zip(&mut self, file: impl Read + Seek) -> Result<(), Error> {
        let mut zip = ZipArchive::new(file)?;
        if zip.len() > MOST_ENTRIES {
            return Err(Error::TooMany);
        }
        if zip.decompressed_size() > Some(MOST_BYTES.into()) {
            return Err(Error::TooLarge);
        }
        for index in 0..zip.len() {
            if zip.by_index_raw(index)?.encrypted() {
                return Err(Error::Locked);
            }
            let file = zip.by_index(index)?;
            // macOS writes names in UTF-8 without saying so.
            let name = String::from_utf8(file.name_raw().into());
            let name = name.or_else(|_| file.name().map(String::from))?;
            let entry = match () {
                () if file.is_symlink() => Entry::Link,
                () if file.is_dir() => Entry::Folder,
                () => Entry::File { size: file.size(), mode: file.unix_mode().unwrap_or(0) },
            };
            self.add(&name, entry, file)?;
        }
        Ok(())
    }

    fn read_tar(&mut self, file: impl Read) -> Result<(), Error> {
        // Long names are read into memory before any entry is seen, so all the input is limited.
        let mut tar = tar::Archive::new(file.take(MOST_BYTES + 4096 * MOST_ENTRIES as u64));
        for file in tar.entries()? {
            let file = file?;
            let name = String::from_utf8_lossy(&file.path_bytes()).into_owned();
            let entry = match file.header().entry_type() {
                kind if kind.is_symlink() || kind.is_hard_link() => Entry::Link,
                kind if kind.is_file() || kind.is_gnu_sparse() => {
                    Entry::File { size: file.size(), mode: file.header().mode().unwrap_or(0) }
                }
                kind if kind.is_dir() => Entry::Folder,
                _ => Entry::Other,
            };
            self.add(&name, entry, file)?;
        }
        Ok(())
    }

    /// Only plain files and folders are made.
    fn add(&mut self, name: &str, entry: Entry, content: impl Read) -> Result<(), Error> {
        self.entries += 1;
        if self.entries > MOST_ENTRIES {
            return Err(Error::TooMany);
        }
        match entry {
            Entry::Folder => self.create_folders(&inside(name)?)?,
            Entry::Other => {}
            Entry::Link => drop(self.link.get_or_insert(name.into())),
            Entry::File { size, mode } => {
                self.bytes = self.bytes.saturating_add(size);
                if self.bytes > MOST_BYTES {
                    return Err(Error::TooLarge);
                }
                let path = inside(name)?;
                self.create_folders(path.parent().unwrap_or(&path))?;
                let path = self.folder.path().join(path);
                // One byte more makes the reader reach its end, and so check the checksum.
                if io::copy(&mut content.take(size + 1), &mut create(&path, mode)?)? != size {
                    return Err(io::Error::other(format!("{name:?} has the wrong length")).into());
                }
            }
        }
        Ok(())
    }

    /// Each folder counts towards the limit, since one name can hold hundreds.
    fn create_folders(&mut self, relative: &Path) -> Result<(), Error> {
        let mut path = self.folder.path().to_owned();
        for part in relative.components() {
            path.push(part);
            if !path.is_dir() {
                self.folders += 1;
                if self.folders > MOST_ENTRIES {
                    return Err(Error::TooMany);
                }
                fs::create_dir(&path)?;
            }
        }
        Ok(())
    }
}

/// An entry's path, if it stays below where it starts. Some Windows tools write backslashes.
fn inside(name: &str) -> Result<PathBuf, Error> {
    let path = PathBuf::from(name.replace('\\', "/"));
    if path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
        Ok(path)
    } else {
        Err(Error::Outside(name.chars().take(80).collect()))
    }
}

/// Of the mode, only whether it is a program counts.
fn create(path: &Path, mode: u32) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600 | (mode & 0o100));
    options.write(true).create(true).truncate(true).open(path)
}
