//! `fourline new-bot`

use std::{
    fs::File,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, Result, ensure};

#[derive(clap::Args)]
pub struct Args {
    /// The file to write. One that exists is left alone
    #[arg(value_name = "NAME.py")]
    file: PathBuf,
}

pub fn run(Args { mut file }: Args) -> Result<ExitCode> {
    if !file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("py")) {
        file.add_extension("py");
    }
    let name = file.to_string_lossy();
    ensure!(!file.exists(), "{name} is there already, and is left as it is. Choose another name");
    File::create_new(&file)
        .and_then(|mut file| file.write_all(fourline_bots::STARTER.as_bytes()))
        .with_context(|| format!("cannot write {name}"))?;
    let quoted = shell_words::quote(&name);
    writeln!(
        io::stdout(),
        "Wrote {name}. Now try:\n  fourline test {quoted}\n  fourline match {quoted} easy --out results"
    )?;
    Ok(ExitCode::SUCCESS)
}
