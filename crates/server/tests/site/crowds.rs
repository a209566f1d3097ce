//! Nobody waits behind another's costly work. These tests check the order in which things happen,
//! and the load generator's `crowd` example measures the times.

use futures_util::{StreamExt, future::join_all, stream::FuturesUnordered};
use serde_json::json;

use crate::harness::{Site, text};

const UNANSWERED: &str = "games WHERE reply_due_at IS NOT NULL";

#[tokio::test]
async fn clocks_and_other_players_do_not_wait_for_one_players_backlog() {
    let site = Site::start().await;
    let (greedy, other) = (site.guest().await, site.guest().await);
    site.fill(&greedy, 20_000, "master", "10x10:6", "5").await;

    let (red, _, timed) = site.friends(5).await;
    for level in ["easy", "master"] {
        let id =
            other.create(json!({"opponent": level, "board": "10x10:6", "colour": "yellow"})).await;
        other.wait(&id, |game| game["moves"] != "").await;
    }
    // A reply that only a sweep can find, behind the whole backlog.
    site.fill(&other, 1, "easy", "7x6", "4").await;
    let last = format!("{}1", other.id);
    site.execute(&format!("UPDATE games SET reply_due_at = 2 WHERE id = '{last}'")).await;
    other.wait(&last, |game| game["moves"] != "4").await;
    red.wait(&timed, |game| game["result"]["reason"] == "timeout").await;
    assert!((2_001..20_000).contains(&site.count(UNANSWERED).await));
}

#[tokio::test]
async fn the_book_answers_and_a_hint_gets_its_turn_beside_endless_analyses() {
    let site = Site::with(|config| config.bus = None).await;
    let (crowd, player) = (site.stranger(), site.guest().await);
    let id = player.create(json!({"opponent": "easy", "board": "10x10:6"})).await;
    let mut endless: FuturesUnordered<_> =
        (0..8).map(|_| crowd.get("/api/analysis?board=10x10:6")).collect();
    let book = tokio::select! {
        biased;
        _ = endless.next() => panic!("the book waited for a search"),
        reply = crowd.get("/api/analysis?moves=4") => reply.ok(),
    };
    assert_eq!(book["columns"][3]["score"], -1);

    let hint = format!("/api/games/{id}/hint");
    let (hint, analyses) = tokio::join!(player.post(&hint, ""), endless.collect::<Vec<_>>());
    assert!(hint.ok()["column"].is_u64() && analyses.iter().all(|reply| reply.status == 200));
}

#[tokio::test]
async fn rematches_count_as_new_games() {
    let site = Site::with(|config| config.bus = None).await;
    let player = site.guest().await;
    let mut id = player.create(json!({"opponent": "local"})).await;
    join_all((0..59).map(|_| player.post("/api/games", json!({"opponent": "local"})))).await;
    for _ in 0..40 {
        player.act(&id, "resign").await.ok();
        let reply = player.act(&id, "rematch").await;
        if reply.status != 200 {
            assert!(reply.refusal() == "429 too_fast" && reply.text.contains("new games"));
            assert!(player.game(&id).await["rematch"].is_null());
            return;
        }
        id = text(&reply.ok()["rematch"]);
    }
    panic!("the limit was bypassed");
}
