//! `fourline backup` and `fourline restore`, and `fourline copy`, of which they are two cases.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Result, bail};
use fourline_server::Location;

use crate::{report, secret::unquoted, serve::Database};

#[derive(clap::Args)]
pub struct FileArgs {
    /// The backup, which is a SQLite file whichever database it is of
    file: String,
    #[command(flatten)]
    database: Database,
}

#[derive(clap::Args)]
pub struct Args {
    /// sqlite://PATH or postgres://…
    #[arg(value_parser = unquoted::<Location>())]
    from: Location,
    /// A new file, or an empty database
    #[arg(value_parser = unquoted::<Location>())]
    to: Location,
}

fn file_at(text: &str) -> Result<Location> {
    match text.parse() {
        Ok(file @ Location::Sqlite(_)) => Ok(file),
        _ if text.contains("://") || text.ends_with('/') => {
            bail!("a backup is a file: give it a name. Name the site's database with --database")
        }
        _ => Ok(Location::Sqlite(text.into())),
    }
}

pub fn backup(FileArgs { file, database }: FileArgs) -> Result<ExitCode> {
    copy(database.location(), file_at(&file)?)
}

/// Unlike a backup's folder, which may be a volume that is not mounted, the site's own is made.
pub fn restore(FileArgs { file, database }: FileArgs) -> Result<ExitCode> {
    let (from, to) = (file_at(&file)?, database.location());
    if let Location::Sqlite(path) = &to {
        path.parent().map(std::fs::create_dir_all).transpose()?;
    }
    copy(from, to)
}

pub fn run(Args { from, to }: Args) -> Result<ExitCode> {
    if from.is_in_use() {
        report(format_args!(
            "note: a server is running on {from}, and its moves from now on stay there"
        ));
    }
    copy(from, to)
}

#[tokio::main]
async fn copy(from: Location, to: Location) -> Result<ExitCode> {
    let games = fourline_server::copy(&from, &to).await?;
    writeln!(io::stdout(), "Copied {games} games, and all else, from {from} to {to}")?;
    Ok(ExitCode::SUCCESS)
}
