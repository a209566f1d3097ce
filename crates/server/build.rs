//! Embeds what no source names.

use std::{env, fs, io, path::Path};

/// The file that `fourline fetch-workshop` writes, for a binary that must need no npm.
const BUNDLE: &str = "FOURLINE_EMBED_WORKSHOP";

fn main() -> io::Result<()> {
    // A file that is added to the assets must be embedded even though no source has changed.
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-env-changed={BUNDLE}");
    let bundle = env::var_os(BUNDLE).map(fs::read).transpose()?.unwrap_or_default();
    let out = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&out).join("workshop.tar"), bundle)
}
