use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::{Client, Site, credentials, play_out, text};

async fn finished(player: &Client, moves: &str) -> String {
    let id = player.create(json!({"opponent": "local"})).await;
    play_out([player, player], &id, moves).await;
    id
}

/// The moves of the puzzle on a page.
async fn puzzle(player: &Client, path: &str) -> String {
    let page = player.get(path).await.text;
    page.split(" moves=\"").nth(1).map_or("", |rest| rest.split('"').next().unwrap()).into()
}

async fn attempt(player: &Client, puzzle: &str, body: Value) -> Value {
    player.post(&format!("/api/puzzles/{puzzle}/attempts"), body).await.ok()
}

/// The right moves, as a helper who gives up is shown them.
async fn solution(site: &Site, puzzle: &str) -> Vec<u32> {
    let (helper, mut columns) = (site.guest().await, Vec::new());
    loop {
        let answer = attempt(&helper, puzzle, json!({"columns": columns, "reveal": true})).await;
        let moves = text(&answer["position"]["moves"]);
        columns =
            moves[puzzle.len()..].chars().step_by(2).map(|c| c.to_digit(10).unwrap()).collect();
        if answer["standing"] == "solved" {
            assert_eq!(
                attempt(&helper, puzzle, json!({"columns": columns})).await["progress"]["solved"],
                0
            );
            return columns;
        }
    }
}

#[tokio::test]
async fn analysis_scores_each_column_whole_or_as_a_stream() {
    let site = Site::start().await;
    let visitor = site.stranger();
    let whole = visitor.get("/api/analysis?moves=44553").await.ok();
    assert_eq!(
        whole["columns"][1],
        json!({"column": 2, "outcome": "loss", "score": -18, "moves_to_win": 1, "estimate": null})
    );
    assert_eq!(whole["threats"], json!({"red": [[2, 1], [6, 1]], "yellow": []}));
    let stream = visitor.get("/api/analysis?moves=44553&stream=true").await.text;
    assert_eq!(serde_json::from_str::<Value>(stream.lines().last().unwrap()).unwrap(), whole);

    let over = visitor.get("/api/analysis?moves=1212121&board=octagon").await.ok();
    assert_eq!((&over["result"]["winner"], &over["columns"]), (&json!("red"), &json!([])));
    assert_eq!(visitor.get("/api/analysis?moves=1111111").await.refusal(), "400 bad_moves");
}

#[tokio::test]
async fn a_pasted_gamestate_becomes_moves_that_lead_to_it() {
    let site = Site::start().await;
    let paste =
        async |text: &str| site.stranger().post("/api/position", json!({"text": text})).await;
    assert_eq!(paste(" 4, 4, 5\n").await.ok()["moves"], "445");
    let rows = "[-1,-1,-1,-1], [-1,-1,-1,-1], [-1,-1,1,-1]";
    let found = paste(&format!("{{'Board': [{rows}, [-1,0,0,-1]], 'IsMover': True}}")).await.ok();
    assert_eq!((&found["board"], &found["moves"]), (&json!("4x4"), &json!("332")));
    // The first disc would have to be the second player's.
    let impossible = paste("[[-1,-1,-1,-1], [-1,-1,-1,-1], [1,-1,-1,-1], [0,-1,-1,-1]]").await;
    assert_eq!(impossible.refusal(), "400 bad_gamestate");
}

#[tokio::test]
async fn a_position_is_read_in_any_form_from_a_body_or_an_address() {
    let site = Site::start().await;
    let visitor = site.stranger();
    let paste = async |body: Value| visitor.post("/api/position", body).await;
    let grid = paste(json!({"text": "....\n....\n....\n.XO.", "board": "9x7"})).await.ok();
    assert_eq!((&grid["board"], &grid["moves"]), (&json!("4x4"), &json!("23")));
    assert_eq!(paste(json!({"text": "3 3 0 2"})).await.refusal(), "400 bad_moves");
    assert_eq!(paste(json!({"text": "3 3 0 2", "zero_based": true})).await.ok()["moves"], "4413");
    assert_eq!(paste(json!({"text": "?board=1x1&moves=1"})).await.refusal(), "400 bad_board");
    let padded = |bytes| json!({"text": format!("[4,{}4]", " ".repeat(bytes))});
    assert_eq!(paste(padded(100_000)).await.ok()["moves"], "44");

    for query in ["pos=4453", "moves=d1+d2+e1+c1", "moves=3342&zero_based=true"] {
        for route in ["/api/position", "/api/analysis"] {
            assert_eq!(visitor.get(&format!("{route}?{query}")).await.ok()["moves"], "4453");
        }
        assert!(visitor.get(&format!("/analysis?{query}")).await.text.contains("moves=\"4453\""));
    }
    assert_eq!(visitor.get("/api/position?pos=4&moves=5").await.refusal(), "400 bad_moves");
    let page = visitor.get("/analysis?moves=d1+d3").await;
    assert!(page.status == 400 && page.text.contains("its disc lands in row 2"), "{}", page.text);
}

