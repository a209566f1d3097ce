//! Programs that run for the length of a test.

use std::{
    fs,
    net::{SocketAddr, TcpListener},
    process::{Child, Command},
    thread,
    time::{Duration, Instant},
};

use tempfile::TempDir;

/// Only keeps a broken test from hanging.
const TIMEOUT: Duration = Duration::from_secs(60);

pub struct Process {
    child: Child,
    folder: TempDir,
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self::start_in(TempDir::new().unwrap(), command)
    }

    fn start_in(folder: TempDir, command: &mut Command) -> Self {
        let log = fs::File::create(folder.path().join("log")).unwrap();
        command.current_dir(&folder).stdout(log.try_clone().unwrap()).stderr(log);
        let child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        Self { child, folder }
    }

    /// The first line of its output that has `text`, once there is one.
    #[track_caller]
    pub fn await_line(&self, text: &str) -> String {
        let started = Instant::now();
        loop {
            let log = fs::read_to_string(self.folder.path().join("log")).unwrap();
            let mut whole_lines = log.split_inclusive('\n').filter(|line| line.ends_with('\n'));
            if let Some(line) = whole_lines.find(|line| line.contains(text)) {
                return line.trim().into();
            }
            assert!(started.elapsed() < TIMEOUT, "it never said {text}:\n{log}");
            thread::sleep(Duration::from_millis(20));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

pub fn free_address() -> SocketAddr {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap()
}

/// The binary, with no variable but these. Those of the machine could name a proxy or a CA.
pub fn fourline(variables: &[(&str, String)]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fourline"));
    command.env_clear().envs(variables.iter().cloned());
    command
}

/// A server on a new database, and its `HOST:PORT`.
pub fn server(variables: &[(&str, String)], flags: &[&str]) -> (Process, String) {
    let usual = ["--listen", "127.0.0.1:0", "--database", "sqlite://games.db"];
    let process = Process::start(fourline(variables).args(usual).args(flags));
    let address = process.await_line("running at").rsplit_once("//").unwrap().1.into();
    (process, address)
}

/// nginx as one process, with `http` as its `http` context and no file outside its own folder.
pub fn nginx(http: &str) -> Process {
    let folder = TempDir::new().unwrap();
    let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|module| format!("{module}_temp_path {module};"))
        .concat();
    let config = format!(
        "daemon off; master_process off; pid pid; error_log stderr notice; events {{}}
         http {{ access_log off; {temporary}\n{http} }}"
    );
    fs::write(folder.path().join("nginx.conf"), config).unwrap();
    // Debian keeps it outside an ordinary user's PATH.
    let program = if fs::exists("/usr/sbin/nginx").unwrap() { "/usr/sbin/nginx" } else { "nginx" };
    let mut command = Command::new(program);
    command.arg("-p").arg(folder.path()).args(["-c", "nginx.conf", "-e", "stderr"]);
    let process = Process::start_in(folder, &mut command);
    // It logs its version once it is listening.
    process.await_line("nginx/");
    process
}
