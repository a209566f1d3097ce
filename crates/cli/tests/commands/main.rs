//! The real binary, as a shell would run it.

mod choose;
mod connect;
mod contest;
mod fetch_workshop;
mod grade;
mod handed_in;
mod kaggle;
mod notebooks;
mod play;
mod results_folder;
mod review;
mod round_robin;
mod server;
mod solve;
mod test;
mod tournaments;
mod workspace;

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

struct Run {
    code: i32,
    stdout: String,
    stderr: String,
}

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fourline"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn spawn(args: &[&str]) -> Child {
    command(args).spawn().unwrap()
}

fn run(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    finish(spawn(args), input)
}

fn finish(mut child: Child, input: impl AsRef<[u8]>) -> Run {
    // A command that fails early never reads its input.
    child.stdin.take().unwrap().write_all(input.as_ref()).ok();
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { code: output.status.code().unwrap(), stdout, stderr }
}

/// The first line that a command prints while its input stays open.
fn first_answer(args: &[&str], input: &str) -> String {
    let mut child = spawn(args);
    child.stdin.as_ref().unwrap().write_all(input.as_bytes()).unwrap();
    let stdout = BufReader::new(child.stdout.take().unwrap());
    let reader = thread::spawn(move || stdout.lines().next().unwrap().unwrap());
    wait_until(|| reader.is_finished());
    child.wait().unwrap();
    reader.join().unwrap() + "\n"
}

/// The limit only keeps a broken test from hanging.
#[track_caller]
fn wait_until(is_so: impl Fn() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < Duration::from_secs(60), "it never came to that");
        thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn bad_usage_exits_with_2() {
    for args in [&["dance"][..], &["move", "--level", "godlike"]] {
        let Run { code, stdout, stderr } = run(args, "");
        assert_eq!((code, stdout.as_str()), (2, ""));
        assert!(stderr.contains(args[args.len() - 1]), "{stderr}");
    }
}

#[test]
fn a_mistyped_url_is_refused_without_showing_its_password() {
    let url = "postgres://me:se/cret@127.0.0.1:5432/x";
    for args in [&["--database", url][..], &["--bus", url], &["copy", url, url], &["backup", url]] {
        let Run { code, stderr, .. } = run(args, "");
        assert!(code > 0 && stderr.starts_with("error") && !stderr.contains("cret"), "{stderr}");
    }
}
