//! Times what other players wait for while a crowd plays Master on large boards, or runs matches in
//! the workshop.

use std::{net::SocketAddr, time::Duration};

use anyhow::Result;
use clap::Parser;
use fourline_load::{crowd, quantile, workshop};

/// Times the AI, the book and a clock beside a crowd on Master, against a server on loopback.
#[derive(Parser)]
struct Args {
    #[arg(long, value_name = "ADDR")]
    server: SocketAddr,
    /// How many play Master, each answering at once
    #[arg(long, value_name = "N", default_value = "35")]
    players: usize,
    #[arg(long, default_value = "30", value_parser = clap::value_parser!(u64).range(1..=600))]
    seconds: u64,
    /// Each plays one match against Hard in the workshop instead
    #[arg(long)]
    workshop: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let args = Args::parse();
    let (server, players, time) = (args.server, args.players, Duration::from_secs(args.seconds));
    let waits = if args.workshop {
        workshop(server, players, time).await?
    } else {
        crowd(server, players, time).await?
    };
    for (name, times) in waits {
        let [median, worst] = [0.5, 1.0].map(|share| quantile(&times, share));
        println!("{name:20} {:5} times, median {median:.1?}, worst {worst:.1?}", times.len());
    }
    Ok(())
}
