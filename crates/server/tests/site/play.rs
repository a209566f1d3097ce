use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Site, play_out, text};

fn ply(game: &Value) -> usize {
    text(&game["moves"]).len()
}

#[tokio::test]
async fn a_whole_game_and_a_rematch() {
    let site = Site::start().await;
    let (red, yellow, id) = site.friends(60).await;
    let game = play_out([&red, &yellow], &id, "112244553").await;
    assert_eq!(game["result"], json!({"winner": "red", "reason": "line"}));
    assert_eq!(game["winning_cells"], json!([[1, 1], [2, 1], [3, 1], [4, 1], [5, 1]]));
    assert_eq!((&game["legal_columns"], &game["turn"]), (&json!([]), &Value::Null));
    assert_eq!(site.stranger().game(&id).await, game);

    for reply in join_all([&red, &yellow, &red, &yellow].map(|who| who.act(&id, "rematch"))).await {
        assert_eq!(reply.ok()["id"], id);
    }
    let next = red.game(&text(&red.game(&id).await["rematch"])).await;
    assert_eq!(
        (&next["players"]["red"]["id"], &next["move_seconds"]),
        (&json!(yellow.id), &json!(60))
    );
    assert_eq!(site.count("games").await, 2);
}

#[tokio::test]
async fn previews_take_no_seat_and_only_one_of_many_taps_does() {
    let site = Site::start().await;
    let id = site.guest().await.create(json!({"opponent": "friend"})).await;
    let friends = join_all((0..8).map(|_| site.guest())).await;
    for friend in &friends[..5] {
        assert_eq!(friend.get(&format!("/game/{id}")).await.status, 200);
    }
    let join = format!("/api/games/{id}/join");
    let replies = join_all(friends.iter().map(|friend| friend.post(&join, "{}"))).await;
    let (seated, refused): (Vec<_>, Vec<_>) = replies.iter().partition(|reply| reply.status == 200);
    assert_eq!(seated.len(), 1);
    assert!(refused.iter().all(|reply| reply.refusal() == "409 seat_taken"));
}

#[tokio::test]
async fn of_racing_moves_from_two_tabs_exactly_one_is_stored() {
    let site = Site::start().await;
    let (red, _, id) = site.friends(60).await;
    let replies = join_all((1..=7).map(|column| red.play(&id, column, 0))).await;
    let stored: Vec<_> = replies.iter().filter(|reply| reply.status == 200).collect();
    assert_eq!(stored.len(), 1);
    assert_eq!(stored[0].ok()["moves"], red.game(&id).await["moves"]);
}

#[tokio::test]
async fn the_ai_opens_and_replies_on_every_preset() {
    let site = Site::start().await;
    let player = site.guest().await;
    for board in fourline_rules::Shape::PRESETS {
        let request = json!({"opponent": "normal", "colour": "yellow", "board": board.to_string()});
        let id = player.create(request).await;
        player.wait(&id, |game| ply(game) == 1).await;
        assert_eq!(ply(&player.play(&id, 1, 1).await.ok()), 2);
        let game = player.wait(&id, |game| ply(game) == 3).await;
        assert_eq!(
            (&game["move_seconds"], &game["players"]["red"]["kind"]),
            (&Value::Null, &json!("ai"))
        );
    }
}

#[tokio::test]
async fn a_double_tap_drops_one_disc() {
    let site = Site::start().await;
    let player = site.guest().await;
    let id = player.create(json!({"opponent": "easy"})).await;
    player.play(&id, 4, 0).await.ok();
    let answered = player.wait(&id, |game| ply(game) == 2).await;
    assert_eq!(player.play(&id, 4, 0).await.ok(), answered);
}

#[tokio::test]
async fn an_undo_while_the_ai_thinks_gets_one_reply_to_the_new_move() {
    let site = Site::start().await;
    let player = site.guest().await;
    let id = player.create(json!({"opponent": "hard", "board": "10x10:6"})).await;
    player.play(&id, 1, 0).await.ok();
    assert_eq!(player.act(&id, "undo").await.ok()["moves"], "");
    let moved = player.play(&id, 10, 0).await.ok();
    let game = player.wait(&id, |game| ply(game) > 1).await;
    assert_eq!((ply(&game), &text(&game["moves"])[..1]), (2, "a"));
    assert_eq!(game["version"], moved["version"].as_i64().unwrap() + 1);
}

#[tokio::test]
async fn the_server_calls_time_with_nobody_connected() {
    let site = Site::start().await;
    let (red, yellow, id) = site.friends(5).await;
    red.play(&id, 4, 0).await.ok();
    while site.count("games WHERE status = 'playing'").await == 1 {
        tokio::time::sleep(std::time::Duration::from_millis(300)).await;
    }
    assert_eq!(red.game(&id).await["result"], json!({"winner": "red", "reason": "timeout"}));
    assert_eq!(yellow.play(&id, 4, 1).await.refusal(), "409 game_over");
}

#[tokio::test]
async fn a_restart_gives_a_full_allowance_and_makes_the_reply_that_was_owed() {
    let mut site = Site::start().await;
    let (mut red, _, timed) = site.friends(600).await;
    let untimed = red.create(json!({"opponent": "easy"})).await;
    let invite = red.create(json!({"opponent": "friend"})).await;
    site.stop().await;
    site.execute("UPDATE games SET turn_started_at = turn_started_at - 172800000, due_at = 1")
        .await;
    site.execute("UPDATE games SET moves = '4' WHERE mode = 'ai'").await;
    site.resume().await;
    red.url = site.url.clone();

    red.wait(&untimed, |game| ply(game) == 2).await;
    red.wait(&invite, |game| game["status"] == "cancelled").await;
    assert!(red.game(&timed).await["remaining_ms"].as_i64().unwrap() > 500_000);
    red.play(&timed, 4, 0).await.ok();
}

#[tokio::test]
async fn a_new_name_reaches_the_opponent() {
    let site = Site::start().await;
    let (red, yellow, id) = site.friends(60).await;
    let mut socket = yellow.socket(&id).await;
    let me = red.send(Method::PATCH, "/api/me", json!({"name": " 李'; DROP  "})).await.ok();
    assert_eq!(me, json!({"id": red.id, "name": "李'; DROP", "kind": "guest", "rating": null}));
    assert_eq!(red.get("/api/me").await.ok(), me);
    socket.game(|game| game["players"]["red"] == me).await;
}

#[tokio::test]
async fn a_fair_start_is_a_proven_draw_and_the_rematch_replays_it_with_colours_swapped() {
    let site = Site::start().await;
    let (host, friend) = (site.guest().await, site.guest().await);
    let against_ai = host.post("/api/games", json!({"opponent": "easy", "fair_start": true})).await;
    assert_eq!(against_ai.refusal(), "400 bad_opponent");

    let id = host.create(json!({"opponent": "friend", "fair_start": true})).await;
    let game = friend.post(&format!("/api/games/{id}/join"), json!({})).await.ok();
    let opening = fourline_rules::Game::parse(Default::default(), &text(&game["start"])).unwrap();
    assert!(opening.position().ply() >= 4 && game["moves"] == game["start"]);
    let never = fourline_engine::Stop::never();
    assert_eq!(fourline_engine::Solver::new().solve_weak(opening.position(), &never).unwrap(), 0);

    host.act(&id, "resign").await.ok();
    host.act(&id, "rematch").await.ok();
    let rematch = host.game(&text(&friend.act(&id, "rematch").await.ok()["rematch"])).await;
    assert_eq!(rematch["moves"], game["start"]);
    assert_eq!(rematch["players"]["yellow"]["id"], host.id);
}
