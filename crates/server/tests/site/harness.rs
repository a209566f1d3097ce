use std::{env, time::Duration};

use fourline_server::{Config, Server};
use futures_util::{SinkExt, StreamExt};
use reqwest::{Method, header::HeaderMap, redirect::Policy};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::{
    net::{TcpListener, TcpStream},
    sync::oneshot,
    task::JoinHandle,
    time::timeout,
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async,
    tungstenite::{self, Message, client::IntoClientRequest},
};

/// Only keeps a broken test from hanging.
pub const TIMEOUT: Duration = Duration::from_secs(30);

pub struct Site {
    pub url: String,
    pub database: String,
    pub config: Config,
    running: Vec<(oneshot::Sender<()>, JoinHandle<()>)>,
    balancer: Option<JoinHandle<()>>,
    http: reqwest::Client,
    _folder: TempDir,
}

impl Site {
    pub async fn start() -> Self {
        Self::with(|_| {}).await
    }

    pub async fn with(configure: impl FnOnce(&mut Config)) -> Self {
        let mut site = Self::stopped(configure).await;
        site.resume().await;
        site
    }

    pub async fn stopped(configure: impl FnOnce(&mut Config)) -> Self {
        let folder = TempDir::new().unwrap();
        let database = match env::var("FOURLINE_TEST_POSTGRES") {
            Ok(server) => {
                let name = format!("test_{}", rand::random::<u64>());
                execute(&format!("{server}/postgres"), &format!("CREATE DATABASE {name}")).await;
                format!("{server}/{name}")
            }
            Err(_) => format!("sqlite://{}/games.db", folder.path().display()),
        };
        let mut config = config(&database);
        config.bus = env::var("FOURLINE_TEST_REDIS").ok().map(|url| url.parse().unwrap());
        configure(&mut config);
        // Each request has a connection of its own, and so goes to the next server.
        let http = reqwest::Client::builder()
            .no_proxy()
            .redirect(Policy::none())
            .pool_max_idle_per_host(0);
        let http = http.build().unwrap();
        Self {
            url: String::new(),
            database,
            config,
            running: Vec::new(),
            balancer: None,
            http,
            _folder: folder,
        }
    }

    /// With a bus, two servers take turns. A test of what one server counts starts it without.
    pub async fn resume(&mut self) {
        let mut addresses = Vec::new();
        for _ in 0..1 + usize::from(self.config.bus.is_some()) {
            let server = Server::start(self.config.clone()).await.unwrap();
            addresses.push(server.address());
            let (stop, stopped) = oneshot::channel();
            self.running
                .push((stop, tokio::spawn(server.run(async { stopped.await.unwrap_or(()) }))));
        }
        self.url = format!("http://{}", addresses[0]);
        if addresses.len() > 1 {
            let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
            self.url = format!("http://{}", listener.local_addr().unwrap());
            self.balancer = Some(tokio::spawn(balance(listener, addresses)));
        }
    }

    pub async fn stop(&mut self) {
        let stop = async |(stop, task): (oneshot::Sender<()>, JoinHandle<()>)| {
            stop.send(()).unwrap();
            task.await.unwrap();
        };
        futures_util::future::join_all(self.running.drain(..).map(stop)).await;
        self.balancer.take().inspect(|balancer| balancer.abort());
    }

    /// Changes the database behind the server's back.
    pub async fn execute(&self, sql: &str) {
        execute(&self.database, sql).await;
    }

    pub async fn count(&self, rows: &str) -> i64 {
        let query = format!("SELECT COUNT(*) FROM {rows}");
        match self.database.strip_prefix("sqlite://") {
            Some(file) => sqlite(file).await.query_row(&query, [], |row| row.get(0)).unwrap(),
            None => {
                postgres(&self.database).await.query_typed_one(&query, &[]).await.unwrap().get(0)
            }
        }
    }

    /// Stores games in progress against an AI level, as if the player had made them with these moves.
    pub async fn fill(&self, player: &Client, count: u32, level: &str, board: &str, moves: &str) {
        let (id, reply_due_at) = (&player.id, if moves.len() % 2 == 1 { "1" } else { "NULL" });
        self.execute(&format!(
            "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count})
            INSERT INTO games (id, version, mode, status, board, moves, red, yellow, turn_started_at,
                red_offers_left, yellow_offers_left, created_at, allows_undo, reply_due_at)
            SELECT '{id}' || i, 9, 'ai', 'playing', '{board}', '{moves}', '{id}', 'ai-{level}', 1, 3, 3,
                i, 1, {reply_due_at} FROM n"
        )).await;
    }

