use std::io::{Cursor, Read};

use serde_json::{Value, json};

use crate::{
    events::{Held, running},
    harness::{Client, Reply, Site, eventually, text},
};

impl Held {
    async fn hand_in(&self, client: &Client, name: &str, source: &str) -> Reply {
        client
            .post("/api/events/join", json!({"code": self.code, "name": name, "source": source}))
            .await
    }

    fn bot_path(&self, bot: &str) -> String {
        format!("{}/bots/{bot}", self.path)
    }
}

async fn for_bots(site: &Site) -> Held {
    Held::new(site, json!({"entrants": "bots", "games_per_match": 1, "rounds": 2})).await
}

#[tokio::test]
async fn handed_in_code_and_its_tracebacks_are_for_its_author_and_the_organiser_alone() {
    let site = Site::start().await;
    let (held, ann, bob) = (for_bots(&site).await, site.guest().await, site.guest().await);
    assert_eq!(held.join(&ann, "Ann").await.refusal(), "403 bots_only");
    assert_eq!(held.hand_in(&ann, "Ann", &"#".repeat(100_001)).await.refusal(), "413 too_large");
    let bot = text(&held.hand_in(&ann, "Ann", "first").await.ok()["mine"][0]);
    held.hand_in(&bob, "Bob", "other").await.ok();
    held.hand_in(&ann, "Ann", "second").await.ok();
    let path = held.bot_path(&bot);
    assert_eq!(held.host.get(&path).await.ok()["source"], "second");
    assert_eq!(bob.get(&path).await.refusal(), "403 not_your_entrant");
    let replace = json!({"type": "replace_source", "player": bot, "source": "third"});
    assert_eq!(held.act_as(&bob, replace.clone()).await.status, 403);
    let challenge = bob.post("/api/games", json!({"opponent": format!("bot:{bot}")})).await;
    assert_eq!(challenge.status, 404);

    let event = held.next_round().await;
    let (game, _) = running(&event).remove(0);
    assert_eq!(held.act_as(&ann, replace.clone()).await.refusal(), "409 source_in_use");
    let stored = ann.game(&game).await;
    assert_eq!([&stored["mode"], &stored["remaining_ms"]], [&json!("bot"), &Value::Null]);
    assert_eq!(event["paused"], true);
    for tab in ["first", "second"] {
        let event = held.act(json!({"type": "run_bots", "tab": tab})).await.ok();
        assert_eq!(
            [&event["paused"], &event["organiser"]["runner"]],
            [&json!(false), &json!("first")]
        );
    }

    let fault = json!({"cause": "name", "detail": "", "traceback": "NameError: x", "line": 2});
    let resign = json!({"game": game, "action": {"type": "resign"}, "fault": fault});
    assert_eq!(ann.post(&format!("{path}/actions"), &resign).await.status, 403);
    held.host.post(&format!("{path}/actions"), &resign).await.ok();
    assert_eq!(ann.get(&path).await.ok()["forfeits"], json!([{"game": game, "fault": fault}]));
    assert!(!bob.get(&held.path).await.text.contains("NameError"));

    assert_eq!(ann.delete("/api/me").await.status, 204);
    assert_eq!(site.count("event_sources").await, 1);
    assert!(!held.read().await.to_string().contains("\"Ann\""));
    assert_eq!(held.host.delete(&held.path).await.status, 204);
    assert_eq!(site.count("event_sources").await, 0);
}

#[tokio::test]
async fn locked_code_stays_and_the_zip_has_a_safe_folder_for_each_bot() {
    let site = Site::start().await;
    let (held, ann) = (for_bots(&site).await, site.guest().await);
    held.hand_in(&ann, "../../Zoë: a\\b", "hers").await.ok();
    for (name, source) in [("..", "old"), ("random", "shadow"), ("..", "new")] {
        held.act(json!({"type": "add_source", "name": name, "source": source})).await.ok();
    }
    held.act(json!({"type": "set", "source_locked": true})).await.ok();
    assert_eq!(held.hand_in(&ann, "", "late").await.refusal(), "409 source_locked");
    let newcomer = site.guest().await;
    assert_eq!(held.hand_in(&newcomer, "Ann again", "late").await.refusal(), "409 source_locked");

    let mut zip = zip::ZipArchive::new(Cursor::new(held.file("bots.zip").await.bytes)).unwrap();
    let files = (0..zip.len()).map(|index| {
        let (mut file, mut source) = (zip.by_index(index).unwrap(), String::new());
        file.read_to_string(&mut source).unwrap();
        format!("{}: {source}", file.enclosed_name().unwrap().display())
    });
    assert_eq!(
        Vec::from_iter(files),
        ["001 Zoë a b/bot.py: hers", "002/bot.py: new", "003 random/bot.py: shadow"]
    );
}

#[tokio::test]
async fn a_connected_bot_is_offered_its_game_and_house_bots_play_by_themselves() {
    let site = Site::start().await;
    let (held, owner) = (for_bots(&site).await, site.account("Owner").await);
    let bot = site.client(&owner.post("/api/bots", json!({"name": "Deep"})).await.ok());
    let entry = json!({"code": held.code, "name": "Deeper", "bot": "deep"});
    assert_eq!(held.host.post("/api/events/join", &entry).await.refusal(), "403 not_your_bot");
    assert_eq!(owner.post("/api/events/join", &entry).await.ok()["mine"], json!([bot.id]));
    assert_eq!(held.join(&bot, "Again").await.ok()["entrant_count"], 1);
    for house in ["housebot-practise", "housebot-competition", "housebot-master"] {
        held.act(json!({"type": "add_house_bot", "bot": house})).await.ok();
    }
    assert_eq!(held.next_round().await["paused"], false);

    let game = bot.post("/api/offers", json!({})).await.ok()["game"].take();
    let for_bot = json!({"game": game["id"], "action": {"type": "resign"}});
    let by_host = held.host.post(&format!("{}/actions", held.bot_path(&bot.id)), for_bot).await;
    assert_eq!(by_host.status, 404);
    assert_eq!(bot.act(&text(&game["id"]), "resign").await.ok()["rating_change"], Value::Null);
    eventually(async || held.read().await["round_over"] == true).await;
}
