use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpListener,
    thread,
};

use serde_json::{Value, json};

use crate::{Run, run, server::Server, spawn, wait_until, workspace::Bench};

fn bot(server: &Server, owner: &str, name: &str) -> String {
    server.post("/api/bots", owner, json!({"name": name})).unwrap()["token"]
        .as_str()
        .unwrap()
        .into()
}

#[test]
fn bots_find_each_other_and_a_faulty_one_resigns() {
    let (server, bench) = (Server::start(), Bench::new());
    let owner = server.account("owner");
    let (one, other) =
        (bot(&server, &owner, "one"), bot(&server, &server.account("rival"), "other"));
    let faulty = bench.file("faulty.py", "def calculate_move(state):\n    return 1 / 0\n");
    let common = ["connect", "--server", &server.url, "--games", "2", "--board", "8x7", "--token"];
    let rival = spawn(&[&common[..], &[&other, "normal"]].concat());
    let Run { code, stdout, stderr } = run(&[&common[..], &[&one, &faulty]].concat(), "");
    assert!(code == 0 && stderr.contains("ZeroDivisionError"), "{stderr}");
    assert!(stdout.contains("Lost against other by resignation, rating 1169 (-15)"), "{stdout}");
    assert!(rival.wait_with_output().unwrap().status.success());

    let house = [
        "connect",
        &faulty,
        "--server",
        &server.url,
        "--token",
        &one,
        "--opponent",
        "housebot-practise",
    ];
    let Run { code, stdout, .. } = run(&house, "");
    assert_eq!((code, stdout.lines().count()), (1, 3));

    for (args, cause) in [
        (["--token", "wrong", "easy"], "does not know this token"),
        (["--token", &owner, "easy"], "not a bot's"),
        (["--token", &one, "codingame:cat"], "cannot play online"),
    ] {
        let Run { code, stderr, .. } =
            run(&[&["connect", "--server", &server.url][..], &args].concat(), "");
        assert!(code == 1 && stderr.contains(cause), "{stderr}");
    }
}

#[test]
fn a_bot_takes_a_challenge_plays_on_through_a_server_kill_and_grants_a_rematch() {
    let mut server = Server::start();
    let person = server.account("person");
    let token = bot(&server, &person, "Robo");
    let bot =
        spawn(&["connect", "hard", "--server", &server.url, "--token", &token, "--games", "2"]);
    wait_until(|| server.get("/api/bots").is_some_and(|bots| bots.to_string().contains("Robo")));
    let game = server.post("/api/games", &person, json!({"opponent": "bot:robo", "colour": "red"}));
    let path = format!("/api/games/{}", game.unwrap()["id"].as_str().unwrap());
    let act = |server: &Server, path: &str, action: Value| {
        server.post(&format!("{path}/actions"), &person, action).unwrap();
    };

    for ply in [0, 2] {
        act(&server, &path, json!({"type": "move", "column": 4, "ply": ply}));
        server.restart();
        wait_until(|| server.get(&path).unwrap()["moves"].as_str().unwrap().len() == ply + 2);
    }
    act(&server, &path, json!({"type": "resign"}));
    act(&server, &path, json!({"type": "rematch"}));
    wait_until(|| server.get(&path).unwrap()["rematch"].is_string());
    let path = format!("/api/games/{}", server.get(&path).unwrap()["rematch"].as_str().unwrap());
    wait_until(|| server.get(&path).unwrap()["moves"] != "");
    act(&server, &path, json!({"type": "resign"}));
    let lines = String::from_utf8(bot.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(lines.matches("Won against person by resignation: ").count(), 2, "{lines}");
}

/// The address of a server that gives these answers in turn, each to a request that starts so.
fn scripted_server(script: Vec<(&'static str, Value)>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    thread::spawn(move || {
        for (expected, answer) in script {
            let mut stream = BufReader::new(listener.accept().unwrap().0);
            let lines = stream.by_ref().lines().map(Result::unwrap);
            let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
            let length = head.iter().find_map(|line| line.strip_prefix("content-length: "));
            stream
                .read_exact(&mut vec![0; length.map_or(0, |text| text.parse().unwrap())])
                .unwrap();
            // A refusal ends the command, where a hang-up would make it try again for ever.
            let (status, body) = if head[0].starts_with(expected) {
                (200, answer)
            } else {
                (400, json!({"message": format!("{} came in place of {expected}", head[0])}))
            };
            let text = format!("HTTP/1.1 {status} -\r\nconnection: close\r\n\r\n{body}");
            stream.get_mut().write_all(text.as_bytes()).unwrap();
        }
    });
    address
}

#[test]
fn values_and_fields_of_a_later_server_are_tolerated() {
    let me = json!({"id": "a", "name": "Robo", "kind": "bot", "badge": 1});
    let game = |version: i64, status: &str, result: Value| {
        json!({
            "id": "g", "version": version, "board": "7x6", "moves": "", "mode": "tournament",
            "status": status, "turn": "red", "result": result, "type": "news", "round": {"of": 3},
            "players": {"red": me, "yellow": {"id": "b", "name": "Reds", "kind": "team"}},
        })
    };
    let paused = game(1, "paused", Value::Null);
    let server = scripted_server(vec![
        ("GET /api/me ", me.clone()),
        ("POST /api/offers ", json!({"game": paused, "number": 1, "event": "cup"})),
        ("GET /api/games/g ", paused),
        ("GET /api/games/g?after=1 ", game(2, "playing", Value::Null)),
        (
            "POST /api/games/g/actions ",
            game(3, "judged", json!({"winner": "red", "reason": "jury"})),
        ),
    ]);
    let Run { code, stdout, stderr } =
        run(&["connect", "easy", "--server", &server, "--token", "t", "--games", "1"], "");
    assert!(code == 0 && stdout.starts_with("Won against Reds: "), "{stdout}{stderr}");
}
