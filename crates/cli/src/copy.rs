//! `fourline backup` and `fourline restore`, and `fourline copy`, of which they are two cases.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::Result;
use fourline_server::Location;

use crate::serve::Database;

#[derive(clap::Args)]
pub struct FileArgs {
    /// The backup, which is a SQLite file whichever database it is of
    file: PathBuf,
    #[command(flatten)]
    database: Database,
}

#[derive(clap::Args)]
pub struct Args {
    /// sqlite://PATH or postgres://…
    from: Location,
    /// A new file, or an empty database
    to: Location,
}

pub fn backup(FileArgs { file, database }: FileArgs) -> Result<ExitCode> {
    run(Args { from: database.location(), to: Location::Sqlite(file) })
}

pub fn restore(FileArgs { file, database }: FileArgs) -> Result<ExitCode> {
    run(Args { from: Location::Sqlite(file), to: database.location() })
}

#[tokio::main]
pub async fn run(Args { from, to }: Args) -> Result<ExitCode> {
    let games = fourline_server::copy(&from, &to).await?;
    writeln!(io::stdout(), "Copied {games} games, and all else, from {from} to {to}")?;
    Ok(ExitCode::SUCCESS)
}
