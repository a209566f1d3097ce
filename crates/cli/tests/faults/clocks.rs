//! Dates that leap, and a server that keeps restarting.

use std::time::{Duration, SystemTime};

use serde_json::{Value, json};
use tokio::time::sleep;

use crate::rig::{Server, Services};

/// A game between two guests, in which Red is to move.
struct Table {
    path: String,
    tokens: [Value; 2],
}

impl Table {
    async fn new(server: &Server, move_seconds: u32) -> Self {
        let tokens = [server.guest().await, server.guest().await];
        let request = json!({"opponent": "friend", "colour": "red", "move_seconds": move_seconds});
        let game = server.call("/api/games", &tokens[0], request).await;
        let path = format!("/api/games/{}", game["id"].as_str().unwrap());
        server.call(&format!("{path}/join"), &tokens[1], json!({})).await;
        Self { path, tokens }
    }

    async fn play(&self, server: &Server, ply: usize) -> Value {
        let action = json!({"type": "move", "column": 4, "ply": ply});
        server.call(&format!("{}/actions", self.path), &self.tokens[ply % 2], action).await
    }

    async fn has_timed_out(&self, server: &Server) -> bool {
        server.get(&self.path).await.1.contains("timeout")
    }

    async fn await_time_out(&self, server: &Server) {
        for _ in 0..120 {
            if self.has_timed_out(server).await {
                return;
            }
            sleep(Duration::from_millis(500)).await;
        }
        panic!("the game's clock is stuck");
    }
}

/// Also shows that the shift works, without which these tests would prove nothing.
async fn shift_date(server: &Server, offset: &str, seconds: i64) {
    server.shift_date(offset);
    let game = server.call("/api/games", &server.guest().await, json!({"opponent": "local"})).await;
    let true_date = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() as i64;
    let shift = game["created_at"].as_i64().unwrap() / 1000 - true_date;
    assert!((shift - seconds).abs() < seconds.abs() / 2 + 20, "is libfaketime installed? {shift}");
}

async fn await_warnings(server: &Server, count: usize) {
    for _ in 0..600 {
        if server.log().matches("WARN the date has leapt").count() >= count {
            return;
        }
        sleep(Duration::from_millis(100)).await;
    }
    panic!("no warning came: {}", server.log());
}

fn with_own_date(mut server: Server) -> Server {
    server.shift_date("+0");
    server.restart();
    server
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_servers_date_stepping_back_costs_nobody_a_game_on_postgres() {
    let mut services = Services::start();
    let server = with_own_date(services.server());
    let table = Table::new(&server, 600).await;
    // A recent outage would hide a turn that starts too early.
    let forget = "DELETE FROM servers WHERE beat_at < (SELECT MAX(beat_at) FROM servers); UPDATE outage SET ended_at = 0";
    services.run(&format!("as_postgres psql {} -qc '{forget}'", services.postgres));
    shift_date(&server, "-1h", -3_600).await;
    table.play(&server, 0).await;
    sleep(Duration::from_secs(3)).await;
    assert_eq!(table.play(&server, 1).await["moves"], "44");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn after_the_date_leaps_forward_and_back_there_is_a_warning_and_clocks_run() {
    let mut server = with_own_date(Server::on_sqlite());
    let (short, long) = (Table::new(&server, 5).await, Table::new(&server, 600).await);
    shift_date(&server, "+1h", 3_600).await;
    await_warnings(&server, 1).await;
    shift_date(&server, "+0", 0).await;
    await_warnings(&server, 2).await;
    short.await_time_out(&server).await;
    assert_eq!(long.play(&server, 0).await["moves"], "4");

    server.restart();
    Table::new(&server, 5).await.await_time_out(&server).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_start_with_the_date_a_year_ahead_deletes_nothing() {
    let mut server = Server::on_sqlite();
    let token = server.guest().await;
    let game = server.call("/api/games", &token, json!({"opponent": "local"})).await;
    let path = format!("/api/games/{}/actions", game["id"].as_str().unwrap());
    let invite = server.call("/api/games", &token, json!({"opponent": "friend"})).await;
    for (ply, (offset, seconds)) in [("+365d", 365 * 86_400), ("+0", 0)].into_iter().enumerate() {
        server.shift_date(offset);
        server.restart();
        shift_date(&server, offset, seconds).await;
        // Housekeeping runs at start-up, so it has had its turn by the end of this.
        Table::new(&server, 5).await.await_time_out(&server).await;
        let moved =
            server.call(&path, &token, json!({"type": "move", "column": 4, "ply": ply})).await;
        assert_eq!(moved["status"], "playing", "{moved}");
    }
    let invite = server.get(&format!("/api/games/{}", invite["id"].as_str().unwrap())).await.1;
    assert!(invite.contains("waiting"), "{invite}");
    assert!(server.log().contains("WARN the date is far past the last run"));
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_clock_runs_out_beside_a_server_that_keeps_restarting() {
    let services = Services::start();
    let [healthy, mut restarting] = [(); 2].map(|()| services.server());
    let table = Table::new(&healthy, 5).await;
    for _ in 0..60 {
        if table.has_timed_out(&healthy).await {
            return;
        }
        restarting.terminate();
        restarting.restart();
        sleep(Duration::from_secs(2)).await;
    }
    panic!("the game's clock is stuck");
}

/// The moves that name the daily puzzle.
async fn daily_puzzle(server: &Server) -> String {
    let page = server.get("/puzzles").await.1;
    page.split(" moves=\"").nth(1).unwrap().split('"').next().unwrap().into()
}

/// Solves a puzzle with the moves that another guest is shown, and gives the streak.
async fn solve(server: &Server, token: &Value, puzzle: &str) -> Value {
    let (path, helper) = (format!("/api/puzzles/{puzzle}/attempts"), server.guest().await);
    let mut columns = Vec::new();
    loop {
        let shown = server.call(&path, &helper, json!({"columns": columns, "reveal": true})).await;
        let moves = &shown["position"]["moves"].as_str().unwrap()[puzzle.len()..];
        columns = moves.chars().step_by(2).map(|symbol| symbol.to_digit(10).unwrap()).collect();
        if shown["standing"] == "solved" {
            let mut answer = server.call(&path, token, json!({"columns": columns})).await;
            return answer["progress"]["streak"].take();
        }
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_daily_puzzle_that_is_finished_just_after_midnight_counts_for_its_own_day() {
    let server = with_own_date(Server::on_sqlite());
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() as i64;
    let minutes_after_midnight = async |minutes: i64| {
        let shift = (now / 86_400 + 2) * 86_400 + 60 * minutes - now;
        shift_date(&server, &format!("+{shift}"), shift).await;
    };
    minutes_after_midnight(-20).await;
    let (prompt, late) = (server.guest().await, server.guest().await);
    let first = daily_puzzle(&server).await;

    minutes_after_midnight(1).await;
    let second = daily_puzzle(&server).await;
    assert_ne!(first, second);
    assert_eq!(solve(&server, &prompt, &first).await, 1);
    assert_eq!(solve(&server, &prompt, &second).await, 2);

    minutes_after_midnight(61).await;
    assert_eq!(solve(&server, &late, &first).await, 0);
}
