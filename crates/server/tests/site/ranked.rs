use serde_json::{Value, json};

use crate::harness::{Client, Site, pair, play_out, text};

async fn rating(player: &Client) -> i64 {
    player.get("/api/me").await.ok()["rating"].as_i64().unwrap()
}

async fn rematch([one, other]: [&Client; 2], id: &str) -> String {
    let (first, second) = tokio::join!(one.act(id, "rematch"), other.act(id, "rematch"));
    assert_eq!(first.ok()["id"], second.ok()["id"]);
    text(&one.game(id).await["rematch"])
}

#[tokio::test]
async fn a_win_and_then_a_draw_move_both_ratings_and_the_leaderboard() {
    let site = Site::start().await;
    let players = [site.account("Alice").await, site.account("Bob").await];
    let ([winner, loser], id) = pair([&players[0], &players[1]], true).await;
    let game = play_out([winner, loser], &id, "1212121").await;
    assert_eq!(game["rating_change"], json!({"red": 16, "yellow": -16}));
    assert_eq!(winner.game(&id).await, game);

    let next = rematch([winner, loser], &id).await;
    winner.act(&next, "offer_draw").await.ok();
    let game = loser.act(&next, "accept_draw").await.ok();
    assert_eq!(game["rating_change"], json!({"red": 1, "yellow": -1}));
    assert_eq!([rating(winner).await, rating(loser).await], [1215, 1185]);

    let ratings =
        |game: &Value| ["red", "yellow"].map(|colour| game["players"][colour]["rating"].clone());
    assert_eq!(ratings(&winner.game(&id).await), [1216, 1184]);
    let export = winner.get("/api/me/export").await.ok();
    assert_eq!(
        [ratings(&export["games"][0]), ratings(&export["games"][1])],
        [[1185, 1215], [1216, 1184]]
    );

    let board = site.stranger().get("/leaderboard").await.text;
    assert!(board.find("1215").unwrap() < board.find("1185").unwrap() && board.contains("1–1–0"));
    let profile = site.stranger().get("/player/alice").await.text;
    assert!(profile.contains(&id) && profile.contains(&next) && profile.contains("<polyline"));
}

#[tokio::test]
async fn ranked_needs_an_account_and_allows_one_game_at_a_time() {
    let site = Site::start().await;
    let ranked = json!({"ranked": true});
    assert_eq!(
        site.guest().await.post("/api/queue", &ranked).await.refusal(),
        "403 account_required"
    );
    let players = [site.account("Alice").await, site.account("Bob").await];
    let ([red, yellow], id) = pair([&players[0], &players[1]], true).await;
    red.play(&id, 4, 0).await.ok();
    assert_eq!(red.post("/api/queue", &ranked).await.refusal(), "409 in_ranked_game");

    red.act(&id, "resign").await.ok();
    red.act(&id, "rematch").await.ok();
    pair([red, &site.account("Carol").await], true).await;
    assert_eq!(yellow.act(&id, "rematch").await.refusal(), "409 in_ranked_game");
    assert_eq!(site.count("games").await, 2);
}

#[tokio::test]
async fn games_between_the_same_two_stop_counting_after_twenty_a_day() {
    let site = Site::start().await;
    let (alice, bob) = (site.account("Alice").await, site.account("Bob").await);
    let (players, mut id) = pair([&alice, &bob], true).await;
    for number in 1..=22 {
        if number == 22 {
            site.execute("UPDATE ratings SET rated_at = rated_at - 86400000").await;
        }
        let before = rating(&alice).await;
        let game = bob.act(&id, "resign").await.ok();
        assert_eq!(game["rating_change"] == Value::Null, number == 21);
        assert_eq!(rating(&alice).await == before, number == 21);
        id = rematch(players, &id).await;
    }
}

#[tokio::test]
async fn a_resignation_a_time_out_and_a_winning_move_that_race_are_rated_once() {
    let site = Site::start().await;
    let (alice, bob) = (site.account("Alice").await, site.account("Bob").await);
    for round in 1..=10 {
        let ([red, yellow], id) = pair([&alice, &bob], true).await;
        play_out([red, yellow], &id, "121212").await;
        let before = rating(red).await;
        // The cut-off falls a little before or after the actions arrive.
        let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_millis();
        let started = now - 30_500 + 10 * round - 30;
        site.execute(&format!(
            "UPDATE outage SET ended_at = 0;
            UPDATE games SET turn_started_at = {started}, due_at = 1 WHERE status = 'playing'"
        ))
        .await;
        let replies =
            tokio::join!(red.play(&id, 1, 6), red.act(&id, "resign"), yellow.act(&id, "resign"));
        assert!(
            [replies.0, replies.1, replies.2].iter().filter(|reply| reply.status == 200).count()
                <= 1
        );

        let game = red.wait(&id, |game| game["status"] == "finished").await;
        assert_eq!(rating(red).await - before, game["rating_change"]["red"]);
        assert_eq!(rating(red).await + rating(yellow).await, 2400);
        assert_eq!(site.count("ratings").await, 2 * round as i64);
    }
}

#[tokio::test]
async fn equal_ratings_share_a_rank_across_pages() {
    let site = Site::start().await;
    site.execute(
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 60)
        INSERT INTO players (id, kind, name, rating, created_at)
        SELECT 'p' || i, 'account', 'Player', 2000 - i / 11, 0 FROM n;
        INSERT INTO ladder (player, rating) SELECT id, rating FROM players WHERE kind = 'account'",
    )
    .await;
    let page = site.stranger().get("/leaderboard?page=2").await.text;
    assert_eq!([44, 55].map(|rank| page.matches(&format!("<td>{rank}</td>")).count()), [4, 6]);
}
