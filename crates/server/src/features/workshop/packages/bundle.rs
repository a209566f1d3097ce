//! The files that pages need from the packages, as one tar file whose entries are each gzipped,
//! and so ready to send.

use std::{
    collections::BTreeMap,
    fs,
    io::{self, Read, Write},
    path::{Path, PathBuf},
    sync::LazyLock,
};

use axum::body::Bytes;
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::npm::LOCK;

/// Raise it when a bundle of the same packages would hold something else.
const FORMAT: &str = "1";
const PYODIDE_FILES: [&str; 4] =
    ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"];
/// Pyodide needs these only under Node.js.
const UNUSED_PACKAGES: [&str; 2] = ["ws", "@types/emscripten"];
/// Pyodide's package has no file of licences.
const PYODIDE_LICENCES: &str = include_str!("../../../../pyodide-licences.txt");
/// The last entry, so a bundle that has it is whole.
const LICENCES: &str = "licences.txt";

/// It changes with the packages, so browsers may keep their files for good.
pub static VERSION: LazyLock<String> = LazyLock::new(|| {
    let hash = Sha256::new().chain_update(FORMAT).chain_update(LOCK).chain_update(PYODIDE_LICENCES);
    hex::encode(&hash.finalize()[..5])
});

pub struct Bundle(BTreeMap<String, Bytes>);

impl Bundle {
    pub(super) fn open(path: &Path) -> Option<Self> {
        Self::read(&fs::read(path).ok()?)
    }

    /// `None` if it is damaged, or of another version.
    pub(super) fn read(archive: &[u8]) -> Option<Self> {
        let mut files = BTreeMap::new();
        for entry in tar::Archive::new(archive).entries().ok()? {
            let (mut entry, mut gzipped) = (entry.ok()?, Vec::new());
            let path = String::from_utf8(entry.path_bytes().into()).ok()?;
            entry.read_to_end(&mut gzipped).ok()?;
            // Browsers would keep a damaged file for good, so its checksum is tested here.
            io::copy(&mut GzDecoder::new(&gzipped[..]), &mut io::sink()).ok()?;
            let name = path.strip_prefix(&*VERSION)?.strip_prefix('/')?.strip_suffix(".gz")?;
            files.insert(name.into(), gzipped.into());
        }
        files.contains_key(LICENCES).then_some(Self(files))
    }

    pub fn gzipped(&self, name: &str) -> Option<Bytes> {
        self.0.get(name).cloned()
    }

    /// The packages that are each one ES module, named `PACKAGE.js`.
    pub fn modules(&self) -> impl Iterator<Item = &str> {
        self.0.keys().filter_map(|name| name.strip_suffix(".js"))
    }
}

pub fn path_in(folder: &Path) -> PathBuf {
    folder.join(format!("workshop-{}.tar", *VERSION))
}

/// Bundles the packages that npm has installed in `project`. The file appears whole or not at all.
pub fn write(project: &Path, path: &Path) -> io::Result<()> {
    let draft = project.join("bundle.tar");
    let mut archive = tar::Builder::new(fs::File::create(&draft)?);
    let mut add = |name: &str, data: &[u8]| {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(data)?;
        let (gzipped, mut header) = (encoder.finish()?, tar::Header::new_gnu());
        header.set_size(gzipped.len() as u64);
        header.set_mode(0o644);
        archive.append_data(&mut header, format!("{}/{name}.gz", *VERSION), &gzipped[..])
    };

    let (lock, mut licences): (Value, _) = (serde_json::from_str(LOCK)?, String::new());
    for (location, pinned) in lock["packages"].as_object().into_iter().flatten() {
        let name = location.strip_prefix("node_modules/");
        let Some(name) = name.filter(|name| !UNUSED_PACKAGES.contains(name)) else { continue };
        let folder = project.join(location);
        licences += &format!("==== {name} {}\n\n", pinned["version"].as_str().unwrap_or_default());
        if name == "pyodide" {
            for file in PYODIDE_FILES {
                add(&format!("pyodide/{file}"), &fs::read(folder.join(file))?)?;
            }
            licences += PYODIDE_LICENCES;
        } else {
            let manifest: Value = serde_json::from_slice(&fs::read(folder.join("package.json"))?)?;
            let module =
                manifest["exports"]["import"].as_str().ok_or(io::ErrorKind::InvalidData)?;
            add(&format!("{name}.js"), &fs::read(folder.join(module))?)?;
            licences += &fs::read_to_string(folder.join("LICENSE"))?;
        }
        licences += "\n\n";
    }
    add(LICENCES, licences.as_bytes())?;
    archive.into_inner()?.sync_all()?;
    fs::rename(draft, path)
}
