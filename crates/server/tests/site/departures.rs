//! Signing in as a guest and deleting an account, beside whatever else is going on.

use fourline_server::Admin;
use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;

use crate::harness::{Site, credentials, eventually, pair, text};

#[tokio::test(flavor = "multi_thread")]
async fn every_game_that_a_guest_makes_while_signing_in_passes_to_the_account() {
    let site = Site::with(|config| config.rate_limits = false).await;
    let account = site.account("Ada").await;
    let mut made = 0;
    for _ in 0..5 {
        let guest = site.guest().await;
        let make_games = async |_| {
            for count in 0.. {
                let reply = guest.post("/api/games", json!({"opponent": "local"})).await;
                if reply.status != 200 {
                    assert_eq!(reply.refusal(), "401 unauthorized");
                    return count;
                }
            }
            unreachable!()
        };
        let (counts, signed_in) = tokio::join!(
            join_all((0..6).map(make_games)),
            guest.post("/api/sessions", credentials("Ada"))
        );
        signed_in.ok();
        made += counts.iter().sum::<i64>();
    }
    eventually(async || site.count("departures").await == 0).await;
    assert!(made > 0);
    assert_eq!(
        site.count(&format!("games WHERE red = '{0}' AND yellow = '{0}'", account.id)).await,
        made
    );
    assert_eq!(site.count("players WHERE kind = 'guest'").await, 0);
}

#[tokio::test]
async fn a_long_history_is_merged_and_erased_in_batches() {
    let site = Site::start().await;
    site.account("Ada").await;
    let (guest, _, running) = site.friends(600).await;
    site.fill(&guest, 3_000, "easy", "7x6", "44").await;
    let home = guest.get("/").await.text;
    assert!(home.contains(&running) && home.matches("href=\"/game/").count() == 24);

    let account = site.client(&guest.post("/api/sessions", credentials("Ada")).await.ok());
    account.play(&running, 4, 0).await.ok();
    let own = format!("games WHERE red = '{}'", account.id);
    eventually(async || site.count(&own).await == 3_001).await;
    assert_eq!(account.delete("/api/me").await.status, 204);
    eventually(async || site.count("departures").await == 0).await;
    assert_eq!(site.count("games").await, 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn no_game_goes_on_against_an_account_that_is_deleted_as_a_rematch_is_accepted() {
    let site = Site::with(|config| config.rate_limits = false).await;
    let stayer = site.account("Stayer").await;
    for delay in 0..12 {
        let leaver = site.account("Leaver").await;
        let (_, id) = pair([&leaver, &stayer], true).await;
        leaver.act(&id, "resign").await.ok();
        leaver.act(&id, "rematch").await.ok();
        let accept = async {
            tokio::time::sleep(std::time::Duration::from_millis(delay * delay / 2)).await;
            stayer.act(&id, "rematch").await
        };
        let (deleted, accepted) = tokio::join!(leaver.delete("/api/me"), accept);
        assert_eq!(deleted.status, 204);
        assert!(
            accepted.status == 200 || accepted.refusal() == "409 opponent_gone",
            "{}",
            accepted.text
        );
        assert_eq!(site.count("games WHERE status = 'playing'").await, 0);
        assert!(stayer.game(&id).await["rematch_offer"].is_null());
    }
}

#[tokio::test]
async fn only_its_owner_renames_or_deletes_a_bot_and_a_banned_one_goes_with_them() {
    let site = Site::start().await;
    let owner = site.account("owner").await;
    let bot = site.client(&owner.post("/api/bots", json!({"name": "Robo"})).await.ok());
    let name = json!({"name": "Tinny"});
    assert_eq!(bot.send(Method::PATCH, "/api/me", &name).await.refusal(), "403 owner_required");
    assert_eq!(bot.delete("/api/me").await.refusal(), "403 owner_required");
    assert_eq!(
        bot.send(Method::PATCH, "/api/bots/Robo", &name).await.refusal(),
        "403 not_your_bot"
    );
    assert_eq!(owner.send(Method::PATCH, "/api/bots/Robo", &name).await.status, 204);
    assert_eq!(
        owner.get("/api/me/export").await.ok()["bots"],
        json!([{"id": bot.id, "name": "Tinny"}])
    );

    Admin::open(&site.config.database, "Tinny").await.unwrap().ban().await.unwrap();
    assert_eq!(owner.delete("/api/me").await.status, 204);
    assert_eq!(site.count("players WHERE id NOT LIKE '%-%'").await, 0);
}

#[tokio::test]
async fn a_session_that_has_ended_cannot_act_even_though_the_server_remembers_it() {
    let site = Site::start().await;
    let (red, yellow, id) = site.friends(600).await;
    let mut socket = red.socket(&id).await;
    red.play(&id, 4, 0).await.ok();
    yellow.play(&id, 4, 1).await.ok();
    Admin::open(&site.config.database, &red.id).await.unwrap().ban().await.unwrap();
    for (column, ply) in [(4, 2), (4, 0), (9, 2), (4, 2)] {
        assert_eq!(red.play(&id, column, ply).await.refusal(), "401 unauthorized");
    }
    socket.send(json!({"type": "resign"})).await;
    assert_eq!(socket.next("error").await["error"], "unauthorized");
    assert_eq!(text(&yellow.game(&id).await["moves"]), "44");
}

#[tokio::test]
async fn a_watcher_hears_that_the_opponent_has_gone_and_the_rematch_with_them() {
    let site = Site::start().await;
    let (stayer, leaver, id) = site.friends(600).await;
    let mut socket = stayer.socket(&id).await;
    stayer.act(&id, "resign").await.ok();
    assert_eq!(stayer.act(&id, "rematch").await.ok()["allows_rematch"], true);
    assert_eq!(leaver.delete("/api/me").await.status, 204);
    let game = socket.game(|game| game["allows_rematch"] == false).await;
    assert!(
        game["rematch_offer"].is_null() && game["players"]["yellow"]["name"] == "Deleted player"
    );
    assert_eq!(stayer.act(&id, "rematch").await.refusal(), "409 opponent_gone");
}

#[tokio::test]
async fn a_replaced_token_cannot_use_up_its_bots_limits() {
    let site = Site::start().await;
    let owner = site.account("owner").await;
    let old = site.client(&owner.post("/api/bots", json!({"name": "Robo"})).await.ok());
    let id = old.create(json!({"opponent": "local"})).await;
    let new = site.client(&owner.post("/api/bots/Robo/token", "").await.ok());
    for _ in 0..300 {
        assert_eq!(old.play(&id, 4, 0).await.refusal(), "401 unauthorized");
    }
    new.play(&id, 4, 0).await.ok();
}