#[tokio::test]
async fn a_review_is_stored_and_a_move_can_be_tried_again() {
    let site = Site::start().await;
    let player = site.guest().await;
    let path = format!("/api/games/{}/review", finished(&player, "4455332").await);
    let reviews = join_all([player.get(&path), player.get(&path)]).await;
    let review = reviews[0].ok();
    assert_eq!((&review["turning_point"], &review), (&json!(4), &reviews[1].ok()));
    assert_eq!(review["moves"][3]["explanation"]["idea"], "allowed_double_threat");
    // It is stored without words, and used again until the engine's findings change.
    assert_eq!(site.count("reviews WHERE review NOT LIKE '%wins%'").await, 1);
    assert_eq!(player.get(&path).await.ok(), review);
    site.execute("UPDATE reviews SET review = replace(review, 'blunder', 'mistake')").await;
    assert!(player.get(&format!("{path}?stream=true")).await.text.contains("let a win slip"));
    site.execute("UPDATE reviews SET revision = 0").await;
    assert_eq!(player.get(&path).await.ok(), review);
    assert_eq!(site.count("reviews WHERE review LIKE '%blunder%'").await, 1);

    let retry =
        player.create(json!({"opponent": "master", "colour": "yellow", "moves": "445"})).await;
    assert_eq!(
        player.get(&format!("/api/games/{retry}/review")).await.refusal(),
        "409 not_finished"
    );
    let hint = player.post(&format!("/api/games/{retry}/hint"), "").await.ok();
    assert_eq!((&hint["column"], &hint["outcome"]), (&json!(3), &json!("win")));
    assert_eq!(
        site.guest().await.post(&format!("/api/games/{retry}/hint"), "").await.refusal(),
        "403 not_a_player"
    );
    for request in [
        json!({"opponent": "friend", "moves": "4", "fair_start": true}),
        json!({"opponent": "easy", "moves": "1212121"}),
    ] {
        assert_eq!(player.post("/api/games", request).await.refusal(), "400 bad_moves");
    }
}

#[tokio::test]
async fn pasted_moves_get_the_review_of_a_stored_game_but_are_not_stored() {
    let site = Site::start().await;
    let (visitor, player) = (site.stranger(), site.guest().await);
    let pasted = visitor.get("/api/review?moves=d1+d2+e1+e2+c1+c2+b1").await.ok();
    assert_eq!(site.count("reviews").await, 0);
    let id = finished(&player, "4455332").await;
    assert_eq!(player.get(&format!("/api/games/{id}/review")).await.ok(), pasted);
    assert_eq!(visitor.get("/api/review/last-move?moves=4455").await.ok(), pasted["moves"][3]);

    let board = "....%0A....%0A....%0A.XO.";
    assert_eq!(
        visitor.get(&format!("/api/review?moves={board}")).await.refusal(),
        "400 bad_gamestate"
    );
    assert_eq!(visitor.get(&format!("/review?moves={board}")).await.status, 400);
    assert_eq!(visitor.get("/api/review/last-move").await.refusal(), "400 bad_moves");
}

#[tokio::test]
async fn a_links_preview_keeps_its_position() {
    let site = Site::start().await;
    for page in ["analysis", "review"] {
        let html = site.stranger().get(&format!("/{page}?pos=44556&board=8x7")).await.text;
        assert!(html.contains(&format!("/{page}?board=8x7&#38;moves=44556\">")), "{html}");
    }
}

#[tokio::test]
async fn a_friends_game_from_chosen_moves_is_never_called_a_fair_start() {
    let site = Site::start().await;
    let host = site.guest().await;
    let id = host.create(json!({"opponent": "friend", "moves": "4455", "colour": "red"})).await;
    let page = site.stranger().get(&format!("/game/{id}")).await.text;
    assert!(page.contains("that the host chose") && !page.contains("fair start"), "{page}");
}

