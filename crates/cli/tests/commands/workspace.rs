//! A folder of bots, and the commands that are run on them.

use std::{fs, process::Command};

use serde_json::Value;
use tempfile::TempDir;

use crate::{Run, command, finish, run};

pub struct Bench(TempDir);

impl Bench {
    pub fn new() -> Self {
        Self(TempDir::with_prefix("my bots ").unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().into()
    }

    pub fn file(&self, name: &str, text: &str) -> String {
        fs::create_dir_all(self.0.path().join(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
        self.path(name)
    }

    /// Runs the command in this folder. Its arguments are split as a shell would.
    pub fn run(&self, arguments: &str) -> Run {
        self.run_with(arguments, "")
    }

    pub fn run_with(&self, arguments: &str, input: &str) -> Run {
        let arguments = shell_words::split(arguments).unwrap();
        let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
        let temporary = self.0.path().join(".temporary");
        fs::create_dir_all(&temporary).unwrap();
        let child = command(&arguments).current_dir(&self.0).env("TMPDIR", &temporary).spawn();
        let run = finish(child.unwrap(), input);
        assert_eq!(fs::read_dir(temporary).unwrap().count(), 0, "it left temporary files");
        run
    }

    /// What a command that must succeed prints with `--json`.
    pub fn json(&self, arguments: &str) -> Value {
        let Run { code, stdout, stderr } = self.run(&format!("{arguments} --json"));
        assert_eq!(code, 0, "{stderr}");
        serde_json::from_str(&stdout).unwrap()
    }

    /// Runs Python in this folder, whose own modules make the archives that people hand in.
    pub fn python(&self, code: &str) {
        let code = format!("import io, shutil, tarfile, zipfile\n{code}");
        let mut python = Command::new("python3");
        assert!(python.args(["-c", &code]).current_dir(&self.0).status().unwrap().success());
    }

    /// The notes that a bot gives in a short match, which it must play without a forfeit.
    #[track_caller]
    pub fn plays(&self, bot: &str) -> String {
        let Run { code, stderr, .. } =
            self.run(&format!("match {bot} random --games 2 --time 20000"));
        assert!(code == 0 && !stderr.contains("forfeits"), "{bot}: {stderr}");
        stderr
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn games(&self) -> Vec<Value> {
        let text = fs::read_to_string(self.path("out/games.jsonl")).unwrap_or_default();
        text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
    }

    /// The summary of a match that is kept in `out`.
    pub fn play(&self, args: &[&str]) -> Value {
        let out = self.path("out");
        let usual = ["match", "--json", "--no-accuracy", "--out", &out];
        let Run { code, stdout, stderr } = run(&[&usual, args].concat(), "");
        assert_eq!(code, 0, "{stderr}");
        serde_json::from_str(&stdout).unwrap()
    }
}

pub const FIRST_FREE: &str =
    "[any(row[c] == -1 for row in s['Board']) for c in range(len(s['Board'][0]))].index(True)";

/// An agent that plays the first open column.
pub const LEFTMOST: &str = "def agent(obs): return obs.board.index(0) % 7\n";

pub fn example(name: &str) -> String {
    format!("{}/../../examples/{name}", env!("CARGO_MANIFEST_DIR"))
}
