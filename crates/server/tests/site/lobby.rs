use std::{collections::HashMap, time::Duration};

use futures_util::{StreamExt, future::join_all, stream};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use crate::harness::{Client, Site, pair, text};

async fn until_calls(site: &Site, calls: i64) {
    while site.count("queue_calls").await != calls {
        sleep(Duration::from_millis(20)).await;
    }
}

#[tokio::test]
async fn asking_again_returns_the_pairing_until_you_move() {
    let site = Site::start().await;
    let players = [site.guest().await, site.guest().await];
    let ([red, yellow], id) = pair([&players[0], &players[1]], false).await;
    let game = red.post("/api/queue", "{}").await.ok();
    assert_eq!(
        (&game["id"], &game["mode"], &game["move_seconds"]),
        (&json!(id), &json!("random"), &json!(30))
    );
    assert!(site.stranger().get("/watch").await.text.contains(&id));

    red.play(&id, 4, 0).await.ok();
    assert_eq!(red.delete("/api/queue").await.status, 204);
    assert_eq!(yellow.delete("/api/queue").await.ok()["id"], id);
    assert_ne!(pair([red, &site.guest().await], false).await.1, id);
}

#[tokio::test]
async fn the_ranked_queue_never_returns_an_unranked_pairing() {
    let site = Site::start().await;
    let players = [site.account("Alice").await, site.account("Bob").await];
    let ([red, _], _) = pair([&players[0], &players[1]], false).await;
    let reply = red.post("/api/queue", json!({"ranked": true})).await;
    assert_eq!(reply.refusal(), "409 other_queue");
}

#[tokio::test]
async fn nobody_is_paired_with_themselves_or_after_leaving() {
    let site = Site::start().await;
    let (canceller, dropper) = (site.guest().await, site.guest().await);
    let wish = json!({"people_only": true});
    let cancel = async {
        until_calls(&site, 2).await;
        sleep(Duration::from_millis(500)).await;
        canceller.delete("/api/queue").await
    };
    let replies = tokio::join!(
        canceller.post("/api/queue", &wish),
        canceller.post("/api/queue", &wish),
        cancel
    );
    assert_eq!([replies.0.status, replies.1.status, replies.2.status], [204; 3]);

    tokio::select! {
        _ = dropper.post("/api/queue", &wish) => panic!("paired with somebody who had left"),
        () = until_calls(&site, 1) => {}
    }
    until_calls(&site, 0).await;
    pair([&site.guest().await, &site.guest().await], false).await;
    assert_eq!(site.count("games").await, 1);
}

#[tokio::test]
async fn an_ai_stands_in_unless_the_player_wants_people() {
    let site = Site::start().await;
    let player = site.guest().await;
    let long_wait = async {
        until_calls(&site, 1).await;
        site.execute("UPDATE queue SET joined_at = joined_at - 10000").await;
        sleep(Duration::from_millis(600)).await;
    };
    tokio::select! {
        _ = player.post("/api/queue", json!({"people_only": true})) => panic!("an AI was not wanted"),
        () = long_wait => {}
    }

    // The place has been kept, with its ten seconds.
    let joined = "queue WHERE joined_at <= seen_at - 10000";
    let game = player.post("/api/queue", "{}").await.ok();
    assert_eq!(site.count(joined).await, 1);
    let (id, is_red) = (text(&game["id"]), game["players"]["red"]["id"] == player.id);
    assert_eq!(game["players"][if is_red { "yellow" } else { "red" }]["kind"], "ai");
    if is_red {
        player.play(&id, 4, 0).await.ok();
    }
    player.wait(&id, |game| text(&game["moves"]).len() == 1 + usize::from(is_red)).await;
    assert_eq!(player.act(&id, "undo").await.refusal(), "409 no_undo");
}

/// Queues, cancels and drops at random, then asks one last time. Gives every game that it was told of.
async fn restless_player(player: &Client, seed: u64) -> Vec<Value> {
    let (mut rng, mut games) = (StdRng::seed_from_u64(seed), Vec::new());
    for _ in 0..rng.random_range(0..4) {
        let patience = Duration::from_millis(rng.random_range(0..80));
        let mut replies = Vec::from_iter(timeout(patience, player.post("/api/queue", "{}")).await);
        if rng.random() {
            replies.push(player.delete("/api/queue").await);
        }
        games.extend(replies.iter().filter(|reply| reply.status != 204).map(|reply| reply.ok()));
    }
    if rng.random_bool(0.7) {
        let mut reply = player.post("/api/queue", "{}").await;
        // A cancellation of its own may have overtaken this call.
        if reply.status == 204 {
            reply = player.post("/api/queue", "{}").await;
        }
        games.push(reply.ok());
    }
    games
}

#[tokio::test(flavor = "multi_thread")]
async fn a_thousand_restless_players_are_paired_once_and_none_is_stranded() {
    let site = Site::with(|config| config.rate_limits = false).await;
    let players: Vec<_> = stream::iter(0..1000).map(|_| site.guest()).buffered(50).collect().await;
    // Few enough at once for the usual limit of 1,024 open files.
    let runs =
        stream::iter(players.iter().zip(0..)).map(|(player, seed)| restless_player(player, seed));
    let runs: Vec<_> = runs.buffered(150).collect().await;
    until_calls(&site, 0).await;

    let mut seats = HashMap::new();
    for (player, games) in players.iter().zip(&runs) {
        for game in games {
            let ids = ["red", "yellow"].map(|colour| text(&game["players"][colour]["id"]));
            assert!(ids.contains(&player.id) && ids[0] != ids[1]);
            for id in ids.into_iter().filter(|id| !id.starts_with("ai-")) {
                assert_eq!(seats.entry(id).or_insert(&game["id"]), &&game["id"]);
            }
        }
    }
    let twice =
        "(SELECT player FROM (SELECT red AS player FROM games UNION ALL SELECT yellow FROM games) s
        WHERE player NOT LIKE 'ai-%' GROUP BY player HAVING COUNT(*) > 1) t";
    assert_eq!(site.count(twice).await, 0);
    assert!(seats.len() > 700);
}

#[tokio::test]
async fn reactions_reach_everyone_and_are_limited() {
    let site = Site::start().await;
    let (red, _, id) = site.friends(60).await;
    let version = red.game(&id).await["version"].clone();
    let watcher = site.guest().await;
    let [mut sender, mut watcher] =
        join_all([red.socket(&id), watcher.socket(&id)]).await.try_into().ok().unwrap();
    watcher.next("presence").await;
    let hello = json!({"type": "reaction", "reaction": "hello"});
    for _ in 0..3 {
        sender.send(&hello).await;
        assert_eq!(
            watcher.next("reaction").await,
            json!({"type": "reaction", "colour": "red", "reaction": "hello"})
        );
    }
    for _ in 0..10 {
        sender.send(&hello).await;
    }
    assert_eq!(sender.next("error").await["error"], "too_fast");
    watcher.send(&hello).await;
    assert_eq!(watcher.next("error").await["error"], "not_a_player");
    watcher.send(json!({"type": "reaction", "reaction": "free text"})).await;
    assert_eq!(watcher.next("error").await["error"], "malformed");
    assert_eq!(red.game(&id).await["version"], version);
}
