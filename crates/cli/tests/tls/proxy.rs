//! The manual's nginx block, in front of a server.

use std::{
    io::{BufRead, BufReader, Write},
    net::SocketAddr,
};

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;

use crate::{
    authority::Authority,
    processes::{Process, fourline, free_address, nginx, server},
};

const MANUAL: &str = include_str!("../../../../docs/proxies.md");

struct Site {
    authority: Authority,
    http: SocketAddr,
    https: SocketAddr,
    server: Process,
    _nginx: Process,
}

impl Site {
    /// It has no `--public-url`, so that the server depends on the headers that nginx sets.
    fn start() -> Self {
        let (server, upstream) = server(&[], &["--trusted-proxies", "127.0.0.1"]);
        let (authority, http, https) = (Authority::new(), free_address(), free_address());
        let mut block =
            MANUAL.split("```nginx\n").nth(1).unwrap().split("```").next().unwrap().to_owned();
        for (written, here) in [
            ("127.0.0.1:8080", upstream),
            ("listen 80;", format!("listen {http};")),
            ("listen 443 ", format!("listen {https} ")),
            ("listen [::]", "#".into()),
            ("/etc/letsencrypt/live/four.example.org/", authority.path("")),
        ] {
            assert!(block.contains(written), "the manual no longer has {written}");
            block = block.replace(written, &here);
        }
        Self { _nginx: nginx(&block), authority, http, https, server }
    }

    fn url(&self, path: &str) -> String {
        format!("https://{}{path}", self.https)
    }

    fn get(&self, path: &str) -> ureq::http::Response<ureq::Body> {
        self.authority.agent().get(self.url(path)).call().unwrap()
    }

    /// As a page does it, with a cookie.
    fn post(&self, path: &str, session: &Value, body: Value) -> Value {
        let request = self.authority.agent().post(self.url(path)).header("origin", self.url(""));
        let mut answer = request.header("cookie", cookie(session)).send_json(body).unwrap();
        assert_eq!(answer.status(), 200, "{path}");
        answer.body_mut().read_json().unwrap()
    }

    /// The sessions of Red and Yellow, and the path of their game.
    fn begin_game(&self) -> ([Value; 2], String) {
        let players = [(); 2].map(|()| self.post("/api/guests", &Value::Null, json!({})));
        let invite = json!({"opponent": "friend", "colour": "red", "move_seconds": 600});
        let game = self.post("/api/games", &players[0], invite);
        let path = format!("/api/games/{}", game["id"].as_str().unwrap());
        self.post(&format!("{path}/join"), &players[1], json!({}));
        (players, path)
    }
}

fn cookie(session: &Value) -> String {
    format!("fourline_session={}", session["token"].as_str().unwrap_or_default())
}

#[test]
fn a_game_is_played_over_https_and_a_socket() {
    let site = Site::start();
    let ([red, yellow], path) = site.begin_game();
    let mut request = format!("wss://{}{path}/socket", site.https).into_client_request().unwrap();
    request.headers_mut().insert("origin", site.url("").parse().unwrap());
    request.headers_mut().insert("cookie", cookie(&yellow).parse().unwrap());
    let stream = site.authority.connect([127, 0, 0, 1], site.https);
    let mut socket = tungstenite::client(request, stream).unwrap().0;

    for ply in 0..7 {
        let action = json!({"type": "move", "column": 1 + ply % 2, "ply": ply});
        if ply % 2 == 0 {
            site.post(&format!("{path}/actions"), &red, action);
        } else {
            socket.send(action.to_string().into()).unwrap();
        }
        let moves = format!(r#""moves":"{}""#, &"1212121"[..=ply]);
        while !socket.read().unwrap().to_string().contains(&moves) {}
    }
    let game: Value = site.get(&path).body_mut().read_json().unwrap();
    assert_eq!(game["result"], json!({"winner": "red", "reason": "line"}));
}

#[test]
fn a_waiting_call_may_take_its_whole_time() {
    let site = Site::start();
    let path = site.begin_game().1;
    assert_eq!(site.get(&format!("{path}?after=1000")).status(), 200);
}

#[test]
fn a_streamed_answer_arrives_before_it_is_complete() {
    let site = Site::start();
    // Some columns here are decided at once, and others not in the time allowed.
    let answer = site.get("/api/analysis?board=9x7&moves=121212&stream=true");
    let mut lines = BufReader::new(answer.into_body().into_reader()).lines();
    assert!(lines.next().unwrap().unwrap().contains(r#""done":false"#));
    // Had nginx waited for the end, the rest would survive the server.
    drop(site.server);
    assert!(!lines.map_while(Result::ok).any(|line| line.contains(r#""done":true"#)));
}

#[test]
fn each_visitor_has_limits_of_their_own_whatever_they_claim() {
    let site = Site::start();
    let is_admitted = |visitor: u8, claim: u16| {
        let mut stream = site.authority.connect([127, 0, 0, visitor], site.https);
        let [high, low] = claim.to_be_bytes();
        let request = format!(
            "POST /api/guests HTTP/1.1\r\nHost: {}\r\nX-Forwarded-For: 10.0.{high}.{low}\r\n\
             Content-Type: application/json\r\nContent-Length: 2\r\n\r\n{{}}",
            site.https
        );
        stream.write_all(request.as_bytes()).unwrap();
        BufReader::new(stream).lines().next().unwrap().unwrap().contains("200")
    };
    assert!(is_admitted(2, 0) && !(1..5000).all(|claim| is_admitted(2, claim)));
    assert!((0..20).all(|claim| is_admitted(3, claim)));
}

#[test]
fn nginx_itself_denies_the_metrics() {
    let site = Site::start();
    for path in ["/metrics", "/metrics?a", "//metrics", "/%6detrics"] {
        let mut answer = site.get(path);
        assert!(
            answer.status() == 403 && answer.body_mut().read_to_string().unwrap().contains("nginx")
        );
    }
}

#[test]
fn connect_reports_the_redirect_and_plays_once_it_trusts_the_ca() {
    let site = Site::start();
    let account = json!({"name": "owner", "password": "long enough"});
    let owner = site.post("/api/accounts", &Value::Null, account);
    let bot = site.post("/api/bots", &owner, json!({"name": "Robo"}));
    let connect = |server: &str, variables: &[_]| {
        let mut command = fourline(variables);
        command.args(["connect", "easy", "--opponent", "housebot-practise", "--games", "1"]);
        Process::start(command.args([
            "--server",
            server,
            "--token",
            bot["token"].as_str().unwrap(),
        ]))
    };
    let redirect = connect(&site.http.to_string(), &[]).await_line("redirects");
    assert!(redirect.ends_with("--server https://127.0.0.1"), "{redirect}");

    connect(&site.url(""), &[]).await_line("unknown CA. Name the CA's file in SSL_CERT_FILE");
    let trust = [("SSL_CERT_FILE", site.authority.path("roots/ca.pem"))];
    connect(&site.url(""), &trust).await_line("against housebot-practise");
}
