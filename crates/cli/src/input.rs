//! Text as people save it.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Opens a file, or stdin for none or `-`. UTF-16, which Windows tools write, is read as UTF-8.
pub fn open(path: Option<&Path>) -> Result<impl BufRead + use<>> {
    let bytes: Box<dyn Read> = match path.filter(|path| *path != Path::new("-")) {
        Some(path) => {
            Box::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?)
        }
        None => Box::new(io::stdin()),
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    Ok(BufReader::new(decoder.utf8_passthru(true).strip_bom(true).build(bytes)))
}
