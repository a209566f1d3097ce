use std::{
    fs,
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    path::Path,
    thread,
};

use tempfile::TempDir;

use crate::{Run, command, finish};

fn fetch(folder: &Path, variable: Option<(&str, &str)>) -> Run {
    let mut command = command(&["fetch-workshop", "--workshop-dir", folder.to_str().unwrap()]);
    command.envs(variable).env("npm_config_noproxy", "127.0.0.1");
    finish(command.spawn().unwrap(), "")
}

/// A registry on loopback whose every package is the same empty archive.
fn forging_registry() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}/", listener.local_addr().unwrap());
    let tarball = format!("{address}forged.tgz");
    thread::spawn(move || {
        let lock: serde_json::Value =
            serde_json::from_str(include_str!("../../../server/package-lock.json")).unwrap();
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
            let name = head.concat().split(' ').nth(1).unwrap_or("/")[1..].replace("%2f", "/");
            let body = match lock["packages"][format!("node_modules/{name}")]["version"].as_str() {
                Some(version) => {
                    let release = serde_json::json!({"name": name, "version": version, "dist": {"tarball": tarball}});
                    serde_json::json!({"name": name, "versions": {version: release}}).to_string()
                }
                None => "\0".repeat(1024),
            };
            write!(stream, "HTTP/1.0 200 OK\r\ncontent-length: {}\r\n\r\n{body}", body.len()).ok();
        }
    });
    address
}

#[test]
fn a_failed_fetch_says_what_to_do_and_leaves_nothing() {
    let folder = TempDir::new().unwrap();
    let closed =
        format!("http://{}/", TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap());
    for (variable, words) in [
        (("PATH", ""), "Install Node.js"),
        (("npm_config_registry", &*closed), "Connect this computer to the internet"),
        (("npm_config_registry", &*forging_registry()), "EINTEGRITY"),
    ] {
        let Run { code, stdout, stderr } = fetch(folder.path(), Some(variable));
        assert!(code == 1 && stdout.is_empty() && stderr.contains(words), "{stderr}");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
    assert!(fetch("/dev/null/folder".as_ref(), None).stderr.contains("--workshop-dir"));
}

#[test]
fn the_packages_are_fetched_once_and_again_if_they_are_damaged() {
    let folder = TempDir::new().unwrap();
    let Run { stdout: path, stderr, .. } = fetch(folder.path(), None);
    let bundle = fs::read(path.trim()).expect(&stderr);
    assert_eq!(fetch(folder.path(), Some(("PATH", ""))).stdout, path);

    let mut damaged = bundle.clone();
    damaged[bundle.len() / 2] ^= 1;
    fs::write(path.trim(), damaged).unwrap();
    assert_eq!(fetch(folder.path(), None).stdout, path);
    assert!(fs::read(path.trim()).unwrap() == bundle);
}
