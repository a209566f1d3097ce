//! `fourline fetch-workshop`

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::Result;

#[derive(clap::Args)]
pub struct Folder {
    /// Where Python and the editor for the workshop are kept [default: your data directory]
    #[arg(long, env = "FOURLINE_WORKSHOP_DIR", value_name = "DIR")]
    workshop_dir: Option<PathBuf>,
}

impl Folder {
    pub fn path(self) -> PathBuf {
        self.workshop_dir.unwrap_or_else(fourline_server::data_directory)
    }
}

/// Prints the path of the file that holds them.
pub fn run(folder: Folder) -> Result<ExitCode> {
    let path = fourline_server::fetch_workshop(&folder.path())?;
    writeln!(io::stdout(), "{}", path.display())?;
    Ok(ExitCode::SUCCESS)
}