    pub fn stranger(&self) -> Client {
        Client {
            url: self.url.clone(),
            http: self.http.clone(),
            headers: HeaderMap::new(),
            id: String::new(),
        }
    }

    /// The client for an answer that holds a token and a player.
    pub fn client(&self, session: &Value) -> Client {
        let bearer = format!("Bearer {}", text(&session["token"]));
        Client {
            id: text(&session["player"]["id"]),
            ..self.stranger().with("authorization", &bearer)
        }
    }

    pub async fn guest(&self) -> Client {
        self.client(&self.stranger().post("/api/guests", json!({})).await.ok())
    }

    pub async fn account(&self, name: &str) -> Client {
        self.client(&self.stranger().post("/api/accounts", credentials(name)).await.ok())
    }

    /// Red, Yellow, and the id of the game that they have just begun.
    pub async fn friends(&self, move_seconds: u32) -> (Client, Client, String) {
        let (red, yellow) = (self.guest().await, self.guest().await);
        let id = red.create(json!({"opponent": "friend", "move_seconds": move_seconds})).await;
        yellow.post(&format!("/api/games/{id}/join"), json!({})).await.ok();
        (red, yellow, id)
    }
}

async fn balance(listener: TcpListener, servers: Vec<std::net::SocketAddr>) {
    for &server in servers.iter().cycle() {
        let (mut client, _) = listener.accept().await.unwrap();
        tokio::spawn(async move {
            let mut server = TcpStream::connect(server).await?;
            client.set_nodelay(true).and(server.set_nodelay(true))?;
            tokio::io::copy_bidirectional(&mut client, &mut server).await
        });
    }
}

pub fn credentials(name: &str) -> Value {
    json!({"name": name, "password": " pässword\u{0}\"' "})
}

/// Queues two players at once. Gives Red, Yellow and their game.
pub async fn pair(players: [&Client; 2], ranked: bool) -> ([&Client; 2], String) {
    let [one, other] = players.map(|player| player.post("/api/queue", json!({"ranked": ranked})));
    let (one, other) = tokio::join!(one, other);
    let game = one.ok();
    assert_eq!(game["id"], other.ok()["id"]);
    let red = usize::from(game["players"]["red"]["id"] != players[0].id);
    ([players[red], players[1 - red]], text(&game["id"]))
}

pub fn config(database: &str) -> Config {
    Config::on_loopback(database.parse().unwrap())
}

pub async fn execute(database: &str, sql: &str) {
    match database.strip_prefix("sqlite://") {
        Some(file) => sqlite(file).await.execute_batch(sql).unwrap(),
        None => postgres(database).await.batch_execute(sql).await.unwrap(),
    }
}

/// Yields first, so that a test that polls the database lets the server on its thread run.
async fn sqlite(file: &str) -> rusqlite::Connection {
    tokio::task::yield_now().await;
    rusqlite::Connection::open(file).unwrap()
}

async fn postgres(url: &str) -> tokio_postgres::Client {
    let (client, socket) = tokio_postgres::connect(url, tokio_postgres::NoTls).await.unwrap();
    tokio::spawn(socket);
    client
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text")).into()
}

#[derive(Clone)]
pub struct Client {
    pub url: String,
    pub id: String,
    http: reqwest::Client,
    headers: HeaderMap,
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    pub bytes: Vec<u8>,
}

impl Reply {
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        serde_json::from_str(&self.text).unwrap()
    }

    /// The status and the code, as in "409 stale".
    #[track_caller]
    pub fn refusal(&self) -> String {
        let body: Value = serde_json::from_str(&self.text).unwrap();
        assert!(body["message"].as_str().is_some_and(|message| !message.is_empty()), "{body}");
        format!("{} {}", self.status, text(&body["error"]))
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}

impl Client {
    pub fn with(&self, header: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.insert(header, value.as_bytes().try_into().unwrap());
        client
    }

