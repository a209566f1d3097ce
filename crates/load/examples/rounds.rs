//! Times the start of each round of a large event.

use std::net::SocketAddr;

use anyhow::Result;
use clap::Parser;
use fourline_load::{quantile, time_rounds};

/// Times the rounds of a Swiss event, against a server on loopback.
#[derive(Parser)]
struct Args {
    #[arg(long, value_name = "ADDR")]
    server: SocketAddr,
    /// The games in a round, each between two entrants
    #[arg(long, value_name = "N", default_value = "256", value_parser = clap::value_parser!(u16).range(1..=256))]
    games: u16,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let args = Args::parse();
    for (round, times) in (1..).zip(time_rounds(args.server, 2 * usize::from(args.games)).await?) {
        let [median, last] = [0.5, 1.0].map(|share| quantile(&times.known, share));
        println!(
            "round {round}: started in {:.0?}; half knew after {median:.0?}, and all after {last:.0?}",
            times.started
        );
    }
    Ok(())
}
