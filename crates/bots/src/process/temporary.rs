//! A temporary folder that goes however the runner ends.

use std::{
    io,
    path::Path,
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

#[derive(Debug)]
pub struct TemporaryFolder {
    folder: TempDir,
    /// Removes the folder once its own input closes, which the system does even after SIGKILL.
    remover: Option<Child>,
}

impl TemporaryFolder {
    pub fn new() -> io::Result<Self> {
        let folder = TempDir::with_prefix("fourline-")?;
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", r#"read _; rm -rf -- "$0""#]).arg(folder.path());
        // In a group of its own, Ctrl-C does not reach it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut shell, 0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        Ok(Self { folder, remover: shell.spawn().ok() })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

impl Drop for TemporaryFolder {
    fn drop(&mut self) {
        if let Some(remover) = &mut self.remover {
            remover.kill().ok();
            remover.wait().ok();
        }
    }
}
