use futures_util::future::join_all;
use serde_json::json;

use crate::harness::{Site, play_out, text};

#[tokio::test]
async fn bad_requests_get_their_status_and_change_nothing() {
    let site = Site::start().await;
    let (red, yellow, id) = site.friends(60).await;
    let version = play_out([&red, &yellow], &id, "111111").await["version"].clone();
    let (watcher, stranger) = (site.guest().await, site.stranger());
    let forger = stranger.with("authorization", "Bearer wrong");
    let (actions, games) = (&*format!("/api/games/{id}/actions"), "/api/games");
    let oversized = json!({"type": "resign", "padding": "x".repeat(20_000)}).to_string();
    for (client, path, body, refusal) in [
        (&red, actions, r#"{"type":"move","column":1,"ply":6}"#, "409 column_full"),
        (&red, actions, r#"{"type":"move","column":2,"ply":4}"#, "409 stale"),
        (&yellow, actions, r#"{"type":"move","column":2,"ply":6}"#, "409 not_your_turn"),
        (&red, actions, r#"{"type":"move","column":8,"ply":6}"#, "400 no_such_column"),
        (&red, actions, r#"{"type":"move","column":0,"ply":6}"#, "400 no_such_column"),
        (&red, actions, r#"{"type":"move","column":-1,"ply":6}"#, "400 malformed"),
        (&red, actions, r#"{"type":"move","column":2}"#, "400 malformed"),
        (&red, actions, r#"["resign"]"#, "400 malformed"),
        (&red, actions, "", "400 malformed"),
        (&red, actions, &oversized, "413 too_large"),
        (&watcher, actions, r#"{"type":"resign"}"#, "403 not_a_player"),
        (&stranger, actions, r#"{"type":"resign"}"#, "401 unauthorized"),
        (&forger, actions, r#"{"type":"resign"}"#, "401 unauthorized"),
        (&red, "/api/games/%00/actions", r#"{"type":"resign"}"#, "404 not_found"),
        (&red, "/api/nothing", "{}", "404 not_found"),
        (&red, "/api/me", "{}", "405 wrong_method"),
        (&red, games, r#"{"opponent":"nobody"}"#, "400 bad_opponent"),
        (&red, games, r#"{"opponent":"easy","board":"12x12"}"#, "400 bad_board"),
        (&red, games, r#"{"opponent":"easy","colour":"blue"}"#, "400 malformed"),
        (&red, games, r#"{"opponent":"friend","move_seconds":4}"#, "400 bad_move_seconds"),
        (&red, games, r#"{"opponent":"friend","move_seconds":601}"#, "400 bad_move_seconds"),
    ] {
        assert_eq!(client.post(path, body).await.refusal(), refusal, "{path} {body}");
    }
    assert_eq!(red.get(&format!("/api/games/{id}?after=x")).await.refusal(), "400 malformed");
    assert_eq!(red.game(&id).await["version"], version);
    assert_eq!(site.count("games").await, 1);
}

#[tokio::test]
async fn a_classroom_on_one_address_is_not_limited() {
    let site = Site::start().await;
    let pupil = async |_| {
        let pupil = site.guest().await;
        let id = pupil.create(json!({"opponent": "local"})).await;
        let tabs = [pupil.socket(&id).await, pupil.socket(&id).await];
        for _ in 0..50 {
            assert_eq!(pupil.get("/assets/any/scripts/dom.js").await.status, 200);
        }
        play_out([&pupil, &pupil], &id, "1212121").await;
        tabs
    };
    join_all((0..35).map(pupil)).await;
    assert_eq!(site.count("games WHERE status = 'finished'").await, 35);
}

#[tokio::test]
async fn a_flood_is_limited_unless_limits_are_off() {
    for limited in [true, false] {
        let site = Site::with(|config| config.rate_limits = limited).await;
        let player = site.guest().await;
        // One player's games are made in turn. With all 150 at once, the last could wait so long for
        // the database on a busy machine that it got a 503.
        let mut replies = Vec::new();
        for _ in 0..10 {
            let create = |_| player.post("/api/games", json!({"opponent": "local"}));
            replies.extend(join_all((0..15).map(create)).await);
        }
        let refused: Vec<_> = replies.iter().filter(|reply| reply.status != 200).collect();
        assert_eq!(!refused.is_empty(), limited);
        for reply in &refused {
            assert_eq!(reply.refusal(), "429 too_fast");
            assert_eq!(reply.header("retry-after"), "1");
        }
        assert_eq!(site.count("games").await, 150 - refused.len() as i64);
    }
}

#[tokio::test]
async fn another_site_cannot_use_a_players_cookie() {
    let site = Site::start().await;
    let reply = site.stranger().post("/api/guests", "").await;
    let (token, cookie) = (text(&reply.ok()["token"]), reply.header("set-cookie"));
    assert!(cookie.contains("HttpOnly; SameSite=Lax") && !cookie.contains("Secure"), "{cookie}");
    assert_eq!(site.count(&format!("sessions WHERE token_hash LIKE '%{token}%'")).await, 0);

    let browser = site.stranger().with("cookie", &format!("other=é; fourline_session={token}"));
    let id = browser.with("origin", &site.url).create(json!({"opponent": "local"})).await;
    for (header, value) in [
        ("origin", "http://127.0.0.1:1"),
        ("origin", "null"),
        ("sec-fetch-site", "same-site"),
        ("sec-fetch-site", "cross-site"),
    ] {
        let foreign = browser.with(header, value);
        assert_eq!(foreign.act(&id, "resign").await.refusal(), "403 cross_site");
        assert_eq!(foreign.try_socket(&id).await.err(), Some(403));
    }
    assert_eq!(browser.game(&id).await["status"], "playing");
}

#[tokio::test]
async fn a_session_lasts_while_it_is_used() {
    let site = Site::start().await;
    let (regular, absentee) = (site.guest().await, site.guest().await);
    site.execute("UPDATE sessions SET expires_at = expires_at - 7689600000").await;
    regular.get("/api/me").await.ok();
    site.execute("UPDATE sessions SET expires_at = expires_at - 172800000").await;
    regular.get("/api/me").await.ok();
    assert_eq!(absentee.get("/api/me").await.refusal(), "401 unauthorized");
}

#[tokio::test]
async fn a_page_renews_the_cookie_when_it_renews_the_session() {
    let site = Site::start().await;
    let cookie = site.stranger().post("/api/guests", "").await.header("set-cookie").to_owned();
    let browser = site.stranger().with("cookie", cookie.split(';').next().unwrap());
    assert_eq!(browser.get("/").await.header("set-cookie"), "");
    site.execute("UPDATE sessions SET expires_at = expires_at - 172800000").await;
    assert_eq!(browser.get("/rules").await.header("set-cookie"), cookie);
}
