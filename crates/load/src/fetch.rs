//! POSTs as Chrome's `fetch` sends them. They are written straight to the connection, since a full
//! HTTP client would take much of the CPU from the server that is being measured.

use std::{collections::VecDeque, net::SocketAddr, sync::Mutex};

use anyhow::{Context, Result, ensure};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    sync::Semaphore,
};

/// Players share connections. With one each beside their sockets, 9,000 games would need 36,000
/// files in each process, and more ports than loopback has.
const MAX_CONNECTIONS: usize = 1000;

const CHROME_HEADERS: &str = "\
    Connection: keep-alive\r\n\
    sec-ch-ua-platform: \"Windows\"\r\n\
    User-Agent: Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) \
    Chrome/140.0.0.0 Safari/537.36\r\n\
    sec-ch-ua: \"Chromium\";v=\"140\", \"Not=A?Brand\";v=\"24\", \"Google Chrome\";v=\"140\"\r\n\
    content-type: application/json\r\n\
    sec-ch-ua-mobile: ?0\r\n\
    Accept: */*\r\n\
    Sec-Fetch-Site: same-origin\r\n\
    Sec-Fetch-Mode: cors\r\n\
    Sec-Fetch-Dest: empty\r\n\
    Accept-Encoding: gzip, deflate, br, zstd\r\n\
    Accept-Language: en-GB,en;q=0.9\r\n";

/// Kept-alive connections to one server.
pub struct Connections {
    pub address: SocketAddr,
    host: String,
    idle: Mutex<VecDeque<TcpStream>>,
    permits: Semaphore,
}

pub struct Answer {
    pub status: u16,
    pub body: Vec<u8>,
}

impl Connections {
    pub fn new(address: SocketAddr) -> Self {
        let (host, permits) = (address.to_string(), Semaphore::new(MAX_CONNECTIONS));
        Self { address, host, idle: Mutex::default(), permits }
    }

    pub async fn post_action(&self, game: &str, token: &str, action: &str) -> Result<Answer> {
        let (host, length) = (&self.host, action.len());
        let request = format!(
            "POST /api/games/{game}/actions HTTP/1.1\r\nHost: {host}\r\n\
             Content-Length: {length}\r\n{CHROME_HEADERS}Origin: http://{host}\r\n\
             Referer: http://{host}/game/{game}\r\nCookie: fourline_session={token}\r\n\r\n{action}"
        );
        let _permit = self.permits.acquire().await?;
        let idle = self.idle.lock().unwrap().pop_front();
        // The server may have closed an idle connection. Chrome too then tries a new one.
        if let Some(stream) = idle
            && let Ok(answer) = self.exchange(stream, &request).await
        {
            return Ok(answer);
        }
        let stream = TcpStream::connect(self.address).await?;
        stream.set_nodelay(true)?;
        self.exchange(stream, &request).await
    }

    /// Keeps the connection only if the whole answer was read.
    async fn exchange(&self, mut stream: TcpStream, request: &str) -> Result<Answer> {
        stream.write_all(request.as_bytes()).await?;
        let mut received = Vec::with_capacity(2048);
        loop {
            ensure!(stream.read_buf(&mut received).await? > 0, "the connection closed");
            if let Some(answer) = parse(&received)? {
                self.idle.lock().unwrap().push_back(stream);
                return Ok(answer);
            }
        }
    }
}

/// `None` until all of the answer has come.
fn parse(received: &[u8]) -> Result<Option<Answer>> {
    let mut headers = [httparse::EMPTY_HEADER; 32];
    let mut head = httparse::Response::new(&mut headers);
    let httparse::Status::Complete(start) = head.parse(received)? else { return Ok(None) };
    let length = head.headers.iter().find(|each| each.name.eq_ignore_ascii_case("content-length"));
    let length = str::from_utf8(length.context("the answer has no length")?.value)?.parse()?;
    let status = head.code.context("the answer has no status")?;
    Ok(received[start..].get(..length).map(|body| Answer { status, body: body.into() }))
}
