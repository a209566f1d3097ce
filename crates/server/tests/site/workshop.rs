use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Client, Reply, Site, credentials, eventually, text};

const BOTS: &str = "/api/workshop/bots";

fn path(number: u32) -> String {
    format!("{BOTS}/{number:016}")
}

async fn save(client: &Client, number: u32, code: &str, revision: i64) -> Reply {
    let body = json!({"name": "Hard AI", "code": code, "revision": revision});
    client.send(Method::PUT, &path(number), body).await
}

async fn keep(client: &Client, number: u32, code: &str) -> Reply {
    client.post(&format!("{}/versions", path(number)), json!({"code": code})).await
}

fn codes(list: &Value) -> Vec<String> {
    list.as_array().unwrap().iter().map(|each| text(&each["code"])).collect()
}

async fn turn(client: &Client, seats: [&str; 2], moves: &str, reply: Option<Value>) -> Reply {
    let [red, yellow] = seats.map(|player| json!({"player": player, "name": player}));
    let answer = reply.map(|reply| json!({"reply": reply}));
    let seats = json!({"red": red, "yellow": yellow});
    let body =
        json!({"moves": moves, "seats": seats, "game_id": 7, "time_ms": 2000, "answer": answer});
    client.post("/api/workshop/turns", body).await
}

#[tokio::test]
async fn a_save_needs_the_current_revision_and_is_safe_to_repeat() {
    let site = Site::start().await;
    let ada = site.guest().await;
    for _ in 0..2 {
        assert_eq!(save(&ada, 1, "first", 0).await.ok()["revision"], 1);
    }
    let rivals = join_all(["a", "b", "c", "d"].map(|code| save(&ada, 1, code, 1))).await;
    let (stored, refused): (Vec<_>, Vec<_>) = rivals.iter().partition(|reply| reply.status == 200);
    assert_eq!(refused.iter().map(|reply| reply.refusal()).collect::<Vec<_>>(), ["409 stale"; 3]);
    assert_eq!(ada.get(&path(1)).await.ok(), stored[0].ok());
    assert_eq!(save(&ada, 2, "gone", 5).await.refusal(), "404 not_found");
}

#[tokio::test]
async fn code_is_private() {
    let site = Site::start().await;
    let (ada, eve) = (site.guest().await, site.guest().await);
    save(&ada, 1, "secret", 0).await.ok();
    for reply in [
        eve.get(&path(1)).await,
        eve.get(&format!("{}/versions", path(1))).await,
        eve.delete(&path(1)).await,
        save(&eve, 1, "mine", 0).await,
        save(&eve, 1, "secret", 1).await,
        keep(&eve, 1, "mine").await,
    ] {
        assert_eq!(reply.refusal(), "404 not_found");
    }
    assert_eq!(eve.get(BOTS).await.ok(), json!([]));
    assert_eq!(site.stranger().get(&path(1)).await.refusal(), "401 unauthorized");
    assert_eq!(codes(&ada.get(BOTS).await.ok()), ["secret"]);
}

#[tokio::test]
async fn the_limits_hold_when_requests_come_at_once() {
    let site = Site::start().await;
    let ada = site.guest().await;
    assert_eq!(save(&ada, 0, &"é".repeat(50_001), 0).await.refusal(), "413 too_large");
    assert_eq!(save(&ada, 0, "a\0b", 0).await.refusal(), "400 malformed");
    save(&ada, 0, &"\n".repeat(100_000), 0).await.ok();
    let replies = join_all((1..25).map(|number| save(&ada, number, "x", 0))).await;
    let refusals = replies.iter().filter(|reply| reply.status != 200).map(Reply::refusal);
    assert_eq!(refusals.collect::<Vec<_>>(), ["409 too_many_bots"; 5]);

    for version in [1].into_iter().chain(1..=55) {
        assert_eq!(keep(&ada, 0, &version.to_string()).await.status, 204);
    }
    let versions = ada.get(&format!("{}/versions", path(0))).await.ok();
    assert_eq!((codes(&versions).len(), &versions[0]["number"]), (50, &json!(55)));
    assert_eq!(ada.delete(&path(0)).await.status, 204);
    assert_eq!(site.count("workshop_versions").await, 0);
}

