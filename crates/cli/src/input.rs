//! Text as people save it.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytes;

/// Opens a file, or stdin for none or `-`. UTF-16, which Windows tools write, is read as UTF-8.
pub fn open(path: Option<&Path>) -> Result<Box<dyn Read>> {
    let bytes: Box<dyn Read> = match path.filter(|path| *path != Path::new("-")) {
        Some(path) => {
            Box::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?)
        }
        None => Box::new(io::stdin()),
    };
    let mut bytes = BufReader::new(bytes);
    // The decoder waits for three bytes to look for a byte order mark, which would hold back the
    // answer to a shorter first line. So it gets only input that starts as UTF-16's mark does.
    let is_utf_16 = matches!(bytes.fill_buf().context("cannot read the input")?, [0xfe | 0xff, ..]);
    Ok(if is_utf_16 { Box::new(DecodeReaderBytes::new(bytes)) } else { Box::new(bytes) })
}