#[tokio::test]
async fn on_a_large_board_what_is_not_proven_has_an_estimate_in_fields_of_its_own() {
    let site = Site::start().await;
    let player = site.guest().await;
    let is_estimate = |share: &Value| (0.01..=0.99).contains(&share.as_f64().unwrap());
    let analysis = player.get("/api/analysis?board=10x7&moves=56").await.ok();
    for column in analysis["columns"].as_array().unwrap() {
        assert!(column["outcome"].is_null() && is_estimate(&column["estimate"]), "{column}");
    }

    let id = player.create(json!({"opponent": "easy", "colour": "red", "board": "10x7"})).await;
    let hint = player.post(&format!("/api/games/{id}/hint"), "").await.ok();
    assert!(hint["outcome"].is_null() && is_estimate(&hint["estimate"]), "{hint}");

    let id = player.create(json!({"opponent": "local", "board": "10x7"})).await;
    play_out([&player, &player], &id, "5161718").await;
    let review = player.get(&format!("/api/games/{id}/review")).await.ok();
    let (second, last) = (&review["moves"][1], &review["moves"][6]);
    assert!(second["verdict"] == "unproven" && second["score"].is_null(), "{second}");
    assert!(is_estimate(&second["estimate"]) && is_estimate(&second["best_estimate"]), "{second}");
    assert!(second["estimated_best_column"].is_u64(), "{second}");
    assert!(last["verdict"] == "best" && last["estimate"].is_null(), "{last}");
}

#[tokio::test]
async fn a_player_in_an_online_game_gets_no_help_until_it_ends() {
    let site = Site::start().await;
    let (red, _, online) = site.friends(600).await;
    let (past, practice) =
        (finished(&red, "1212121").await, red.create(json!({"opponent": "easy"})).await);
    let ask = async || {
        [
            red.get("/api/analysis").await,
            red.get("/api/review?moves=44").await,
            red.get("/api/review/last-move?moves=44").await,
            red.get(&format!("/api/games/{past}/review")).await,
            red.post(&format!("/api/games/{practice}/hint"), "").await,
            red.post("/api/games", json!({"opponent": "master", "moves": "44"})).await,
            red.post("/api/puzzles/4455/attempts", json!({"columns": [3]})).await,
        ]
    };
    assert_eq!(ask().await.map(|reply| reply.refusal()), ["403 in_online_game"; 7]);
    red.act(&online, "resign").await.ok();
    assert_eq!(ask().await.map(|reply| reply.status), [200; 7]);
}

#[tokio::test]
async fn analysis_is_bounded_and_ends_when_its_caller_leaves() {
    let site = Site::with(|config| config.bus = None).await;
    let (player, endless) = (site.guest().await, "/api/analysis?board=10x10:6");
    let replies = join_all((0..4).map(|_| player.get(endless))).await;
    assert_eq!(replies.iter().filter(|reply| reply.status == 429).count(), 1);

    let site = Site::with(|config| (config.rate_limits, config.bus) = (false, None)).await;
    let (crowd, player) = (site.stranger(), site.guest().await);
    let mut calls: futures_util::stream::FuturesUnordered<_> =
        (0..100).map(|_| crowd.get(endless)).collect();
    assert_eq!(futures_util::StreamExt::next(&mut calls).await.unwrap().refusal(), "503 busy");
    let id = player.create(json!({"opponent": "hard", "colour": "yellow"})).await;
    player.wait(&id, |game| game["moves"] != "").await;

    // Left to run, the queue would keep this one waiting until it too was refused.
    drop(calls);
    tokio::time::sleep(std::time::Duration::from_millis(500)).await;
    assert_eq!(player.get("/api/analysis").await.ok()["columns"][3]["score"], 1);
}

