//! Installs the pinned packages with the operator's own npm, which knows their registry and proxy.

use std::{
    fs, io,
    path::Path,
    process::{Command, Stdio},
};

use tempfile::TempDir;

use super::FetchError;

const MANIFEST: &str = include_str!("../../../../package.json");
pub const LOCK: &str = include_str!("../../../../package-lock.json");

/// A temporary npm project inside `folder`.
pub fn prepare(folder: &Path) -> io::Result<TempDir> {
    fs::create_dir_all(folder)?;
    let project = TempDir::with_prefix_in(".npm-", folder)?;
    fs::write(project.path().join("package.json"), MANIFEST)?;
    fs::write(project.path().join("package-lock.json"), LOCK)?;
    Ok(project)
}

/// `npm ci` refuses a package whose hash is not the lock file's. No package's scripts are run.
pub fn install(project: &Path) -> Result<(), FetchError> {
    let output = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
        .args(["ci", "--ignore-scripts", "--no-bin-links", "--no-audit", "--no-fund"])
        // By default it takes minutes to find that there is no network.
        .args(["--fetch-retries=0", "--fetch-timeout=60000", "--no-update-notifier"])
        .arg("--loglevel=error")
        // A service's user often has no home folder to keep npm's cache in.
        .arg("--cache=cache")
        .current_dir(project)
        .stdin(Stdio::null())
        .output();
    match output {
        Ok(output) if output.status.success() => Ok(()),
        Ok(output) => {
            let said = String::from_utf8_lossy(&output.stderr);
            Err(FetchError::Npm(said.lines().take(4).collect::<Vec<_>>().join("; ")))
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(FetchError::NoNpm),
        Err(error) => Err(FetchError::Npm(error.to_string())),
    }
}
