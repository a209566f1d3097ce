//! The real server, on a free port, with a database of its own.

use std::{
    io::{BufRead, BufReader},
    process::Child,
};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::spawn;

pub struct Server {
    pub url: String,
    pub database: String,
    process: Child,
    _folder: TempDir,
}

fn launch(address: &str, database: &str) -> (Child, String) {
    let mut process = spawn(&["--listen", address, "--database", database]);
    let mut line = String::new();
    BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    (process, line.split_whitespace().last().expect("the server did not start").into())
}

fn agent() -> ureq::Agent {
    ureq::Agent::config_builder().proxy(None).build().into()
}

impl Server {
    pub fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let database = format!("sqlite://{}/games.db", folder.path().display());
        let (process, url) = launch("127.0.0.1:0", &database);
        Self { url, database, process, _folder: folder }
    }

    fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    pub fn restart(&mut self) {
        self.kill();
        self.process = launch(&self.url["http://".len()..], &self.database).0;
    }

    pub fn get(&self, path: &str) -> Option<Value> {
        agent().get(format!("{}{path}", self.url)).call().ok()?.body_mut().read_json().ok()
    }

    pub fn post(&self, path: &str, token: &str, body: Value) -> Option<Value> {
        let mut request = agent().post(format!("{}{path}", self.url));
        if !token.is_empty() {
            request = request.header("authorization", format!("Bearer {token}"));
        }
        request.send_json(body).ok()?.body_mut().read_json().ok()
    }

    /// A new account's token.
    pub fn account(&self, name: &str) -> String {
        let session =
            self.post("/api/accounts", "", json!({"name": name, "password": "long enough"}));
        session.unwrap()["token"].as_str().unwrap().into()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