#[tokio::test]
async fn a_guests_puzzles_and_streak_follow_them_into_their_account() {
    let site = Site::start().await;
    site.account("Ada").await;
    let guest = site.guest().await;
    let daily = puzzle(&guest, "/puzzles").await;
    let columns = solution(&site, &daily).await;
    let today = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() / 86_400;
    let days = [1, 2, 4].map(|ago| format!("('{}', {})", guest.id, today - ago)).join(",");
    site.execute(&format!("INSERT INTO daily_puzzles (player, day) VALUES {days}")).await;
    let solved = attempt(&guest, &daily, json!({"columns": columns})).await;
    assert_eq!(
        solved["progress"],
        json!({"solved": 1, "first_try": 1, "streak": 3, "solved_today": true})
    );

    let account = site.client(&guest.post("/api/sessions", credentials("Ada")).await.ok());
    assert_eq!(attempt(&account, "4455", json!({"columns": [1]})).await["standing"], "wrong");
    let solved = attempt(&account, "4455", json!({"columns": [6, 7]})).await;
    assert_eq!(
        solved["progress"],
        json!({"solved": 2, "first_try": 1, "streak": 3, "solved_today": true})
    );
    assert!(account.get("/puzzles/next?theme=defend&grade=4").await.text.contains("Only one move"));
    assert_eq!(account.get("/puzzles/4").await.status, 404);
}

#[tokio::test]
async fn a_daily_puzzle_that_was_shown_makes_no_streak_even_after_signing_in() {
    let site = Site::start().await;
    site.account("Ada").await;
    let guest = site.guest().await;
    let daily = puzzle(&guest, "/puzzles").await;
    let replay = json!({"columns": solution(&site, &daily).await});
    attempt(&guest, &daily, json!({"columns": [], "reveal": true})).await;
    let nothing = json!({"solved": 0, "first_try": 0, "streak": 0, "solved_today": false});
    let answer = attempt(&guest, &daily, replay.clone()).await;
    assert_eq!((&answer["progress"], &answer["was_shown"]), (&nothing, &json!(true)));
    let account = site.client(&guest.post("/api/sessions", credentials("Ada")).await.ok());
    assert_eq!(attempt(&account, &daily, replay.clone()).await["progress"], nothing);

    // One that was shown on an earlier day does not break a streak.
    site.execute("UPDATE puzzle_results SET revealed_day = revealed_day - 9").await;
    assert_eq!(attempt(&account, &daily, replay).await["progress"]["streak"], 1);
}

#[tokio::test]
async fn skipping_goes_round_the_players_missed_wins() {
    let site = Site::start().await;
    let player = site.guest().await;
    let after =
        async |name: &str| puzzle(&player, &format!("/puzzles/next?theme=own&after={name}")).await;
    finished(&player, "12121272").await;
    assert_eq!([after("").await, after("121212").await], ["121212", ""]);
    // The same miss in two games is one puzzle.
    for moves in ["23232373", "12121272"] {
        finished(&player, moves).await;
    }
    assert_eq!([after("121212").await, after("232323").await], ["232323", "121212"]);
}

#[tokio::test]
async fn a_missed_win_becomes_the_players_own_puzzle_until_it_is_solved() {
    let site = Site::start().await;
    let (red, yellow, id) = site.friends(600).await;
    play_out([&red, &yellow], &id, "44551").await;
    red.act(&id, "resign").await.ok();
    assert_eq!(puzzle(&red, "/puzzles/next?theme=own").await, "4455");
    assert_eq!(puzzle(&yellow, "/puzzles/next?theme=own").await, "");
    attempt(&red, "4455", json!({"columns": solution(&site, "4455").await})).await;
    assert_eq!(puzzle(&red, "/puzzles/next?theme=own").await, "");

    finished(&red, "12121272").await;
    assert_eq!(puzzle(&red, "/puzzles/next?theme=own").await, "121212");
}

#[tokio::test]
async fn a_games_start_is_kept_and_counts_for_nobody() {
    let site = Site::start().await;
    let player = site.guest().await;
    // In the start, Yellow blunders and Red misses a win in two.
    let id = player.create(json!({"opponent": "local", "moves": "445511"})).await;
    assert_eq!(player.act(&id, "undo").await.refusal(), "409 nothing_to_undo");
    for (ply, column) in (6..).zip([3, 2, 6]) {
        player.play(&id, column, ply).await.ok();
    }
    let review = player.get(&format!("/api/games/{id}/review")).await.ok();
    assert_eq!((&review["start_ply"], &review["turning_point"]), (&json!(6), &Value::Null));
    assert_eq!(review["accuracy"], json!({"red": 1.0, "yellow": 1.0}));
    assert_eq!(review["key_moves"], json!([]));
    assert_eq!(puzzle(&player, "/puzzles/next?theme=own").await, "");
    assert!(player.get(&format!("/player/{}", player.id)).await.text.contains("3 moves"));

    let next = player.game(&text(&player.act(&id, "rematch").await.ok()["rematch"])).await;
    assert_eq!([&next["moves"], &next["start"]], ["445511"; 2]);
}
