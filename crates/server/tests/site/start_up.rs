use std::{fs, path::Path};

use fourline_server::{Config, Server};
use tempfile::TempDir;

use crate::harness::{Site, config, execute};

async fn failure(config: Config) -> String {
    Server::start(config).await.err().expect("it must not start").to_string()
}

async fn refuses_and_leaves_alone(file: &Path, cause: &str) {
    let before = fs::read(file).unwrap();
    let message = failure(config(&format!("sqlite://{}", file.display()))).await;
    assert!(message.contains(cause), "{message}");
    assert!(fs::read(file).unwrap() == before, "{cause}: the file was changed");
}

#[tokio::test]
async fn a_port_in_use() {
    let site = Site::start().await;
    let listen = site.url["http://".len()..].parse().unwrap();
    let message = failure(Config { listen, ..site.config.clone() }).await;
    assert!(message.contains("already in use") && message.contains("--listen"), "{message}");
}

#[tokio::test]
async fn a_database_from_a_newer_version() {
    let mut site = Site::start().await;
    site.stop().await;
    site.execute("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 2").await;
    assert!(failure(site.config.clone()).await.contains("newer version of Fourline (format 9999"));
}

#[tokio::test]
async fn a_database_whose_migration_differs() {
    let mut site = Site::start().await;
    site.stop().await;
    site.execute(
        "UPDATE _sqlx_migrations SET checksum = (SELECT checksum FROM _sqlx_migrations WHERE version = 1)
        WHERE version = 3",
    )
    .await;
    assert!(failure(site.config.clone()).await.contains("its migration 3 is not the one"));
}

#[tokio::test]
async fn sqlite_files_that_cannot_be_used() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("new folder/100% ü?#.db");
    let ours = config(&format!("sqlite://{}", file.display()));
    let server = Server::start(ours.clone()).await.unwrap();
    assert!(failure(ours).await.contains("another Fourline server is using it"));
    server.run(async {}).await;

    let sound = fs::read(&file).unwrap();
    let mut scrambled = sound.clone();
    scrambled[4096..12288].fill(0xab);
    for damaged in [&scrambled, &sound[..sound.len() / 2], b"These are my notes, not a database."] {
        fs::write(&file, damaged).unwrap();
        refuses_and_leaves_alone(&file, "damaged").await;
    }

    let foreign = folder.path().join("foreign.db");
    execute(&format!("sqlite://{}", foreign.display()), "CREATE TABLE recipes (name)").await;
    refuses_and_leaves_alone(&foreign, "another program's data").await;

    let mut permissions = fs::metadata(&foreign).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&foreign, permissions).unwrap();
    refuses_and_leaves_alone(&foreign, "cannot be written").await;
}

#[tokio::test]
async fn an_absent_postgres_is_named_without_its_password() {
    let message = failure(config("postgres://me:secret@127.0.0.1:1/games")).await;
    assert!(message.contains("127.0.0.1:1/games: it cannot be reached"), "{message}");
    assert!(!message.contains("secret"));
}

#[tokio::test]
async fn the_log_of_a_file_that_has_gone_is_not_written_over() {
    let folder = TempDir::new().unwrap();
    let log = folder.path().join("games.db-wal");
    fs::write(&log, "the newest moves").unwrap();
    let message = failure(config(&format!("sqlite://{}/games.db", folder.path().display()))).await;
    assert!(message.contains("games.db-wal is still there"), "{message}");
    assert_eq!(fs::read_to_string(log).unwrap(), "the newest moves");
}

#[tokio::test]
async fn the_operators_commands_do_not_upgrade_a_database_under_an_older_server() {
    let fixture = format!("sqlite://{}/tests/fixtures/0.1.db", env!("CARGO_MANIFEST_DIR"));
    let site = Site::stopped(|_| {}).await;
    fourline_server::copy(&fixture.parse().unwrap(), &site.config.database).await.unwrap();
    let open = async || fourline_server::Admin::open(&site.config.database, "Robo").await;
    site.execute("INSERT INTO servers (id, beat_at, live) VALUES ('older', 1, 1)").await;
    assert!(open().await.err().unwrap().to_string().contains("older version"));
    assert_eq!(site.count("_sqlx_migrations").await, 5);
    site.execute("UPDATE servers SET live = 0").await;
    assert!(open().await.is_ok());
}
