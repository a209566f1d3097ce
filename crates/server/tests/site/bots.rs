use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Client, Site, play_out, text};

struct Bot {
    client: Client,
    name: &'static str,
    token: String,
}

async fn bot(site: &Site, owner: &Client, name: &'static str) -> Bot {
    let session = owner.post("/api/bots", json!({"name": name})).await.ok();
    assert_eq!(session["player"]["kind"], "bot");
    Bot { client: site.client(&session), name, token: text(&session["token"]) }
}

impl Bot {
    async fn offer(&self, offer: Value) -> Value {
        self.client.post("/api/offers", offer).await.ok()
    }

    /// A call to AI Gaming's API.
    async fn call(&self, name: &str, mut body: Value) -> Value {
        (body["BotId"], body["BotPassword"]) = (self.name.into(), self.token.as_str().into());
        self.client.with("authorization", "").post(&format!("/aigaming/{name}"), body).await.ok()
    }
}

#[tokio::test]
async fn only_its_owner_manages_a_bot_and_it_stays_out_of_peoples_queues() {
    let site = Site::start().await;
    let (owner, other) = (site.account("owner").await, site.account("other").await);
    let old = bot(&site, &owner, "Robo").await;
    for (caller, name, refusal) in [
        (&site.guest().await, "Mine", "403 account_required"),
        (&old.client, "Child", "403 account_required"),
        (&other, "ROBO", "409 name_taken"),
        (&other, "housebot-master", "409 name_reserved"),
    ] {
        assert_eq!(caller.post("/api/bots", json!({"name": name})).await.refusal(), refusal);
    }
    assert_eq!(
        old.client.post("/api/queue", json!({"ranked": true})).await.refusal(),
        "403 people_only"
    );
    assert_eq!(owner.post("/api/offers", "").await.refusal(), "403 bot_required");
    assert_eq!(other.post("/api/bots/Robo/token", "").await.refusal(), "403 not_your_bot");

    let new = site.client(&owner.post("/api/bots/Robo/token", "").await.ok());
    assert_eq!(old.client.get("/api/me").await.status, 401);
    assert_eq!(new.get("/api/me").await.ok()["name"], "Robo");
    assert_eq!(owner.delete("/api/me").await.status, 204);
    assert_eq!(new.get("/api/me").await.status, 401);
    bot(&site, &other, "Robo").await;
}

#[tokio::test]
async fn bots_are_paired_and_rated_on_each_board_apart() {
    let site = Site::start().await;
    let owner = site.account("owner").await;
    let bots =
        [bot(&site, &owner, "one").await, bot(&site, &site.account("other").await, "two").await];
    for (number, board, change) in [(1, "8x7", 16), (2, "7x6", 16)] {
        let [one, two] = bots.each_ref().map(|bot| bot.offer(json!({"board": board})));
        let (one, two) = tokio::join!(one, two);
        assert_eq!((&one["game"]["id"], &one["number"]), (&two["game"]["id"], &json!(number)));
        // A bot that has lost track of its game is given it again.
        assert_eq!(bots[0].offer(json!({})).await["number"], number);

        let red = usize::from(one["game"]["players"]["red"]["name"] == "two");
        let (id, players) = (text(&one["game"]["id"]), [&bots[red].client, &bots[1 - red].client]);
        assert_eq!(play_out(players, &id, "1212121").await["rating_change"]["red"], change);
        assert_eq!(owner.game(&id).await["players"]["yellow"]["rating"], 1200 - change);
    }
    let page = owner.get("/bots?board=8x7").await.text;
    assert!(page.contains("<strong>1216") && page.matches("<strong>1200").count() == 3, "{page}");
    assert!(!owner.get("/leaderboard").await.text.contains("1216"));
}

