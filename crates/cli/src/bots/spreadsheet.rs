//! `--csv`: saving a table for a spreadsheet.

use std::{fs, fs::File, path::PathBuf};

use anyhow::{Context, Result};
use fourline_bots::{spreadsheet, table::Table};

#[derive(clap::Args)]
pub struct CsvOptions {
    /// Also save the results as a table for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write the CSV with semicolons and decimal commas, as Excel expects in much of Europe
    #[arg(long, requires = "csv")]
    semicolons: bool,
}

impl CsvOptions {
    pub fn path(&self) -> Option<PathBuf> {
        self.csv.clone()
    }

    /// Fails before the games, and not after them, if the file cannot be written.
    pub fn check(&self) -> Result<()> {
        let Some(path) = &self.csv else { return Ok(()) };
        let existed = path.exists();
        let opened = File::options().append(true).create(true).open(path);
        opened.with_context(|| format!("cannot write {}", path.display()))?;
        if !existed {
            fs::remove_file(path)?;
        }
        Ok(())
    }

    pub fn save(&self, table: &Table) -> Result<()> {
        let Some(path) = &self.csv else { return Ok(()) };
        fs::write(path, spreadsheet::csv(table, self.semicolons))
            .with_context(|| format!("cannot write {}", path.display()))
    }
}
