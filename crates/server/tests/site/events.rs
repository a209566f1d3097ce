use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::{Client, Reply, Site, credentials, eventually, text};

/// An event and its organiser.
pub struct Held {
    pub host: Client,
    pub path: String,
    pub code: String,
}

impl Held {
    pub async fn new(site: &Site, mut request: Value) -> Self {
        for (key, usual) in [("name", "Cup"), ("entrants", "people"), ("format", "swiss")] {
            request.as_object_mut().unwrap().entry(key).or_insert(usual.into());
        }
        let host = site.guest().await;
        let event = host.post("/api/events", request).await.ok();
        Self {
            host,
            path: format!("/api/events/{}", text(&event["id"])),
            code: text(&event["code"]),
        }
    }

    pub async fn join(&self, client: &Client, name: &str) -> Reply {
        client.post("/api/events/join", json!({"code": self.code, "name": name})).await
    }

    /// They are called "Pupil 0", "Pupil 1" and so on, and all join at once.
    async fn fill(&self, site: &Site, count: usize) -> Vec<Client> {
        join_all((0..count).map(async |number| {
            let guest = site.guest().await;
            self.join(&guest, &format!("Pupil {number}")).await.ok();
            guest
        }))
        .await
    }

    pub async fn act_as(&self, client: &Client, action: Value) -> Reply {
        client.post(&format!("{}/actions", self.path), action).await
    }

    pub async fn act(&self, action: Value) -> Reply {
        self.act_as(&self.host, action).await
    }

    pub async fn next_round(&self) -> Value {
        self.act(json!({"type": "next_round"})).await.ok()
    }

    pub async fn read(&self) -> Value {
        self.host.get(&self.path).await.ok()
    }

    pub async fn file(&self, name: &str) -> Reply {
        self.host.get(&format!("{}/files/{name}", self.path)).await
    }
}

/// Each running game's id, with the id of its match's first player.
pub fn running(event: &Value) -> Vec<(String, String)> {
    let matches = event["matches"].as_array().unwrap().iter().filter(|m| m["state"] == "playing");
    let game = |played: &Value| text(played["games"].as_array().unwrap().last().unwrap());
    matches.map(|played| (game(played), text(&played["players"][0]))).collect()
}

fn by_id<'a>(clients: &'a [Client], id: &str) -> &'a Client {
    clients.iter().find(|client| client.id == id).unwrap()
}

fn column(event: &Value, key: &str) -> Value {
    event["standings"].as_array().unwrap().iter().map(|standing| standing[key].clone()).collect()
}

#[tokio::test]
async fn a_class_on_one_address_plays_a_swiss_in_which_everything_happens_at_once() {
    let site = Site::start().await;
    let held = Held::new(&site, json!({"rounds": 3, "games_per_match": 2})).await;
    let pupils = held.fill(&site, 35).await;
    let mut openings = Vec::new();
    for round in 0..3 {
        let taps = join_all([(); 3].map(|()| held.act(json!({"type": "next_round"})))).await;
        let mut statuses: Vec<_> = taps.iter().map(|tap| tap.status).collect();
        statuses.sort();
        assert_eq!(statuses, [200, 409, 409]);
        for _ in 0..2 {
            let event = held.read().await;
            assert_eq!((&event["round"], running(&event).len()), (&json!(round + 1), 17));
            let games = running(&event).into_iter();
            let resign = async |(game, first): (String, String)| {
                by_id(&pupils, &first).act(&game, "resign").await.ok()["start"].take()
            };
            openings.extend(join_all(games.map(resign)).await);
        }
    }
    openings.dedup();
    assert!(openings.len() == 3 && !openings.contains(&json!("")), "{openings:?}");
    let event = held.read().await;
    let points = column(&event, "points");
    let total: f64 = points.as_array().unwrap().iter().map(|each| each.as_f64().unwrap()).sum();
    assert_eq!((&event["status"], total), (&json!("finished"), 3.0 * 18.0 * 2.0));
}

