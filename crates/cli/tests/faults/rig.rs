//! Servers and their services, as real processes on loopback.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    net::SocketAddr,
    process::{Child, Command, ExitStatus, Stdio},
    time::Duration,
};

use serde_json::Value;
use tempfile::TempDir;
use tokio::{task::block_in_place, time::sleep};

pub const BINARY: &str = env!("CARGO_BIN_EXE_fourline");

const DATE_OFFSET: &str = "date-offset";

fn read_line(process: &mut Child) -> String {
    let mut line = String::new();
    block_in_place(|| {
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap()
    });
    assert!(!line.is_empty(), "it ended with {:?}", process.wait());
    line.trim().into()
}

/// PostgreSQL and Redis, under a shell that removes them when its input closes.
pub struct Services {
    shell: Child,
    pub postgres: String,
    redis: String,
}

impl Services {
    pub fn start() -> Self {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/services.sh");
        let serve = r#"set -e; source "$0"; while read -r line; do eval "$line"; done"#;
        let mut shell = Command::new("bash");
        let shell = shell.args(["-c", serve, script]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut services =
            Self { shell: shell.spawn().unwrap(), postgres: String::new(), redis: String::new() };
        services.postgres = services.ask("start_postgres; echo $postgres_url/postgres");
        services.redis = services.ask("start_redis; echo $redis_url");
        services
    }

    pub fn ask(&mut self, commands: &str) -> String {
        writeln!(self.shell.stdin.as_mut().unwrap(), "{commands}").unwrap();
        read_line(&mut self.shell)
    }

    pub fn run(&mut self, commands: &str) {
        self.ask(&format!("{commands}; echo done"));
    }

    pub fn server(&self) -> Server {
        Server::start(&self.postgres, &["--bus", &self.redis, "--no-rate-limits"])
    }
}

impl Drop for Services {
    fn drop(&mut self) {
        self.shell.wait().unwrap();
    }
}

pub struct Server {
    pub address: SocketAddr,
    pub database: String,
    pub folder: TempDir,
    flags: Vec<String>,
    process: Child,
}

fn launch(address: SocketAddr, flags: &[String], folder: &TempDir) -> (Child, SocketAddr) {
    // With the signal ignored, a write past the file size limit fails as on a full disk.
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        r#"trap '' XFSZ; exec "$@""#,
        "sh",
        BINARY,
        "--listen",
        &address.to_string(),
    ]);
    let log =
        fs::File::options().append(true).create(true).open(folder.path().join("log")).unwrap();
    let offset = folder.path().join(DATE_OFFSET);
    if offset.exists() {
        // libfaketime shifts the date by what the file says, and leaves the monotonic clock alone.
        shell
            .env("LD_PRELOAD", "/usr/$LIB/faketime/libfaketimeMT.so.1")
            .env("FAKETIME_TIMESTAMP_FILE", offset);
        shell.envs([("FAKETIME_NO_CACHE", "1"), ("FAKETIME_DONT_FAKE_MONOTONIC", "1")]);
    }
    let mut process = shell.args(flags).stdout(Stdio::piped()).stderr(log).spawn().unwrap();
    let address = read_line(&mut process).rsplit_once("//").unwrap().1.parse().unwrap();
    (process, address)
}

impl Server {
    pub fn on_sqlite() -> Self {
        Self::start("", &["--no-rate-limits"])
    }

    /// An empty `database` stands for a new SQLite file.
    pub fn start(database: &str, flags: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        let own = format!("sqlite://{}/games.db", folder.path().display());
        let database = if database.is_empty() { own } else { database.into() };
        let flags: Vec<_> =
            ["--database", &database].iter().chain(flags).map(|flag| flag.to_string()).collect();
        let (process, address) = launch(([127, 0, 0, 1], 0).into(), &flags, &folder);
        Self { address, database, folder, flags, process }
    }

    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    pub fn restart(&mut self) {
        self.kill();
        self.process = launch(self.address, &self.flags, &self.folder).0;
    }

    /// Moves the server's date from the true one, as in `+1h`. The first call takes effect at its
    /// next start, and later ones at once.
    pub fn shift_date(&self, offset: &str) {
        let draft = self.folder.path().join("draft");
        fs::write(&draft, offset).unwrap();
        fs::rename(draft, self.folder.path().join(DATE_OFFSET)).unwrap();
    }

    pub fn signal(&self, name: &str) {
        Command::new("sh")
            .args(["-c", &format!("kill -{name} {}", self.process.id())])
            .status()
            .unwrap();
    }

    pub fn terminate(&mut self) -> ExitStatus {
        self.signal("TERM");
        block_in_place(|| self.process.wait().unwrap())
    }

    pub fn limit_file_size(&self, bytes: &str) {
        let limit = [format!("--pid={}", self.process.id()), format!("--fsize={bytes}:")];
        assert!(Command::new("prlimit").args(limit).status().unwrap().success());
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    pub async fn get(&self, path: &str) -> (u16, String) {
        answer(client().get(format!("http://{}{path}", self.address))).await
    }

    pub async fn post(&self, path: &str, body: Value) -> (u16, String) {
        answer(client().post(format!("http://{}{path}", self.address)).json(&body)).await
    }

    pub async fn call(&self, path: &str, token: &Value, body: Value) -> Value {
        let request = client().post(format!("http://{}{path}", self.address));
        serde_json::from_str(
            &answer(request.bearer_auth(token.as_str().unwrap()).json(&body)).await.1,
        )
        .unwrap()
    }

    pub async fn guest(&self) -> Value {
        serde_json::from_str::<Value>(
            &self.post("/api/guests", Value::Object(Default::default())).await.1,
        )
        .unwrap()["token"]
            .take()
    }

    pub async fn await_metric(&self, line: &str) {
        for _ in 0..1200 {
            if self.get("/metrics").await.1.lines().any(|each| each == line) {
                return;
            }
            sleep(Duration::from_millis(50)).await;
        }
        panic!("the metrics never said {line}");
    }
}

fn client() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().build().unwrap()
}

async fn answer(request: reqwest::RequestBuilder) -> (u16, String) {
    let response = request.send().await.unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
