use serde_json::{Value, json};

use crate::harness::{Site, play_out};

#[tokio::test]
async fn players_act_and_everyone_sees_it() {
    let site = Site::start().await;
    let (red, yellow, id) = site.friends(60).await;
    let mut sockets =
        [red.socket(&id).await, yellow.socket(&id).await, site.stranger().socket(&id).await];
    sockets[0].send(json!({"type": "move", "column": 4, "ply": 0})).await;
    for socket in &mut sockets {
        assert_eq!(socket.game(|game| game["moves"] == "4").await["turn"], "yellow");
    }

    let second_move = json!({"type": "move", "column": 4, "ply": 1}).to_string();
    for (sender, message, error) in [
        (0, second_move.as_str(), "not_your_turn"),
        (2, second_move.as_str(), "unauthorized"),
        (1, "{", "malformed"),
        (1, r#"{"type": "dance"}"#, "malformed"),
    ] {
        sockets[sender].send(message).await;
        assert_eq!(sockets[sender].next("error").await["error"], error);
    }
    assert_eq!(red.game(&id).await["moves"], "4");
}

#[tokio::test]
async fn a_lost_update_heals_and_the_cache_never_decides() {
    let site = Site::start().await;
    let (red, yellow, id) = site.friends(60).await;
    let mut socket = red.socket(&id).await;
    socket.next("presence").await;
    site.execute("UPDATE games SET moves = '4', version = version + 1").await;
    assert_eq!(yellow.play(&id, 5, 1).await.ok()["moves"], "45");

    site.execute("UPDATE games SET moves = '456', version = version + 1").await;
    let game = socket.game(|game| game["moves"] == "456").await;
    assert_eq!(socket.next("keep_alive").await["version"], game["version"]);
}

#[tokio::test]
async fn a_player_is_present_until_their_last_socket_closes() {
    let site = Site::start().await;
    let (red, yellow, id) = site.friends(60).await;
    let version = red.game(&id).await["version"].clone();
    let mut old = red.socket(&id).await;
    old.presence(true, false).await;
    let mut new = red.socket(&id).await;
    new.presence(true, false).await;
    drop(old);
    let mut opponent = yellow.socket(&id).await;
    while site.count("presence WHERE colour = 'red'").await != 1 {}
    site.stranger().socket(&id).await.presence(true, true).await;
    drop(new);
    opponent.presence(false, true).await;
    assert_eq!(red.game(&id).await["version"], version);
}

#[tokio::test]
async fn the_clock_waits_for_a_host_whose_page_is_hidden_or_closed() {
    let site = Site::start().await;
    let (host, friend) = (site.guest().await, site.guest().await);
    for closes in [false, true] {
        let id = host.create(json!({"opponent": "friend"})).await;
        let mut socket = host.socket(&id).await;
        socket.presence(true, false).await;
        socket.send(json!({"type": "visibility", "visible": false})).await;
        let socket = (!closes).then_some(socket);
        while site.count(&format!("presence WHERE game = '{id}' AND visible = 1")).await > 0 {}

        let game = friend.post(&format!("/api/games/{id}/join"), "{}").await.ok();
        assert_eq!(
            (&game["remaining_ms"], &game["clock_waits_for"]),
            (&Value::Null, &json!("red"))
        );
        let mut socket = match socket {
            Some(socket) => socket,
            None => host.socket(&id).await,
        };
        socket.send(json!({"type": "visibility", "visible": true})).await;
        socket.game(|game| game["remaining_ms"].is_i64()).await;
    }
}

#[tokio::test]
async fn the_clock_of_a_rematch_waits_only_for_an_asker_whose_page_is_hidden() {
    let site = Site::start().await;
    for (visible, waits_for) in [(true, Value::Null), (false, json!("yellow"))] {
        let (red, yellow, id) = site.friends(60).await;
        let mut socket = red.socket(&id).await;
        socket.presence(true, false).await;
        red.act(&id, "resign").await.ok();
        red.act(&id, "rematch").await.ok();
        socket.send(json!({"type": "visibility", "visible": visible})).await;
        let row = format!("presence WHERE game = '{id}' AND visible = {}", u8::from(visible));
        while site.count(&row).await == 0 {}

        let next = yellow.act(&id, "rematch").await.ok()["rematch"].take();
        assert_eq!(yellow.game(next.as_str().unwrap()).await["clock_waits_for"], waits_for);
    }
}

#[tokio::test]
async fn a_rematch_request_lapses_when_its_asker_leaves() {
    let site = Site::start().await;
    let (red, yellow, id) = site.friends(60).await;
    let mut socket = red.socket(&id).await;
    socket.presence(true, false).await;
    play_out([&red, &yellow], &id, "1212121").await;
    assert_eq!(red.act(&id, "rematch").await.ok()["rematch_offer"], "red");
    drop(socket);
    yellow.wait(&id, |game| game["rematch_offer"].is_null()).await;
}

#[tokio::test]
async fn sockets_are_closed_with_a_reason() {
    let mut site = Site::start().await;
    let (red, _, id) = site.friends(60).await;
    assert_eq!(red.try_socket("unknown").await.err(), Some(404));
    let mut oversized = red.socket(&id).await;
    oversized.send("x".repeat(20_000)).await;
    assert_eq!(oversized.close_code().await, Some(1009));
    let ordinary = red.socket(&id).await;
    site.stop().await;
    assert_eq!(ordinary.close_code().await, Some(1012));
}

#[tokio::test]
async fn after_a_restart_a_rematch_request_lasts_only_if_its_asker_returns() {
    let mut site = Site::start().await;
    let mut askers = Vec::new();
    for _ in 0..2 {
        let (red, _, id) = site.friends(60).await;
        let mut socket = red.socket(&id).await;
        socket.presence(true, false).await;
        red.act(&id, "resign").await.ok();
        red.act(&id, "rematch").await.ok();
        askers.push((red, id, socket));
    }
    site.stop().await;
    site.resume().await;
    askers[0].0.url = site.url.clone();
    let (returner, kept, _) = &askers[0];
    let _socket = returner.socket(kept).await;
    returner.wait(&askers[1].1, |game| game["rematch_offer"].is_null()).await;
    assert_eq!(returner.game(kept).await["rematch_offer"], "red");
}