#[tokio::test]
async fn an_events_game_is_private_unrated_and_under_the_events_names() {
    let site = Site::start().await;
    let held = Held::new(&site, json!({})).await;
    let (ann, bob) = (site.account("Ann Account").await, site.guest().await);
    held.join(&ann, "Tiger").await.ok();
    held.join(&bob, "<b>Lion</b>").await.ok();
    let watcher = site.stranger();
    let seen = watcher.get(&held.path).await.ok();
    assert_eq!((&seen["code"], &seen["organiser"]), (&Value::Null, &Value::Null));
    let own = bob.get(&held.path).await.ok();
    assert_eq!((&own["code"], &own["organiser"]), (&json!(held.code), &Value::Null));

    let wait = format!("{}?after={}", held.path, seen["version"]);
    let (heard, event) = tokio::join!(watcher.get(&wait), held.next_round());
    assert_eq!(heard.ok()["matches"], event["matches"]);
    let (id, _) = running(&event).remove(0);
    held.act(json!({"type": "rename", "player": bob.id, "name": "Lion"})).await.ok();
    let game = watcher.game(&id).await;
    let red = json!({"id": ann.id, "name": "Tiger", "kind": "account", "rating": null});
    assert_eq!(
        (&game["players"]["red"], &game["players"]["yellow"]["name"]),
        (&red, &json!("Lion"))
    );
    assert_eq!([&game["mode"], &game["event"]], [&json!("friend"), &event["id"]]);
    assert_eq!(game["clock_waits_for"], "red");
    assert_eq!(bob.act(&id, "cancel").await.refusal(), "409 already_started");

    assert_eq!(bob.act(&id, "resign").await.ok()["rating_change"], Value::Null);
    assert_eq!(bob.act(&id, "rematch").await.refusal(), "409 no_rematch");
    assert_eq!(ann.get("/api/me").await.ok()["name"], "Ann Account");
    for page in ["/watch".into(), format!("/player/{}", ann.id)] {
        let page = watcher.get(&page).await.text;
        assert!(!page.contains("Tiger") && !page.contains(&id));
    }
}

#[tokio::test]
async fn each_refusal_of_an_entry_names_its_cause() {
    let site = Site::start().await;
    let held = Held::new(&site, json!({"format": "knockout"})).await;
    let (late, pupils) = (site.guest().await, held.fill(&site, 2).await);
    let typed = format!(" {}-{} ", &held.code[..3], &held.code[3..]).to_lowercase();
    let again = pupils[0].post("/api/events/join", json!({"code": typed, "name": "Other"})).await;
    assert_eq!(again.ok()["entrant_count"], 2);
    assert_eq!(held.join(&late, " PUPIL  1").await.refusal(), "409 name_taken");
    assert_eq!(held.join(&late, "").await.refusal(), "400 bad_name");
    held.act(json!({"type": "set", "door_open": false})).await.ok();
    assert_eq!(held.join(&late, "Late").await.refusal(), "409 event_closed");
    held.act(json!({"type": "set", "door_open": true})).await.ok();
    held.next_round().await;
    assert_eq!(held.join(&late, "Late").await.refusal(), "409 event_started");
    held.act(json!({"type": "end"})).await.ok();
    assert_eq!(held.join(&late, "Late").await.refusal(), "409 event_over");

    for (key, value, refusal) in [
        ("games_per_match", json!(3), "400 bad_setting"),
        ("rounds", json!(0), "400 bad_setting"),
        ("move_seconds", json!(1), "400 bad_move_seconds"),
        ("board", json!("99x1"), "400 bad_board"),
        ("format", json!("arena"), "400 malformed"),
        ("name", json!("x".repeat(81)), "400 bad_name"),
    ] {
        let mut request = json!({"name": "Cup", "entrants": "people", "format": "swiss"});
        request[key] = value;
        assert_eq!(late.post("/api/events", request).await.refusal(), refusal);
    }
}

#[tokio::test]
async fn a_guesser_is_throttled_even_with_the_right_code_but_their_class_is_not() {
    let site = Site::with(|config| config.bus = None).await;
    let (held, guesser) = (Held::new(&site, json!({})).await, site.guest().await);
    let guess =
        async || guesser.post("/api/events/find", json!({"code": "AAAAAA"})).await.refusal();
    assert_eq!(guess().await, "404 wrong_code");
    eventually(async || guess().await == "429 too_fast").await;
    assert_eq!(held.join(&guesser, "Guesser").await.refusal(), "429 too_fast");
    held.fill(&site, 1).await;
}

#[tokio::test]
async fn only_an_organiser_or_the_holder_of_their_key_can_run_an_event() {
    let site = Site::start().await;
    let held = Held::new(&site, json!({})).await;
    let [pupil, other] = &held.fill(&site, 2).await[..] else { panic!() };
    for kind in [
        "next_round",
        "end",
        "set",
        "rename",
        "remove",
        "seed",
        "correct",
        "recovery_code",
        "new_key",
        "run_bots",
        "withdraw",
    ] {
        let action = json!({"type": kind, "player": other.id, "name": "X", "seed": 1, "round": 0,
            "points": 1, "tab": "t"});
        assert_eq!(held.act_as(pupil, action).await.status, 403, "{kind}");
    }
    assert_eq!(pupil.delete(&held.path).await.status, 403);
    assert_eq!(pupil.get(&format!("{}/files/standings.csv", held.path)).await.status, 403);

    let with_key =
        json!({"type": "become_organiser", "key": held.read().await["organiser"]["key"]});
    held.act_as(pupil, with_key.clone()).await.ok();
    held.act_as(pupil, json!({"type": "next_round"})).await.ok();
    held.act(json!({"type": "new_key"})).await.ok();
    assert_eq!(held.act_as(pupil, json!({"type": "end"})).await.refusal(), "403 not_an_organiser");
    assert_eq!(held.act_as(pupil, with_key).await.refusal(), "403 wrong_key");
}

