use fourline_server::{Admin, OpenId};
use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Site, credentials, pair, play_out, text};

#[tokio::test]
async fn an_account_signs_in_and_out() {
    let site = Site::start().await;
    let first = site.account("Zoë_1-a").await;
    let me = json!({"id": first.id, "name": "Zoë_1-a", "kind": "account", "rating": 1200});
    assert_eq!(first.get("/api/me").await.ok(), me);
    assert_eq!(site.count("players WHERE password_hash LIKE '$argon2id$%'").await, 1);

    let typed = json!({"name": " zoe\u{308}_1-A ", "password": " pa\u{308}ssword\u{0}\"' "});
    let second = site.client(&first.post("/api/sessions", typed).await.ok());
    assert_eq!(first.get("/api/me").await.refusal(), "401 unauthorized");

    let id = second.create(json!({"opponent": "local"})).await;
    let mut socket = second.socket(&id).await;
    assert!(second.delete("/api/sessions").await.header("set-cookie").contains("Max-Age=0"));
    assert_eq!(second.get("/api/me").await.refusal(), "401 unauthorized");
    socket.send(json!({"type": "resign"})).await;
    assert_eq!(socket.next("error").await["error"], "unauthorized");
    second.post("/api/sessions", credentials("Zoë_1-a")).await.ok();
}

#[tokio::test]
async fn names_are_unique_and_bad_details_are_named() {
    let site = Site::start().await;
    let stranger = site.stranger();
    let race = ["Alice", "ALICE", "Ａｌｉｃｅ", "\u{430}lice"]
        .map(|name| stranger.post("/api/accounts", credentials(name)));
    let refused: Vec<_> =
        join_all(race).await.into_iter().filter(|reply| reply.status != 200).collect();
    assert_eq!(
        refused.iter().map(|reply| reply.refusal()).collect::<Vec<_>>(),
        ["409 name_taken"; 3]
    );

    let bob = site.account("Bob").await;
    let rename = async |name| bob.send(Method::PATCH, "/api/me", json!({"name": name})).await;
    assert_eq!(rename("alice").await.refusal(), "409 name_taken");
    let guest = site.guest().await;
    assert_eq!(
        guest.send(Method::PATCH, "/api/me", json!({"name": "bob"})).await.refusal(),
        "409 name_taken"
    );
    assert_eq!(rename("BOB").await.ok()["name"], "BOB");
    for (path, body, refusal) in [
        ("/api/accounts", credentials("housebot-practise"), "409 name_reserved"),
        ("/api/accounts", credentials(""), "400 bad_name"),
        ("/api/accounts", json!({"name": "Carol", "password": "short"}), "400 bad_password"),
        ("/api/sessions", credentials("Nobody\u{0}"), "401 wrong_password"),
        ("/api/sessions", json!({"name": "Bob", "password": "guess"}), "401 wrong_password"),
    ] {
        assert_eq!(stranger.post(path, body).await.refusal(), refusal);
    }
}

#[tokio::test]
async fn guesses_are_throttled_even_when_made_at_once() {
    let site = Site::start().await;
    let owner = site.account("Alice").await;
    let guesser = site.stranger();
    let guess = |_| guesser.post("/api/sessions", json!({"name": "alice", "password": "guess"}));
    let replies = join_all((0..25).map(guess)).await;
    assert_eq!(replies.iter().filter(|reply| reply.status == 401).count(), 10);
    assert_eq!(owner.post("/api/sessions", credentials("Alice")).await.refusal(), "429 too_fast");
    site.execute("UPDATE password_attempts SET expires_at = 0").await;
    for _ in 0..12 {
        guesser.post("/api/sessions", credentials("Alice")).await.ok();
    }
}

#[tokio::test]
async fn a_new_password_ends_the_other_sessions() {
    let site = Site::start().await;
    let here = site.account("Alice").await;
    let elsewhere =
        site.client(&site.stranger().post("/api/sessions", credentials("Alice")).await.ok());
    let change = async |current: &Value| {
        here.send(
            Method::PUT,
            "/api/me/password",
            json!({"current": current, "new": "another one"}),
        )
        .await
    };
    assert_eq!(change(&json!("guess")).await.refusal(), "403 wrong_password");
    assert_eq!(change(&credentials("")["password"]).await.status, 204);
    here.get("/api/me").await.ok();
    assert_eq!(elsewhere.get("/api/me").await.status, 401);
    assert_eq!(elsewhere.post("/api/sessions", credentials("Alice")).await.status, 401);
    elsewhere.post("/api/sessions", json!({"name": "Alice", "password": "another one"})).await.ok();
}

#[tokio::test]
async fn signing_up_or_in_keeps_a_guests_games() {
    let site = Site::start().await;
    let (guest, second_guest, mutual) = site.friends(600).await;
    let account = site.client(&guest.post("/api/accounts", credentials("Alice")).await.ok());
    assert_eq!(guest.get("/api/me").await.status, 401);
    account.play(&mutual, 4, 0).await.ok();

    let local = second_guest.create(json!({"opponent": "local"})).await;
    let invite = second_guest.create(json!({"opponent": "friend", "colour": "yellow"})).await;
    second_guest.post("/api/sessions", credentials("Alice")).await.ok();
    play_out([&account, &account], &local, "12").await;
    assert_eq!(account.game(&invite).await["players"]["yellow"]["name"], "Alice");
    // Nobody ends up in both seats of an online game.
    assert_eq!(account.game(&mutual).await["players"]["yellow"]["id"], second_guest.id);
}