#[tokio::test]
async fn code_passes_to_an_account_is_exported_and_goes_with_it() {
    let site = Site::start().await;
    let (ada, guest) = (site.account("Ada").await, site.guest().await);
    for number in 0..20 {
        save(&ada, number, "the account's", 0).await.ok();
    }
    save(&guest, 99, "the guest's", 0).await.ok();
    keep(&guest, 99, "older").await;
    guest.post("/api/sessions", credentials("Ada")).await.ok();
    eventually(async || codes(&ada.get(BOTS).await.ok()).len() == 21).await;
    let export = ada.get("/api/me/export").await.ok();
    assert!(codes(&export["workshop_bots"]).contains(&"the guest's".into()));
    assert_eq!(codes(&export["workshop_versions"]), ["older"]);

    // More than one batch.
    site.execute(
        "WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 30)
        INSERT INTO workshop_versions SELECT id, i, 1, i, 'x' FROM workshop_bots, n",
    )
    .await;
    assert_eq!(ada.delete("/api/me").await.status, 204);
    eventually(async || site.count("workshop_bots").await == 0).await;
    assert_eq!(site.count("workshop_versions").await, 0);
}

#[tokio::test]
async fn the_referee_shows_each_protocol_its_own_view_and_judges_its_answer() {
    let site = Site::start().await;
    let ada = site.guest().await;
    let given = async |red| turn(&ada, [red, "person"], "12", None).await.ok()["arguments"].clone();
    let state = &given("gamestate").await[0];
    assert_eq!(state["Board"][5], json!([1, 0, -1, -1, -1, -1, -1]));
    assert_eq!((&state["GameId"], &state["OpponentId"]), (&json!(7), &json!("person")));
    assert_eq!(given("older").await[0]["Board"][5], json!([0, 1, -1, -1, -1, -1, -1]));
    let agent = given("connectx").await;
    assert_eq!((&agent[0]["board"][36], &agent[1]["actTimeout"]), (&json!(2), &json!(2)));

    let blocked = turn(&ada, ["gamestate", "hard"], "1217", Some(json!({"Column": 0}))).await.ok();
    assert_eq!(blocked["position"]["moves"], "121711");
    for (protocol, reply, forfeit) in [
        ("gamestate", json!({"Column": 0}), "illegal_move"),
        ("gamestate", json!({"Column": -1}), "illegal_move"),
        ("gamestate", json!({"Column": true}), "bad_reply"),
        ("gamestate", Value::Null, "bad_reply"),
        ("connectx", json!({"Column": 1}), "bad_reply"),
    ] {
        let turn = turn(&ada, [protocol, "easy"], "111111", Some(reply)).await.ok();
        assert_eq!([&turn["forfeit"], &turn["position"]["moves"]], [forfeit, "111111"]);
    }
    for (seats, moves, refusal) in [
        (["person", "easy"], "", "409 not_your_turn"),
        (["connectx", "connectx"], "1212121", "409 game_over"),
        (["connectx", "nobody"], "", "400 malformed"),
        (["connectx", "easy"], "1111111", "400 bad_moves"),
    ] {
        assert_eq!(turn(&ada, seats, moves, Some(json!(3))).await.refusal(), refusal);
    }
}

#[tokio::test]
async fn the_workshop_is_no_help_in_an_online_game() {
    let site = Site::start().await;
    let (red, ..) = site.friends(60).await;
    let lost = red.get("/api/workshop/losing-move?moves=4455332").await;
    for reply in [turn(&red, ["master", "person"], "", None).await, lost] {
        assert_eq!(reply.refusal(), "403 in_online_game");
    }
    // Their bot can still play online, which needs no level.
    turn(&red, ["gamestate", "person"], "", None).await.ok();
}

#[tokio::test]
async fn the_losing_move_is_the_last_that_was_not_lost_already() {
    let site = Site::start().await;
    let find =
        async |query| site.stranger().get(&format!("/api/workshop/losing-move?{query}")).await;
    let proven = json!({"ply": 3, "is_proven": true, "was_winning": true, "sound_columns": [3, 6]});
    assert_eq!(find("moves=4455332").await.ok(), proven);
    assert_eq!(find("moves=4455332&start_ply=4").await.ok()["ply"], Value::Null);
    assert_eq!(find("moves=44").await.refusal(), "400 malformed");
    assert_eq!(
        site.stranger().get("/api/workshop/steps?board=5x5").await.refusal(),
        "400 bad_board"
    );
}
