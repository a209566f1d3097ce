use std::{fs, time::Duration};

use fourline_server::copy;
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use crate::harness::{Site, TIMEOUT, text};

#[tokio::test]
async fn dead_invites_sessions_and_idle_guests_are_removed_and_nothing_else() {
    let mut site = Site::start().await;
    let (idle, active, shared) = site.friends(600).await;
    let (loner, account) = (site.guest().await, site.account("Ada").await);
    let mut own = Vec::new();
    for player in [&idle, &loner, &active, &account] {
        own.push(player.create(json!({"opponent": "local"})).await);
    }
    let invites = [
        active.create(json!({"opponent": "friend"})).await,
        active.create(json!({"opponent": "friend"})).await,
    ];
    for invite in &invites {
        active.act(invite, "resign").await.ok();
    }
    site.stop().await;
    site.execute(&format!("UPDATE sessions SET expires_at = 1 WHERE player <> '{}'", active.id))
        .await;
    site.execute(&format!("UPDATE games SET turn_started_at = 1 WHERE id <> '{}'", invites[1]))
        .await;
    site.resume().await;
    let swept = async {
        while site.count("sessions").await > 1 || site.count("departures").await > 0 {
            sleep(Duration::from_millis(20)).await;
        }
    };
    timeout(TIMEOUT, swept).await.unwrap();

    let mut statuses = Vec::new();
    for id in own.iter().chain(&invites).chain([&shared]) {
        statuses.push(site.stranger().get(&format!("/api/games/{id}")).await.status);
    }
    assert_eq!(statuses, [404, 404, 200, 200, 404, 200, 200]);
    assert_eq!(site.count(&format!("players WHERE id = '{}'", loner.id)).await, 0);
    assert_eq!(site.count("players WHERE kind IN ('guest', 'account')").await, 3);
}

#[tokio::test]
async fn metrics_are_not_served_through_a_proxy() {
    let site = Site::with(|config| config.public_url = "https://four.example".parse().ok()).await;
    assert!(site.stranger().get("/metrics").await.text.contains("fourline_sockets "));
    for (header, value) in
        [("x-forwarded-for", "203.0.113.9"), ("via", "1.1 proxy"), ("host", "four.example")]
    {
        assert_eq!(
            site.stranger().with(header, value).get("/metrics").await.refusal(),
            "403 not_local"
        );
    }

    let site = Site::with(|config| config.metrics_token = Some("secret".into())).await;
    assert_eq!(site.stranger().get("/metrics").await.refusal(), "403 not_local");
    let scraper = site.stranger().with("authorization", "Bearer secret").with("via", "1.1 proxy");
    assert_eq!(scraper.get("/metrics").await.status, 200);
}

/// Later releases may add fields, but must keep these.
fn holds(found: &Value, expected: &Value) -> bool {
    match (found, expected) {
        (_, Value::Object(fields)) => fields.iter().all(|(key, value)| holds(&found[key], value)),
        (Value::Array(found), Value::Array(expected)) => {
            found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| holds(a, b))
        }
        _ => found == expected,
    }
}

/// Each fixture is a database that a release wrote, with what that release answered. Never remake one.
#[tokio::test]
async fn the_database_of_each_release_opens_whole() {
    for release in ["0.1"] {
        let fixture = format!("{}/tests/fixtures/{release}", env!("CARGO_MANIFEST_DIR"));
        let source = format!("sqlite://{fixture}.db").parse().unwrap();
        let mut site = Site::stopped(|_| {}).await;
        copy(&source, &site.config.database).await.unwrap();
        // Sessions would have run out by the day that this runs.
        site.execute("UPDATE sessions SET expires_at = 9000000000000000").await;
        site.resume().await;

        let calls: Vec<Value> =
            serde_json::from_slice(&fs::read(format!("{fixture}.json")).unwrap()).unwrap();
        for call in calls {
            let caller = if call["token"].is_null() {
                site.stranger()
            } else {
                site.stranger().with("authorization", &format!("Bearer {}", text(&call["token"])))
            };
            let path = text(&call["path"]);
            let reply = if call["body"].is_null() {
                caller.get(&path).await
            } else {
                caller.post(&path, &call["body"]).await
            };
            match &call["answer"] {
                Value::String(part) => assert!(reply.text.contains(part), "{path}: {}", reply.text),
                answer => {
                    assert!(holds(&reply.ok(), answer), "{path}: {} lacks {answer}", reply.text)
                }
            }
        }
    }
}

#[tokio::test]
async fn games_from_before_terms_were_stored_get_theirs() {
    let fixture = format!("sqlite://{}/tests/fixtures/0.1.db", env!("CARGO_MANIFEST_DIR"));
    let mut site = Site::stopped(|_| {}).await;
    copy(&fixture.parse().unwrap(), &site.config.database).await.unwrap();
    site.execute("UPDATE players SET rating = 1500 WHERE kind = 'account'").await;
    site.execute("UPDATE bot_ratings SET rating = 1500").await;
    site.execute("UPDATE games SET version = 2, status = 'finished', reason = 'resignation' WHERE mode = 'ai'").await;
    // A wrong date once left this in the future, which froze every clock.
    site.execute("UPDATE outage SET ended_at = 9000000000000").await;
    site.resume().await;

    for rated in ["GgXN8nB28brtCJDN", "WCMLiP3Tub4sNQox"] {
        let players = site.stranger().game(rated).await["players"].take();
        assert_eq!([&players["red"]["rating"], &players["yellow"]["rating"]], [1216, 1184]);
    }
    assert_eq!(site.stranger().game("Dc8QhZSfteLbXgGs").await["start"], "a5a");
    assert_eq!(site.stranger().game("vRsgW3mxJUi98ZVV").await["start"], "44");
    for (rows, count) in
        [("is_public = 1", 2), ("allows_undo = 1", 2), ("rating_pool = 'people'", 1)]
    {
        assert_eq!(site.count(&format!("games WHERE {rows}")).await, count, "{rows}");
    }
    assert_eq!(site.count("outage WHERE ended_at = 9000000000000").await, 0);
}

#[tokio::test]
async fn a_turn_that_a_wrong_date_left_in_the_future_still_runs_out() {
    let mut site = Site::start().await;
    let (_, _, id) = site.friends(5).await;
    site.stop().await;
    site.execute(
        "UPDATE games SET turn_started_at = turn_started_at + 3600000, due_at = due_at + 3600000",
    )
    .await;
    site.resume().await;
    site.stranger().wait(&id, |game| game["result"]["reason"] == "timeout").await;
}