#[tokio::test]
async fn with_a_provider_old_password_accounts_sign_in_but_play_ranked_only_if_allowed() {
    let mut site = Site::start().await;
    site.account("Alice").await;
    site.stop().await;
    let issuer = "http://127.0.0.1:1".parse().unwrap();
    site.config.open_id =
        Some(OpenId { issuer, client_id: "id".into(), client_secret: "secret".into() });
    site.resume().await;
    let stranger = site.stranger();
    assert_eq!(
        stranger.post("/api/accounts", credentials("Bob")).await.refusal(),
        "403 passwords_off"
    );
    let alice = site.client(&stranger.post("/api/sessions", credentials("Alice")).await.ok());
    assert_eq!(
        alice.post("/api/queue", json!({"ranked": true})).await.refusal(),
        "403 link_required"
    );
    assert_eq!(stranger.get("/auth/start").await.status, 503);

    site.stop().await;
    site.config.allow_passwords = true;
    site.resume().await;
    pair([&site.account("Bob").await, &site.account("Carol").await], true).await;
}

#[tokio::test]
async fn a_player_exports_every_game_and_pages_through_them() {
    let site = Site::start().await;
    let (player, _, running) = site.friends(600).await;
    // They share one creation time, which is the hard case for paging.
    site.execute(&format!(
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1100)
        INSERT INTO games (id, version, mode, status, board, moves, red, yellow, turn_started_at,
            red_offers_left, yellow_offers_left, winner, reason, created_at)
        SELECT 'old' || i, 9, 'local', 'finished', '7x6', '1212121', '{0}', '{0}', 1, 3, 3, 'red', 'line', 1 FROM n",
        player.id
    ))
    .await;
    let export = player.get("/api/me/export").await.ok();
    let ids: std::collections::HashSet<_> =
        export["games"].as_array().unwrap().iter().map(|game| text(&game["id"])).collect();
    assert_eq!((ids.len(), export["games"].as_array().unwrap().len()), (1101, 1101));
    assert!(ids.contains(&running));

    let profile = format!("/player/{}", player.id);
    let first = player.get(&profile).await.text;
    let older = first.split("href=\"?").nth(1).unwrap().split('"').next().unwrap();
    let second = player.get(&format!("{profile}?{older}")).await.text;
    let games =
        |page: &str| ids.iter().filter(|id| page.contains(&format!("/game/{id}\""))).count();
    assert_eq!((games(&first), games(&second), games(&(first + &second))), (20, 20, 40));
    assert_eq!(games(&site.stranger().get(&profile).await.text), 0);
}

#[tokio::test]
async fn a_deleted_account_leaves_its_opponents_their_games() {
    let site = Site::start().await;
    let (leaver, stayer) = (site.account("Leaver").await, site.account("Stayer").await);
    let private = leaver.create(json!({"opponent": "easy"})).await;
    let (_, id) = pair([&leaver, &stayer], true).await;
    assert_eq!(leaver.delete("/api/me").await.status, 204);

    let game = stayer.game(&id).await;
    assert_eq!(game["result"]["reason"], "resignation");
    assert!(game.to_string().contains("Deleted player") && !game.to_string().contains("Leaver"));
    assert_eq!(stayer.get("/api/me").await.ok()["rating"], 1216);
    assert_eq!(leaver.get("/api/me").await.status, 401);
    for gone in [format!("/api/games/{private}"), format!("/player/{}", leaver.id)] {
        assert_eq!(stayer.get(&gone).await.status, 404);
    }
    assert!(!stayer.get("/leaderboard").await.text.contains(&leaver.id));
    assert_eq!(site.account("Leaver").await.get("/api/me").await.ok()["rating"], 1200);
}

#[tokio::test]
async fn the_operator_renames_bans_and_resets_beside_a_running_server() {
    let site = Site::start().await;
    let (rude, other) = (site.account("Rude").await, site.account("Other").await);
    let (_, id) = pair([&rude, &other], true).await;
    other.act(&id, "resign").await.ok();
    let admin = async |who: &str| Admin::open(&site.config.database, who).await;
    let is_listed = async || other.get("/leaderboard").await.text.contains("Polite");

    assert!(admin("nobody").await.is_err());
    assert!(admin("rude").await.unwrap().rename("other").await.is_err());
    admin(&rude.id).await.unwrap().rename("Polite").await.unwrap();
    assert!(is_listed().await);

    admin("Polite").await.unwrap().ban().await.unwrap();
    assert_eq!((rude.get("/api/me").await.status, is_listed().await), (401, false));
    assert_eq!(rude.post("/api/sessions", credentials("Polite")).await.refusal(), "403 banned");

    admin("Polite").await.unwrap().unban().await.unwrap();
    let password = admin("Polite").await.unwrap().reset_password().await.unwrap();
    rude.post("/api/sessions", json!({"name": "Polite", "password": password})).await.ok();
    assert!(is_listed().await);
}

#[tokio::test]
async fn only_a_trusted_proxy_can_say_who_is_guessing() {
    for (proxies, status) in [("127.0.0.0/8", 200), ("10.0.0.1", 429)] {
        let site =
            Site::with(|config| config.trusted_proxies = vec![proxies.parse().unwrap()]).await;
        site.account("Alice").await;
        for claim in 0..10 {
            let guesser =
                site.stranger().with("x-forwarded-for", &format!("192.0.2.{claim}, 198.51.100.7"));
            guesser.post("/api/sessions", json!({"name": "Alice", "password": "guess"})).await;
        }
        let from = |address| site.stranger().with("x-forwarded-for", address);
        assert_eq!(
            from("198.51.100.7").post("/api/sessions", credentials("Alice")).await.status,
            429
        );
        assert_eq!(
            from("192.0.2.1").post("/api/sessions", credentials("Alice")).await.status,
            status
        );
    }
}
