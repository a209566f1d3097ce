//! The server's own connections, to a provider and a bus whose CA is private.

use std::{fs, net::SocketAddr, process::Command};

use serde_json::json;

use crate::{
    authority::Authority,
    processes::{Process, free_address, nginx, server},
};

/// Each way to name the CA.
fn trusting(authority: &Authority) -> [(&'static str, String); 2] {
    [("SSL_CERT_FILE", authority.path("roots/ca.pem")), ("SSL_CERT_DIR", authority.path("roots"))]
}

/// A provider at `/good` that can begin a sign-in, and faulty ones at `/moved` and `/huge`.
fn provider(authority: &Authority, address: SocketAddr) -> Process {
    let issuer = format!("https://{address}/good/");
    let metadata = json!({
        "issuer": issuer,
        "authorization_endpoint": format!("{issuer}authorize?policy=a"),
        "token_endpoint": format!("{issuer}token"),
        "jwks_uri": format!("{issuer}keys"),
        "id_token_signing_alg_values_supported": ["RS256"],
    });
    let folder = authority.path("");
    fs::write(authority.path("huge"), " ".repeat(2_000_000)).unwrap();
    nginx(&format!(
        r#"server {{
            listen {address} ssl;
            ssl_certificate {folder}fullchain.pem;
            ssl_certificate_key {folder}privkey.pem;
            location = /good/.well-known/openid-configuration {{ return 200 '{metadata}'; }}
            location = /good/keys {{ return 200 '{{"keys": []}}'; }}
            location /moved {{ return 302 {issuer}.well-known/openid-configuration; }}
            location /huge {{ root {folder}; try_files /huge =404; }}
        }}"#
    ))
}

#[test]
fn sign_in_reaches_a_provider_only_if_its_ca_is_trusted_and_its_answers_are_sound() {
    let (authority, address) = (Authority::new(), free_address());
    let _provider = provider(&authority, address);
    let begin = |variable, path| {
        let issuer = format!("https://{address}/{path}");
        let flags =
            ["--oidc-issuer", &issuer, "--oidc-client-id", "a", "--oidc-client-secret", "b"];
        let (server, site) = server(&[variable], &flags);
        (server, authority.agent().get(format!("http://{site}/auth/start")).call().unwrap())
    };
    for variable in trusting(&authority) {
        let (_server, answer) = begin(variable, "good");
        let location = answer.headers()["location"].to_str().unwrap();
        assert!(location.starts_with(&format!("https://{address}/good/authorize?policy=a&")));
    }
    for (file, path, cause) in [
        ("no such file", "good", "unknown CA"),
        ("roots/ca.pem", "moved", "answered 302"),
        ("roots/ca.pem", "huge", "larger than"),
    ] {
        let (server, answer) = begin(("SSL_CERT_FILE", authority.path(file)), path);
        assert_eq!(answer.status(), 503);
        server.await_line(cause);
    }
}

#[test]
fn the_bus_connects_only_if_its_ca_is_trusted() {
    let (authority, address) = (Authority::new(), free_address());
    let mut redis = Command::new("redis-server");
    redis.args(["--bind", "127.0.0.1", "--port", "0", "--save", "", "--tls-auth-clients", "no"]);
    redis.args(["--tls-port", &address.port().to_string()]);
    redis.args(["--tls-cert-file", &authority.path("fullchain.pem")]);
    let redis = Process::start(redis.args(["--tls-key-file", &authority.path("privkey.pem")]));
    redis.await_line("Ready to accept connections");

    let flags = ["--bus", &format!("rediss://{address}")];
    for variable in trusting(&authority) {
        server(&[variable], &flags).0.await_line("the bus is connected");
    }
    let warning = server(&[], &flags).0.await_line("the bus is away");
    assert!(warning.contains("UnknownIssuer"), "{warning}");
}
