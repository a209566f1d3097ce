use std::{net::SocketAddr, time::Duration};

use futures_util::future::join_all;
use serde_json::json;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::{sleep, timeout},
};

use crate::{load, play_through, rig::Server};

/// Sends `opening`, then `more` over and over, and reads nothing, until the server hangs up.
async fn pester(server: SocketAddr, opening: String, more: Vec<u8>, pause: Duration) {
    let mut stream = TcpStream::connect(server).await.unwrap();
    stream.write_all(opening.as_bytes()).await.unwrap();
    if opening.contains("Upgrade") {
        assert!(stream.read(&mut [0; 12]).await.unwrap() > 0);
    }
    while stream.write_all(&more).await.is_ok() {
        sleep(pause).await;
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn clients_that_crawl_flood_or_never_read_are_dropped_while_games_go_on() {
    let server = Server::start("", &[]);
    let game = server.call("/api/games", &server.guest().await, json!({"opponent": "local"})).await;
    let upgrade = format!(
        "GET /api/games/{}/socket HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
         Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
        game["id"].as_str().unwrap()
    );
    let frames = |opcode: u8| {
        [&[0x80 | opcode, 0x80 | 100, 0, 0, 0, 0][..], &[b'x'; 100]].concat().repeat(100)
    };
    let (slow, fast) = (Duration::from_secs(1), Duration::from_millis(1));
    let clients = [
        ("GET / HTTP/1.1\r\nX: ".into(), b"a".to_vec(), slow),
        (
            "POST /api/guests HTTP/1.1\r\nHost: x\r\nContent-Length: 9999\r\n\r\n".into(),
            b" ".to_vec(),
            slow,
        ),
        ("GET / HTTP/1.1\r\nX: ".into(), vec![b'a'; 9999], fast),
        (String::new(), b"GET /api/openapi.json HTTP/1.1\r\nHost: x\r\n\r\n".repeat(20), slow),
        (upgrade.clone(), frames(1), fast),
        (upgrade.clone(), frames(9), fast),
        (upgrade, frames(10), fast),
    ];
    let plan = fourline_load::Plan { pace: Duration::from_millis(250), ..crate::plan(&[&server]) };
    let report = play_through(load(plan).await, async {
        let clients = clients.map(|(opening, more, pause)| {
            timeout(Duration::from_secs(120), pester(server.address, opening, more, pause))
        });
        let outcomes = join_all(clients).await;
        assert!(outcomes.iter().all(Result::is_ok), "{outcomes:?}");
    });
    assert_eq!(report.await.retries, 0);
}
