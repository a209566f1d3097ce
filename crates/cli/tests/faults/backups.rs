use std::{fs, process::Command};

use serde_json::json;
use tokio::task::block_in_place;

use crate::{
    load, plan, play_through,
    rig::{BINARY, Server, Services},
};

/// What it printed to stderr, if it failed.
fn fourline(args: &[&str]) -> Result<(), String> {
    let output = block_in_place(|| Command::new(BINARY).args(args).output().unwrap());
    output.status.success().then_some(()).ok_or(String::from_utf8(output.stderr).unwrap())
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn backups_taken_under_load_restore_into_either_database() {
    let (first, services) = (Server::on_sqlite(), Services::start());
    let token = first.guest().await;
    let game =
        first.call("/api/games", &token, json!({"opponent": "local", "moves": "4453"})).await;
    let path = format!("/api/games/{}", game["id"].as_str().unwrap());
    let file = |name: &str| first.folder.path().join(name).to_str().unwrap().to_owned();
    let (one, two) = (file("it's a backup"), file("of postgres"));

    let backup =
        |file: &str, server: &Server| fourline(&["backup", file, "--database", &server.database]);
    play_through(load(plan(&[&first])).await, async { backup(&one, &first).unwrap() }).await;
    assert!(backup(&one, &first).unwrap_err().contains("already there"));
    assert!(fourline(&["restore", &one, "--database", &first.database]).is_err());

    fourline(&["restore", &one, "--database", &services.postgres]).unwrap();
    assert!(
        fourline(&["copy", &first.database, &services.postgres])
            .unwrap_err()
            .contains("already there")
    );
    let second = services.server();
    play_through(load(plan(&[&second])).await, async { backup(&two, &second).unwrap() }).await;

    let restored = format!("sqlite://{}", file("new/games.db"));
    fourline(&["restore", &two, "--database", &restored]).unwrap();
    let third = Server::start(&restored, &[]);
    assert_eq!(third.get(&path).await, first.get(&path).await);
    let action = json!({"type": "move", "column": 1, "ply": 4});
    assert_eq!(third.call(&format!("{path}/actions"), &token, action).await["moves"], "44531");

    fs::remove_file(file("new/games.db")).unwrap();
    assert!(
        fourline(&["restore", &two, "--database", &restored]).unwrap_err().contains("is using it")
    );
    assert!(backup(&file("unmounted/backup"), &first).is_err());

    fs::write(&one, &fs::read(&two).unwrap()[..20_000]).unwrap();
    let target = format!("sqlite://{}", file("never.db"));
    assert!(fourline(&["restore", &one, "--database", &target]).unwrap_err().contains("damaged"));
    assert!(!fs::exists(file("never.db")).unwrap());
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn the_log_is_json_and_holds_no_secret() {
    let bus = "redis://:bus-secret@127.0.0.1:1";
    let mut server =
        Server::start("", &["--log-level", "debug", "--log-format", "json", "--bus", bus]);
    let token = server.guest().await;
    let id = server.call("/api/games", &token, json!({"opponent": "friend"})).await["id"].take();
    server.get(&format!("/game/{}", id.as_str().unwrap())).await;
    server.post("/api/accounts", json!({"name": "Ada", "password": "pass-secret"})).await;
    server.await_metric(r#"fourline_requests_total{route="/game/{id}",status="200"} 1"#).await;
    assert!(server.terminate().success());

    let log = server.log();
    let events: Vec<serde_json::Value> =
        log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(
        events.iter().any(|event| event["route"] == "/game/{id}")
            && log.contains("the bus is away")
    );
    for secret in [token.as_str().unwrap(), id.as_str().unwrap(), "-secret"] {
        assert!(!log.contains(secret), "{log}");
    }
}