#[tokio::test]
async fn a_recovery_code_moves_a_place_and_its_running_game_to_a_new_device_once() {
    let site = Site::start().await;
    let held = Held::new(&site, json!({})).await;
    let pupils = held.fill(&site, 2).await;
    let (game, lost) = running(&held.next_round().await).remove(0);
    let event = held.act(json!({"type": "recovery_code", "player": lost})).await.ok();
    let recovery = json!({"code": event["organiser"]["recovery_codes"][0][1]});

    // They have already tried to join again under another name.
    let new = site.guest().await;
    held.join(&new, "Second try").await.ok();
    let event = new.post("/api/events/join", &recovery).await.ok();
    assert_eq!(event["matches"][0]["players"][0], new.id);
    assert_eq!(column(&event, "state"), json!(["active", "active", "removed"]));
    assert_eq!(by_id(&pupils, &lost).play(&game, 4, 0).await.refusal(), "403 not_a_player");
    new.play(&game, 4, 0).await.ok();
    let second_use = site.guest().await.post("/api/events/join", &recovery).await;
    assert_eq!(second_use.refusal(), "404 wrong_code");
}

#[tokio::test]
async fn signing_in_keeps_a_place_and_deleting_oneself_removes_the_name() {
    let site = Site::start().await;
    let held = Held::new(&site, json!({"rounds": 3})).await;
    let pupils = held.fill(&site, 4).await;
    let games = running(&held.next_round().await);
    let account = site.account("Ann").await;
    by_id(&pupils, &games[0].1).post("/api/sessions", credentials("Ann")).await.ok();
    account.play(&games[0].0, 4, 0).await.ok();
    assert_eq!(account.get(&held.path).await.ok()["mine"], json!([account.id]));

    assert_eq!(account.get("/api/me/export").await.ok()["event_entries"][0]["event_name"], "Cup");
    assert_eq!(by_id(&pupils, &games[1].1).delete("/api/me").await.status, 204);
    let event = held.read().await;
    let standings = event["standings"].as_array().unwrap();
    let gone = standings.iter().find(|standing| standing["player"] == games[1].1).unwrap();
    assert_eq!([&gone["name"], &gone["state"]], ["Deleted player", "withdrawn"]);
    assert_eq!(site.count("games WHERE red_alias IS NULL").await, 1);
    assert_eq!(running(&event).len(), 1);
}

#[tokio::test]
async fn ending_early_calls_games_off_and_the_downloads_keep_names_as_text() {
    let site = Site::start().await;
    let held = Held::new(&site, json!({"format": "round_robin"})).await;
    let mut pupils = Vec::new();
    for name in ["=1+1", "Zoë, \"Z\"", "Third"] {
        pupils.push(site.guest().await);
        held.join(pupils.last().unwrap(), name).await.ok();
    }
    let (game, first) = running(&held.next_round().await).remove(0);
    by_id(&pupils, &first).play(&game, 4, 0).await.ok();
    assert_eq!(held.act(json!({"type": "end"})).await.ok()["matches"][0]["state"], "unfinished");
    assert_eq!(held.host.game(&game).await["status"], "cancelled");
    assert_eq!(
        held.file("standings.csv").await.text.trim_start_matches('\u{feff}'),
        "Rank,Name,Points,Buchholz,Sonneborn-Berger,State,Round 1,Round 1 against\r\n\
         1,Third,1,0,0,active,1,(bye)\r\n\
         2,'=1+1,0,0,0,active,0,\"Zoë, \"\"Z\"\" (unfinished)\"\r\n\
         2,\"Zoë, \"\"Z\"\"\",0,0,0,active,0,'=1+1 (unfinished)\r\n"
    );
    let row = format!("1;'=1+1;\"Zoë, \"\"Z\"\"\";unfinished;;7x6;0;4;{game}");
    let games = held.file("games.csv?semicolons=true").await.text;
    assert!(games.contains(&row), "{games}");
}

#[tokio::test]
async fn a_deleted_or_idle_event_leaves_only_its_games_without_its_names() {
    let site = Site::start().await;
    for is_idle in [false, true] {
        let held = Held::new(&site, json!({})).await;
        held.fill(&site, 2).await;
        let event = held.next_round().await;
        let (game, wait) =
            (running(&event).remove(0).0, format!("{}?after={}", held.path, event["version"]));
        if is_idle {
            let idle = "replace(progress, '\"active_at\":', '\"active_at\":-')";
            site.execute(&format!("UPDATE events SET due_at = 0, progress = {idle}")).await;
        } else {
            assert_eq!(held.host.delete(&held.path).await.status, 204);
        }
        eventually(async || held.host.get(&wait).await.status == 404).await;
        let game = held.host.game(&game).await;
        assert_eq!((&game["status"], &game["event"]), (&json!("cancelled"), &Value::Null));
        assert!(!game.to_string().contains("Pupil"));
        assert_eq!(site.count("event_entrants").await, 0);
    }
}
