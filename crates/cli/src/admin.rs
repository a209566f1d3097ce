//! `fourline admin`

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use fourline_server::Admin;

use crate::serve::Database;

#[derive(clap::Args)]
#[command(
    after_help = "A PLAYER is an account's name, or the id at the end of a profile's address."
)]
#[command(mut_arg("database", |database| database.global(true)))]
pub struct Args {
    #[command(subcommand)]
    task: Task,
    #[command(flatten)]
    database: Database,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Give a player another name
    Rename { player: String, name: String },
    /// Sign a player out for good, and hide them from the leaderboard
    Ban { player: String },
    /// Lift a ban
    Unban { player: String },
    /// Give an account a new password, print it, and sign the account out everywhere
    ResetPassword { player: String },
}

#[tokio::main]
pub async fn run(Args { task, database }: Args) -> Result<ExitCode> {
    let (Task::Rename { player, .. }
    | Task::Ban { player }
    | Task::Unban { player }
    | Task::ResetPassword { player }) = &task;
    let admin = Admin::open(&database.location(), player).await?;
    let was = admin.player.name.clone();
    let line = match &task {
        Task::Rename { name, .. } => format!("{was} is now {}.", admin.rename(name).await?),
        Task::Ban { .. } => admin.ban().await.map(|()| format!("{was} is banned."))?,
        Task::Unban { .. } => {
            admin.unban().await.map(|()| format!("{was} is no longer banned."))?
        }
        Task::ResetPassword { .. } => admin.reset_password().await?,
    };
    writeln!(io::stdout(), "{line}")?;
    Ok(ExitCode::SUCCESS)
}
