//! Every SQL statement of the server, checked without waiting for a test to run it.

use std::{
    collections::{BTreeMap, BTreeSet},
    env,
};

use tempfile::TempDir;

use crate::{
    features::accounts::SignIn,
    platform::store::{ListedSql, Role, Store},
    site::features,
};

/// Tables that hold only what is under way, or a handful of rows. Any other needs an index.
const SMALL_TABLES: [&str; 8] = [
    "clock",
    "departures",
    "last_game_number",
    "outage",
    "password_attempts",
    "presence",
    "queue_calls",
    "servers",
];

/// Each statement with the file that has it. One that ends in `IN` is given a list.
fn statements() -> Vec<(String, &'static str)> {
    let complete = |text: &str| match text.ends_with(" IN") {
        true => format!("{text} (${})", text.matches('$').count() + 1),
        false => text.into(),
    };
    let all: Vec<_> =
        inventory::iter::<ListedSql>().map(|sql| (complete(sql.text), sql.file)).collect();
    assert!(all.len() > 100, "the statements were not found");
    all
}

async fn open(url: &str) -> Store {
    Store::open(&url.parse().unwrap(), Role::Server).await.unwrap()
}

async fn sqlite() -> (Store, TempDir) {
    let folder = TempDir::new().unwrap();
    (open(&format!("sqlite://{}/games.db", folder.path().display())).await, folder)
}

/// On SQLite, or on the PostgreSQL that `FOURLINE_TEST_POSTGRES` names.
#[tokio::test]
async fn every_statement_can_be_prepared() {
    let (mut store, _folder) = sqlite().await;
    if let Ok(server) = env::var("FOURLINE_TEST_POSTGRES") {
        store = open(&format!("{server}/postgres")).await;
    }
    let mut failures = Vec::new();
    for (text, file) in statements() {
        failures
            .extend(store.plan(&text).await.err().map(|error| format!("{file}: {error}: {text}")));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[tokio::test]
async fn no_statement_reads_the_whole_of_a_table_that_grows() {
    let (store, _folder) = sqlite().await;
    let tables: BTreeSet<_> =
        store.columns().await.unwrap().into_iter().map(|(table, ..)| table).collect();
    let mut scans = Vec::new();
    for (text, file) in statements() {
        let words: Vec<_> = text.split(|c: char| c.is_whitespace() || c == ',').collect();
        for step in store.plan(&text).await.unwrap() {
            let Some(name) = step.strip_prefix("SCAN ").and_then(|rest| rest.split(' ').next())
            else {
                continue;
            };
            // The plan names a table by its alias.
            let aliased = words.windows(2).find(|pair| pair[1] == name && tables.contains(pair[0]));
            let table = aliased.map_or(name, |pair| pair[0]);
            let stops_early = step.contains("INDEX") && text.contains("LIMIT");
            if tables.contains(table) && !SMALL_TABLES.contains(&table) && !stops_early {
                scans.push(format!("{file}: {step}: {text}"));
            }
        }
    }
    assert!(scans.is_empty(), "{}", scans.join("\n"));
}

#[tokio::test]
async fn a_players_online_and_practice_games_are_found_by_their_own_indexes() {
    let (store, _folder) = sqlite().await;
    for (condition, index) in [
        ("move_seconds IS NOT NULL", " timed_games_by_"),
        ("move_seconds IS NULL", " untimed_games_by_"),
        ("is_public = 1", " public_games_"),
    ] {
        let users: Vec<_> = statements()
            .into_iter()
            .filter(|(text, _)| text.split("WHERE").skip(1).any(|part| part.contains(condition)))
            .collect();
        assert!(!users.is_empty(), "{condition}");
        for (text, file) in users {
            let plan = store.plan(&text).await.unwrap().join("\n");
            assert!(plan.contains(index), "{file}: {text}\n{plan}");
        }
    }
}

#[test]
fn one_file_writes_each_table() {
    let mut writers = BTreeMap::<String, BTreeSet<_>>::new();
    for (text, file) in statements() {
        let words: Vec<_> = text.split_whitespace().collect();
        if let ["INSERT", "INTO", table, ..]
        | ["DELETE", "FROM", table, ..]
        | ["UPDATE", table, ..] = words[..]
        {
            writers.entry(table.into()).or_default().insert(file);
        }
    }
    assert!(writers.contains_key("players"));
    writers.retain(|_, files| files.len() > 1);
    assert!(writers.is_empty(), "{writers:?}");
}

#[tokio::test]
async fn every_table_with_a_player_column_is_in_the_list_of_player_data() {
    let (store, _folder) = sqlite().await;
    let is_player = |column: &str, refers_to: Option<&str>| {
        refers_to == Some("players")
            || ["player", "bot", "owner", "opponent"].iter().any(|word| column.ends_with(word))
    };
    let columns = store.columns().await.unwrap().into_iter();
    let found: BTreeSet<_> = columns
        .filter(|(_, column, to)| is_player(column, to.as_deref()))
        .map(|(table, ..)| table)
        .collect();

    let list = features::player_data(&features::all(SignIn::default(), Default::default()));
    // Departures are the list's own bookkeeping.
    let listed = list.0.iter().flat_map(|data| data.tables()).chain(&["departures"]);
    assert_eq!(found, listed.map(|table| table.to_string()).collect());
}
