//! `--csv`: a table as a file that spreadsheets open rightly.

use std::{fs, fs::File, path::PathBuf};

use anyhow::{Context, Result};
use fourline_bots::text::one_line;

use super::table::{Cell, Table};

/// Without it, Excel reads the file in the computer's old code page, and garbles accents.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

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
        let mut writer = csv::WriterBuilder::new()
            .delimiter(if self.semicolons { b';' } else { b',' })
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        for row in table.rows() {
            writer.write_record(row.map(|cell| match cell {
                Cell::Text(text) => as_text(text),
                number if self.semicolons => number.to_string().replace('.', ","),
                number => number.to_string(),
            }))?;
        }
        fs::write(path, writer.into_inner()?)
            .with_context(|| format!("cannot write {}", path.display()))
    }
}

/// Puts an apostrophe before whatever would start a formula. That includes what follows a comma or
/// a semicolon, since a spreadsheet that expects the other separator starts a cell there.
fn as_text(text: &str) -> String {
    let text = one_line(text);
    let parts = text.split_inclusive([',', ';']).map(|part| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(FORMULA_STARTS);
        if is_formula { format!("'{part}") } else { part.into() }
    });
    parts.collect()
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn no_text_starts_a_formula_whichever_separator_is_expected() {
        for (text, written) in [
            ("=1+1.py", "'=1+1.py"),
            ("\t@SUM(A1)", "' @SUM(A1)"),
            ("a;-2,\"+3", "a;'-2,'\"+3"),
            ("Zoë, a-b=c.py", "Zoë, a-b=c.py"),
        ] {
            assert_eq!(as_text(text), written);
        }
    }
}
