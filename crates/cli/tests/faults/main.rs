//! Real servers under load while things go wrong. The load generator checks that no acknowledged
//! move is lost, that no game sticks or is lost on time, and that each rating changes once.
//! Events go on among the games: no round may stick, and no result may count twice.
//!
//! `FOURLINE_KILLS` and `FOURLINE_OUTAGE_SECONDS` make the runs longer than they are by default.
#![cfg(target_os = "linux")]

mod backups;
mod clocks;
mod databases;
mod rig;
mod rude_clients;

use std::{env, time::Duration};

use fourline_load::{Load, Plan, Report, Transport};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::json;
use tokio::time::sleep;

use self::rig::{Server, Services};

fn setting(name: &str, usual: u64) -> u64 {
    env::var(name).map_or(usual, |value| value.parse().unwrap())
}

/// Longer than a move's allowance, so that every game would be lost on time if it counted.
fn outage() -> Duration {
    Duration::from_secs(setting("FOURLINE_OUTAGE_SECONDS", 12))
}

fn plan(servers: &[&Server]) -> Plan {
    let servers = servers.iter().map(|server| server.address).collect();
    Plan {
        servers,
        games: 8,
        ranked: 3,
        entrants: 5,
        transports: vec![Transport::Http, Transport::Socket],
        pace: Duration::from_millis(25),
        move_seconds: 10,
        seed: 1,
    }
}

async fn load(plan: Plan) -> Load {
    Load::prepare(&plan).await.unwrap()
}

/// Plays through `faults`, and then until every table has finished a game, however slow the machine
/// is. That shows that play has resumed, and gives the audit some rated games to check.
async fn play_through(load: Load, faults: impl Future<Output = ()>) -> Report {
    let next_games = load.next_games();
    let end = async {
        sleep(Duration::from_millis(500)).await;
        faults.await;
        sleep(Duration::from_secs(2)).await;
        next_games.await;
    };
    let report = load.play(end).await.unwrap();
    println!(
        "{} moves, {} games, {} events, {} retries",
        report.latencies.len(),
        report.games,
        report.events,
        report.retries
    );
    assert!(report.rated_games > 0 && report.events > 0);
    report
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_server_is_killed_at_random_moments() {
    let (mut server, mut rng) = (Server::on_sqlite(), StdRng::seed_from_u64(1));
    let report = play_through(load(plan(&[&server])).await, async {
        for _ in 0..setting("FOURLINE_KILLS", 8) {
            server.restart();
            sleep(Duration::from_millis(rng.random_range(0..700))).await;
        }
    });
    assert!(report.await.retries > 0);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn one_of_three_servers_is_killed_and_another_is_stopped() {
    let services = Services::start();
    let [mut one, mut two, three] = [(); 3].map(|()| services.server());
    let report = play_through(load(plan(&[&one, &two, &three])).await, async {
        one.kill();
        sleep(Duration::from_secs(5)).await;
        assert!(two.terminate().success());
    });
    assert!(report.await.retries > 0);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_server_that_freezes_with_a_lock_held_does_not_stop_the_others() {
    let mut services = Services::start();
    let [frozen, healthy] = [(); 2].map(|()| services.server());
    let token = healthy.guest().await;
    let game =
        healthy.call("/api/games", &token, json!({"opponent": "friend", "move_seconds": 5})).await;
    let path = format!("/api/games/{}", game["id"].as_str().unwrap());

    // Holding the table for a moment makes the server freeze inside its heartbeat's commit.
    let psql = format!("as_postgres psql {} -Atq -c", services.postgres);
    services.run(&format!("{psql} 'BEGIN; LOCK servers IN SHARE MODE; SELECT pg_sleep(2); COMMIT' >/dev/null & sleep 1.5"));
    frozen.signal("STOP");
    healthy.call(&format!("{path}/join"), &healthy.guest().await, json!({})).await;
    for _ in 0..120 {
        if healthy.get(&path).await.1.contains("timeout") {
            return;
        }
        sleep(Duration::from_millis(500)).await;
    }
    panic!("the game's clock is stuck");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn postgres_restarts_and_then_is_away() {
    let mut services = Services::start();
    let [one, two] = [(); 2].map(|()| services.server());
    let report = play_through(load(plan(&[&one, &two])).await, async {
        services.run("halt_postgres; resume_postgres");
        sleep(Duration::from_secs(2)).await;
        services.run("halt_postgres");
        assert_eq!(one.get("/healthz").await.0, 503);
        sleep(outage()).await;
        services.run("resume_postgres");
    });
    assert!(report.await.retries > 0);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn redis_restarts_and_then_is_away() {
    let mut services = Services::start();
    let [one, two] = [(); 2].map(|()| services.server());
    play_through(load(plan(&[&one, &two])).await, async {
        services.run("halt_redis; resume_redis");
        one.await_metric("fourline_bus_up 1").await;
        services.run("halt_redis");
        one.await_metric("fourline_bus_up 0").await;
        sleep(outage()).await;
        services.run("resume_redis");
        one.await_metric("fourline_bus_up 1").await;
    })
    .await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_full_disk_refuses_actions_clearly_until_there_is_room_again() {
    let mut server = Server::on_sqlite();
    play_through(load(plan(&[&server])).await, async {
        server.limit_file_size("0");
        let (status, refusal) = server.post("/api/guests", json!({})).await;
        assert!(status == 503 && refusal.contains("disk"), "{refusal}");
        assert_eq!(server.get("/leaderboard").await.0, 200);
        sleep(outage()).await;
        server.limit_file_size("unlimited");
    })
    .await;
    // Starting checks every page of the file.
    server.restart();
}
