//! The store's own promises, on SQLite, or on the server that `FOURLINE_TEST_POSTGRES` names.

use std::{env, fs};

use serde_json::json;
use tempfile::TempDir;

use super::{Location, Outcome, Role, Store, StoreError, sql};

async fn open(url: &str) -> Store {
    Store::open(&url.parse().unwrap(), Role::Server).await.unwrap()
}

async fn sqlite(folder: &TempDir) -> Store {
    open(&format!("sqlite://{}/games.db", folder.path().display())).await
}

/// A new database, with one more table.
async fn with_notes(folder: &TempDir) -> Store {
    let store = match env::var("FOURLINE_TEST_POSTGRES") {
        Ok(server) => {
            let Ok(Location::Postgres(url)) = format!("{server}/postgres").parse() else {
                panic!()
            };
            let name = format!("test_{}", rand::random::<u64>());
            let mut admin = super::open::postgres::connect_to_read(&url).await.unwrap();
            admin.run_script(&format!("CREATE DATABASE {name}")).await.unwrap();
            open(&format!("{server}/{name}")).await
        }
        Err(_) => sqlite(folder).await,
    };
    store.must_write([sql("CREATE TABLE notes (id BIGINT PRIMARY KEY, body TEXT)")]).await.unwrap();
    store
}

#[tokio::test]
async fn a_required_select_decides_a_write() {
    let folder = TempDir::new().unwrap();
    let store = with_notes(&folder).await;
    let add = |id: i64| sql("INSERT INTO notes VALUES ($1, $2)").bind(id).bind(None::<&str>);
    let find = |id: i64| sql("SELECT 1 FROM notes WHERE id = $1").bind(id);
    for (change, outcome) in [
        (vec![add(1), find(9)], Outcome::Stored),
        (vec![add(2), find(9).required()], Outcome::Conflict),
        (vec![find(2).required()], Outcome::Conflict),
        (vec![find(1).required()], Outcome::Stored),
        (vec![add(1)], Outcome::Conflict),
        (vec![add(2), add(1)], Outcome::Conflict),
        (vec![find(1).required(), add(2)], Outcome::Stored),
    ] {
        let described = format!("{change:?}");
        assert_eq!(store.write(change).await.unwrap(), outcome, "{described}");
    }
}

#[tokio::test]
async fn values_come_back_as_json_and_nulls_need_no_cast() {
    let folder = TempDir::new().unwrap();
    let store = with_notes(&folder).await;
    let query = sql("SELECT $1 AS a, $2 AS b, $3 + $3 AS c, 1 AS d WHERE $4 IS NULL");
    let query = query.bind(7_i64).bind("é😀").bind(None::<i64>).bind(None::<&str>);
    let rows = store.rows(query).await.unwrap();
    assert_eq!(rows[0].to_json(), json!({"a": 7, "b": "é😀", "c": null, "d": 1}));
}

#[tokio::test]
async fn a_plan_checks_a_statement_without_running_it() {
    let folder = TempDir::new().unwrap();
    let store = with_notes(&folder).await;
    store.plan("INSERT INTO notes VALUES (1, NULL)").await.unwrap();
    assert!(store.rows(sql("SELECT id FROM notes")).await.unwrap().is_empty());
    assert!(store.plan("SELECT absent FROM notes").await.is_err());
    let plan = store.plan("DELETE FROM notes WHERE id = $2 AND body = $1").await.unwrap();
    assert!(store.is_shared() || plan[0].starts_with("SEARCH notes"), "{plan:?}");
}

#[tokio::test]
async fn columns_name_what_they_refer_to() {
    let folder = TempDir::new().unwrap();
    let columns = sqlite(&folder).await.columns().await.unwrap();
    assert!(columns.contains(&("games".into(), "id".into(), None)));
    assert!(columns.contains(&("sessions".into(), "player".into(), Some("players".into()))));
}

#[cfg(unix)]
#[tokio::test]
async fn a_file_that_is_gone_is_unhealthy_until_it_is_back() {
    let folder = TempDir::new().unwrap();
    let store = sqlite(&folder).await;
    let write = || store.must_write([sql("DELETE FROM sessions")]);
    for name in ["games.db", "games.db-wal"] {
        let (file, aside) = (folder.path().join(name), folder.path().join("aside"));
        fs::rename(&file, &aside).unwrap();
        assert!(matches!(store.check_health().await, Err(StoreError::FileGone)));
        fs::write(&file, "another file").unwrap();
        assert!(matches!(write().await, Err(StoreError::FileGone)));
        fs::rename(&aside, &file).unwrap();
        store.check_health().await.and(write().await).unwrap();
    }
}