#[tokio::test]
async fn people_challenge_bots_that_are_online_and_no_rating_changes() {
    let site = Site::start().await;
    let person = site.account("person").await;
    let robo = bot(&site, &person, "Robo").await;
    let challenge = |opponent: &str, board: &str| {
        person.post("/api/games", json!({"opponent": opponent, "board": board, "colour": "yellow"}))
    };
    assert_eq!(challenge("bot:Robo", "7x7").await.refusal(), "409 bot_offline");
    assert_eq!(challenge("bot:person", "7x7").await.refusal(), "404 not_found");

    let (offered, game) = tokio::join!(robo.offer(json!({"board": "7x7"})), async {
        while !person.get("/api/bots").await.text.contains("Robo") {}
        assert_eq!(challenge("bot:Robo", "7x6").await.refusal(), "409 wrong_board");
        challenge("bot:Robo", "7x7").await.ok()
    });
    assert_eq!((&offered["game"]["id"], &game["mode"]), (&game["id"], &json!("bot")));
    assert_eq!(person.act(&text(&game["id"]), "resign").await.ok()["rating_change"], Value::Null);

    let house = challenge("bot:housebot-competition", "octagon").await.ok();
    assert_eq!(
        (&house["players"]["red"]["kind"], &house["move_seconds"]),
        (&json!("bot"), &json!(30))
    );
    person.wait(&text(&house["id"]), |game| game["moves"] != "").await;
}

#[tokio::test]
async fn ai_gamings_calls_play_a_whole_game() {
    let site = Site::start().await;
    let owner = site.account("owner").await;
    let (one, two) = (bot(&site, &owner, "one").await, bot(&site, &owner, "two").await);
    owner.send(Method::PATCH, "/api/bots/two", json!({"older_discs": true})).await;
    let styles = one.call("GM-GetListOfGameStyles", json!({"GameTypeId": 65})).await;
    assert_eq!(styles["GameStyles"].as_array().unwrap().len(), 10);
    assert_eq!(styles["GameStyles"][0]["GameTypeSpecificInfo"]["Dimensions"], json!([7, 6]));

    let impostor = Bot { name: "two", token: one.token.clone(), client: site.stranger() };
    assert_eq!(impostor.call("offergame", json!({})).await["Result"], "INVALID_LOGIN_OR_PASSWORD");
    let unknown = one.call("OfferGame", json!({"GameStyleId": 1, "OpponentId": "nobody"})).await;
    assert_eq!(unknown["ErrorMessage"], "Check of OpponentId failed");

    let first = one.call("GM-OfferGame", json!({"GameStyleId": 1, "OpponentId": null})).await;
    let picky =
        two.call("GM-OfferGame", json!({"GameStyleId": 1, "DontPlayAgainstSameUser": true})).await;
    assert_eq!([&first["Result"], &picky["Result"]], ["WAITING_FOR_GAME"; 2]);
    let key = |offer: &Value| json!({"PlayerKey": offer["PlayerKey"]});
    assert_eq!(one.call("GM-PollForGameState", key(&picky)).await["Result"], "INVALID_PLAYER_KEY");
    assert_eq!(two.call("GM-CancelGameOffer", key(&picky)).await["Result"], "SUCCESS");
    assert_eq!(two.call("GM-PollForGameState", key(&picky)).await["Result"], "INVALID_PLAYER_KEY");

    let second = two.call("gm-offergame", json!({"GameStyleId": "1"})).await;
    assert_eq!(second["GameState"]["OpponentId"], "one");
    assert_eq!(one.call("GM-CancelGameOffer", key(&first)).await["Result"], "GAME_ALREADY_STARTED");
    let mut seats = [(&one, &first), (&two, &second)];
    seats.rotate_left(usize::from(second["GameState"]["IsMover"] == true));
    let play = async |seat: usize, column: Value| {
        let (bot, offer) = seats[seat];
        bot.call(
            "GM-MakeMove",
            json!({"PlayerKey": offer["PlayerKey"], "Move": {"Column": column}}),
        )
        .await
    };
    let poll =
        async |seat: usize| seats[seat].0.call("GM-PollForGameState", key(seats[seat].1)).await;
    let waiting = poll(1).await;
    assert_eq!(
        (&waiting["Result"], &waiting["GameState"]["IsMover"]),
        (&json!("SUCCESS"), &json!(false))
    );
    assert_eq!(play(1, json!(0)).await["Result"], "NOT_YOUR_MOVE");
    for column in [json!(7), json!(-1), json!(true), json!("0")] {
        assert_eq!(play(0, column).await["Result"], "INVALID_MOVE");
    }
    for ply in 0..7 {
        let answer = play(ply % 2, json!(ply % 2)).await;
        assert_eq!(
            answer["GameState"]["Board"][5][ply % 2],
            i32::from(seats[ply % 2].0.name == "one")
        );
        assert_eq!(answer["GameState"]["GameStatus"], if ply == 6 { "WON" } else { "RUNNING" });
    }
    for ended in [poll(1).await, play(1, json!(3)).await] {
        assert_eq!(
            [&ended["Result"], &ended["GameState"]["GameStatus"]],
            ["GAME_HAS_ENDED", "LOST"]
        );
    }

    let abandoned = one.call("GM-OfferGame", json!({"GameStyleId": 2})).await;
    site.execute("UPDATE offers SET polled_at = polled_at - 60000").await;
    let renewed = one.call("GM-OfferGame", json!({"GameStyleId": 2})).await;
    two.call("GM-OfferGame", json!({"GameStyleId": 2})).await;
    assert_eq!(one.call("GM-PollForGameState", key(&renewed)).await["Result"], "SUCCESS");
    assert_eq!(
        one.call("GM-PollForGameState", key(&abandoned)).await["Result"],
        "WAITING_FOR_GAME"
    );

    let house = one
        .call("GM-OfferGame", json!({"GameStyleId": 10, "OpponentId": "housebot-practise"}))
        .await;
    assert_eq!((&house["Result"], &house["GameId"]), (&json!("SUCCESS"), &json!(3)));
    assert_eq!(house["GameState"]["Board"][0][0], -2);
}