    pub async fn send(&self, method: Method, path: &str, body: impl ToString) -> Reply {
        let request = self.http.request(method, format!("{}{path}", self.url));
        let response =
            request.headers(self.headers.clone()).body(body.to_string()).send().await.unwrap();
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let bytes = response.bytes().await.unwrap().to_vec();
        Reply { status, headers, text: String::from_utf8_lossy(&bytes).into(), bytes }
    }

    pub async fn get(&self, path: &str) -> Reply {
        self.send(Method::GET, path, "").await
    }

    pub async fn post(&self, path: &str, body: impl ToString) -> Reply {
        self.send(Method::POST, path, body).await
    }

    pub async fn delete(&self, path: &str) -> Reply {
        self.send(Method::DELETE, path, "").await
    }

    /// Makes a game, as Red unless the request says otherwise.
    pub async fn create(&self, mut request: Value) -> String {
        request.as_object_mut().unwrap().entry("colour").or_insert("red".into());
        text(&self.post("/api/games", request).await.ok()["id"])
    }

    pub async fn game(&self, id: &str) -> Value {
        self.get(&format!("/api/games/{id}")).await.ok()
    }

    /// Long-polls until the game is as wanted.
    pub async fn wait(&self, id: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        let poll = async {
            let mut game = self.game(id).await;
            while !wanted(&game) {
                game = self.get(&format!("/api/games/{id}?after={}", game["version"])).await.ok();
            }
            game
        };
        timeout(TIMEOUT, poll).await.expect("the game never came to that")
    }

    pub async fn act(&self, id: &str, kind: &str) -> Reply {
        self.post(&format!("/api/games/{id}/actions"), json!({"type": kind})).await
    }

    pub async fn play(&self, id: &str, column: u32, ply: usize) -> Reply {
        let action = json!({"type": "move", "column": column, "ply": ply});
        self.post(&format!("/api/games/{id}/actions"), action).await
    }

    pub async fn try_socket(&self, id: &str) -> Result<Socket, u16> {
        let url = format!("{}/api/games/{id}/socket", self.url.replace("http", "ws"));
        let mut request = url.into_client_request().unwrap();
        request.headers_mut().extend(self.headers.clone());
        match connect_async(request).await {
            Ok((stream, _)) => Ok(Socket(stream)),
            Err(tungstenite::Error::Http(response)) => Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    pub async fn socket(&self, id: &str) -> Socket {
        self.try_socket(id).await.unwrap()
    }
}

/// Plays from the empty board, with the players taking turns.
pub async fn play_out(players: [&Client; 2], id: &str, moves: &str) -> Value {
    let mut game = Value::Null;
    for (ply, symbol) in moves.chars().enumerate() {
        game = players[ply % 2].play(id, symbol.to_digit(13).unwrap(), ply).await.ok();
    }
    game
}

pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn send(&mut self, message: impl ToString) {
        self.0.send(Message::text(message.to_string())).await.unwrap();
    }

    /// The next message of a type that also satisfies `wanted`.
    pub async fn find(&mut self, kind: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        let search = async {
            loop {
                if let Message::Text(text) = self.0.next().await.unwrap().unwrap() {
                    let message: Value = serde_json::from_str(&text).unwrap();
                    if message["type"] == kind && wanted(&message) {
                        return message;
                    }
                }
            }
        };
        timeout(TIMEOUT, search).await.unwrap_or_else(|_| panic!("no such {kind} message came"))
    }

    pub async fn next(&mut self, kind: &str) -> Value {
        self.find(kind, |_| true).await
    }

    pub async fn game(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        self.find("game", |message| wanted(&message["game"])).await["game"].take()
    }

    pub async fn presence(&mut self, red: bool, yellow: bool) {
        self.find("presence", |message| message["red"] == red && message["yellow"] == yellow).await;
    }

    /// Waits for the server to end the connection, and tells its code.
    pub async fn close_code(mut self) -> Option<u16> {
        while let Some(Ok(message)) = timeout(TIMEOUT, self.0.next()).await.unwrap() {
            if let Message::Close(frame) = message {
                return frame.map(|frame| frame.code.into());
            }
        }
        None
    }
}

/// Repeats a check until it holds.
pub async fn eventually(check: impl AsyncFn() -> bool) {
    let poll = async {
        while !check().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    timeout(TIMEOUT, poll).await.expect("it never came to that");
}
