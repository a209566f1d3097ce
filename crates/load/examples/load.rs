//! The load generator. Start the server with `--no-rate-limits`, on a database that you can spare.

use std::{fs, net::SocketAddr, num::NonZero, time::Duration};

use anyhow::Result;
use clap::Parser;
use fourline_load::{Load, Plan, Transport, quantile};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// What the generator spends is taken from the server beside it.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Plays games against servers on loopback, and checks every one.
#[derive(Parser)]
struct Args {
    /// Give it more than once for several servers
    #[arg(long, value_name = "ADDR", required = true)]
    server: Vec<SocketAddr>,
    /// Games at once
    #[arg(long, value_name = "N", default_value = "200")]
    games: NonZero<usize>,
    /// How many of them are ranked
    #[arg(long, value_name = "N", default_value = "0")]
    ranked: usize,
    /// How moves are sent: socket as browsers do, http, or both with a comma between
    #[arg(long, value_name = "WAY", default_value = "socket", value_delimiter = ',')]
    over: Vec<Transport>,
    /// The time between two moves of a game. 0 is flat out
    #[arg(long, value_name = "MS", default_value = "0")]
    pace: u64,
    #[arg(long, default_value = "20", value_parser = clap::value_parser!(u64).range(1..=3600))]
    seconds: u64,
    /// Instead, play one game before this many watchers
    #[arg(long, value_name = "N")]
    watchers: Option<usize>,
    /// The server's process, whose CPU time and memory are then reported (Linux)
    #[arg(long)]
    pid: Option<u32>,
    #[arg(long, default_value = "1")]
    seed: u64,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let args = Args::parse();
    let files = getrlimit(Resource::Nofile);
    setrlimit(Resource::Nofile, Rlimit { current: files.maximum, ..files }).ok();
    if let Some(watchers) = args.watchers {
        let times = fourline_load::watch(&args.server, watchers).await?;
        let [median, worst] = [0.5, 1.0].map(|share| quantile(&times, share));
        println!("all {watchers} watchers updated: median {median:.1?}, worst {worst:.1?}");
        return Ok(());
    }

    let (games, pace) = (args.games.get(), Duration::from_millis(args.pace));
    let plan = Plan {
        entrants: 0,
        servers: args.server,
        games,
        ranked: args.ranked,
        transports: args.over,
        pace,
        move_seconds: 600,
        seed: args.seed,
    };
    let (load, mut cpu) = (Load::prepare(&plan).await?, None);
    let end = async {
        let before = args.pid.and_then(cpu_seconds);
        tokio::time::sleep(Duration::from_secs(args.seconds)).await;
        cpu = args.pid.and_then(cpu_seconds).zip(before).map(|(after, before)| after - before);
    };
    let report = load.play(end).await?;
    let [median, p99, worst] = [0.5, 0.99, 1.0].map(|share| quantile(&report.latencies, share));
    let moves = report.latencies.len() as u64;
    let cost =
        cpu.map(|cpu| format!(", each {:.0} µs of the server's CPU", cpu * 1e6 / moves as f64));
    println!("moves a second    {}{}", moves / args.seconds, cost.unwrap_or_default());
    println!("move to opponent  median {median:.1?}, p99 {p99:.1?}, worst {worst:.1?}");
    println!("games checked     {}, with {} retries", report.games, report.retries);
    if let Some((cpu, megabytes)) = cpu.zip(args.pid.and_then(peak_megabytes)) {
        println!(
            "server            {:.2} cores, {megabytes} MB at most",
            cpu / args.seconds as f64
        );
    }
    Ok(())
}

fn cpu_seconds(pid: u32) -> Option<f64> {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
    let user_and_system = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
    let ticks: Option<f64> = user_and_system.map(|ticks| ticks.parse::<f64>().ok()).sum();
    Some(ticks? / rustix::param::clock_ticks_per_second() as f64)
}

fn peak_megabytes(pid: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    Some(status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok()? / 1024)
}