/// Whether a game that its first player resigns changes ratings.
async fn is_rated(player: &Bot, game: &Value) -> bool {
    !player.client.act(&text(&game["id"]), "resign").await.ok()["rating_change"].is_null()
}

#[tokio::test]
async fn a_bot_cannot_farm_a_rating() {
    let site = Site::with(|config| config.rate_limits = false).await;
    let owner = site.account("owner").await;
    let (one, sibling) = (bot(&site, &owner, "one").await, bot(&site, &owner, "sibling").await);
    let (paired, _) = tokio::join!(one.offer(json!({})), sibling.offer(json!({})));
    assert!(!is_rated(&one, &paired["game"]).await);
    let (_, challenge) = tokio::join!(sibling.offer(json!({})), async {
        while !owner.get("/api/bots").await.text.contains("sibling") {}
        one.client.post("/api/games", json!({"opponent": "bot:sibling"})).await.ok()
    });
    assert!(!is_rated(&one, &challenge).await);

    let house = async |mut request: Value| {
        request["opponent"] = "bot:housebot-practise".into();
        is_rated(&one, &one.client.post("/api/games", request).await.ok()).await
    };
    assert!(!house(json!({"colour": "red"})).await && !house(json!({"move_seconds": 5})).await);
    // The first twenty to begin are rated, in whatever order they end.
    let mut games = Vec::new();
    for number in 1..=21 {
        games.push((
            number,
            one.client.post("/api/games", json!({"opponent": "bot:housebot-practise"})).await.ok(),
        ));
    }
    for (number, game) in games.iter().rev() {
        assert_eq!(is_rated(&one, game).await, *number <= 20, "{number}");
    }
    site.execute("UPDATE bot_repeats SET since = since - 86400000").await;
    assert!(house(json!({})).await);
}
