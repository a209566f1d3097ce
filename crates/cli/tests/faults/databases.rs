//! The real binary against the ways in which operators set up their databases.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    thread,
};

use serde_json::json;

use crate::{
    load, plan, play_through,
    rig::{BINARY, Server, Services},
};

/// Starts a server with no variables but these, and stops it. Fails with what it printed.
fn start(database: &str, variables: &[(&str, &str)]) -> Result<(), String> {
    let mut command = Command::new(BINARY);
    command.args(["--listen", "127.0.0.1:0", "--database", database]);
    command.env_clear().env("HOME", "/nonexistent").envs(variables.iter().copied());
    let mut server = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let has_started = BufReader::new(server.stdout.as_mut().unwrap()).lines().next().is_some();
    server.kill().unwrap();
    let stderr = server.wait_with_output().unwrap().stderr;
    has_started.then_some(()).ok_or(String::from_utf8(stderr).unwrap())
}

#[track_caller]
fn assert_refused(database: &str, advice: &str) {
    let message = start(database, &[]).unwrap_err();
    assert!(message.contains(advice) && !message.contains("secret"), "{message}");
}

/// What `psql` prints for the statements.
fn psql(services: &mut Services, url: &str, statements: &[&str]) -> String {
    let commands: Vec<_> = statements.iter().map(|each| format!("-c \"{each}\"")).collect();
    let psql =
        format!("\"$(postgres_bin)/psql\" -XqAt -v ON_ERROR_STOP=1 {url} {}", commands.join(" "));
    services.ask(&format!("answer=$({psql}); echo $answer"))
}

/// Notes the timeouts under which each change to a player or a game is made.
const RECORD_TIMEOUTS: &[&str] = &[
    "CREATE TABLE seen (timeouts TEXT)",
    "CREATE FUNCTION see() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN INSERT INTO seen VALUES \
        (current_setting(''statement_timeout'') || ''/'' || \
        current_setting(''idle_in_transaction_session_timeout'')); RETURN NULL; END'",
    "CREATE TRIGGER see AFTER INSERT OR UPDATE ON players EXECUTE FUNCTION see()",
    "CREATE TRIGGER see AFTER INSERT OR UPDATE ON games EXECUTE FUNCTION see()",
];

/// Plays games, all under the server's timeouts.
async fn play_on(services: &mut Services, url: &str) -> Server {
    let server = Server::start(url, &["--no-rate-limits"]);
    psql(services, url, RECORD_TIMEOUTS);
    play_through(load(plan(&[&server])).await, async {}).await;
    assert_eq!(psql(services, url, &["SELECT DISTINCT timeouts FROM seen"]), "7s/3s");
    assert!(!server.log().contains("the database failed"), "{}", server.log());
    server
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_direct_connection_keeps_its_prepared_statements() {
    let mut services = Services::start();
    let url = services.postgres.clone();
    let server = play_on(&mut services, &url).await;
    let record = "ALTER TABLE seen ADD prepared BIGINT DEFAULT count_prepared()";
    let count = "CREATE FUNCTION count_prepared() RETURNS BIGINT LANGUAGE sql \
        AS 'SELECT COUNT(*) FROM pg_prepared_statements'";
    psql(&mut services, &url, &[count, record]);
    server.guest().await;
    assert_eq!(psql(&mut services, &url, &["SELECT MAX(prepared) > 0 FROM seen"]), "t");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn pgbouncer_with_its_defaults() {
    let mut services = Services::start();
    let url = services.ask("start_pgbouncer; echo $pgbouncer_url/postgres");
    play_on(&mut services, &url).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn pgbouncer_in_transaction_mode_shares_a_session_that_stays_clean() {
    let mut services = Services::start();
    services.run("start_pgbouncer pool_mode=transaction default_pool_size=1");
    let url = services.ask("echo $pgbouncer_url/postgres");
    let server = play_on(&mut services, &url).await;
    let state = [
        "SHOW statement_timeout",
        "SHOW idle_in_transaction_session_timeout",
        "SELECT COUNT(*) FROM pg_prepared_statements",
        "SELECT COUNT(*) FROM pg_locks WHERE locktype = 'advisory'",
    ];
    assert_eq!(psql(&mut services, &url, &state), "0 0 0 0");

    let backup = server.folder.path().join("backup.db");
    let mut command = Command::new(BINARY);
    assert!(command.args(["backup", "--database", &url]).arg(backup).status().unwrap().success());
}

#[test]
fn servers_that_start_together_migrate_once() {
    let services = Services::start();
    let url = &services.postgres;
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| start(url, &[]).unwrap());
        }
    });
}

#[test]
fn sockets_lists_of_hosts_and_variables() {
    let mut services = Services::start();
    let (folder, port) =
        (services.ask("echo $scratch/postgres"), services.ask("echo $postgres_port"));
    let closed = services.ask("free_port");
    for url in [
        format!("postgres://fourline@/postgres?host={folder}&port={port}"),
        format!("postgres://fourline@{}:{port}/postgres", folder.replace('/', "%2F")),
        format!("postgres://fourline@127.0.0.1:{closed},127.0.0.1:{port}/postgres"),
        format!("postgresql://?hostaddr=127.0.0.1&port={port}&user=fourline&dbname=postgres&new=1"),
    ] {
        assert_eq!(start(&url, &[]), Ok(()), "{url}");
    }
    let variables = [
        ("PGHOST", &*folder),
        ("PGPORT", &port),
        ("PGUSER", "fourline"),
        ("PGDATABASE", "postgres"),
    ];
    start("postgres://", &variables).unwrap();

    // A host that only reads is passed over.
    let (mut standby, primary) = (Services::start(), format!("127.0.0.1:{port}"));
    let url = standby.postgres.clone();
    psql(&mut standby, &url, &["ALTER USER fourline SET default_transaction_read_only = on"]);
    let first = standby.ask("echo 127.0.0.1:$postgres_port");
    start(&format!("postgres://fourline@{first},{primary}/postgres"), &[]).unwrap();
}

#[test]
fn passwords_from_the_url_a_variable_or_a_file() {
    let mut services = Services::start();
    let url = services.postgres.clone();
    psql(&mut services, &url, &["ALTER USER fourline PASSWORD 'p@ss:secret'"]);
    services.run("echo 'host all all 127.0.0.1/32 scram-sha-256' >$scratch/postgres/pg_hba.conf");
    services.run("halt_postgres; resume_postgres");

    assert_refused(&url.replace('@', ":wrong-secret@"), "password authentication failed");
    start(&url.replace('@', ":p%40ss:secret@"), &[]).unwrap();
    start(&format!("{url}?password=p@ss:secret"), &[]).unwrap();
    start(&url, &[("PGPASSWORD", "p@ss:secret")]).unwrap();
    let home = services.ask("echo $scratch");
    services.run(r"echo '127.0.0.1:*:postgres:fourline:p@ss\:secret' >$scratch/.pgpass");
    services.run("chmod 644 $scratch/.pgpass");
    assert!(start(&url, &[("HOME", &home)]).unwrap_err().contains("chmod 600"));
    services.run("chmod 600 $scratch/.pgpass");
    start(&url, &[("HOME", &home)]).unwrap();
}

/// A private authority signs the server's certificate, for `localhost`, and the client's.
const REQUIRE_CERTIFICATES: &str = "(cd $scratch/postgres; \
    make() { openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes \
        -keyout $1.key -out $1.crt -subj /CN=$1 ${@:2} 2>/dev/null; }; \
    signed='-CA ca.crt -CAkey ca.key -addext basicConstraints=CA:FALSE'; \
    make ca; make fourline $signed; make server $signed -addext subjectAltName=DNS:localhost; \
    chown --reference=. server.key; \
    printf '%s\\n' ssl=on \"ssl_ca_file='ca.crt'\" >>postgresql.conf; \
    echo 'hostssl all all 127.0.0.1/32 cert' >pg_hba.conf); halt_postgres; resume_postgres";

#[test]
fn each_ssl_mode_checks_what_it_should() {
    let mut services = Services::start();
    assert_refused(&format!("{}?sslmode=require", services.postgres), "does not support TLS");
    services.run(REQUIRE_CERTIFICATES);
    let folder = services.ask("echo $scratch/postgres");
    let ca = format!("{folder}/ca.crt");
    let client = format!("sslcert={folder}/fourline.crt&sslkey={folder}/fourline.key");
    let by_address = format!("{}?{client}", services.postgres);
    let by_name = format!("{by_address}&host=localhost&hostaddr=127.0.0.1");

    start(&by_address, &[]).unwrap();
    start(&format!("{by_address}&sslmode=require"), &[]).unwrap();
    start(&format!("{by_address}&sslmode=verify-ca&sslrootcert={ca}"), &[]).unwrap();
    start(&format!("{by_name}&sslmode=verify-full&sslrootcert={ca}"), &[]).unwrap();
    start(&format!("{by_name}&sslmode=verify-full"), &[("SSL_CERT_FILE", &ca)]).unwrap();
    let pem = fs::read_to_string(&ca).unwrap();
    start(&by_name, &[("PGSSLMODE", "verify-full"), ("PGSSLROOTCERT", &pem)]).unwrap();

    assert_refused(&services.postgres, "requires a valid client certificate");
    assert_refused(&format!("{by_address}&sslmode=disable"), "no encryption");
    assert_refused(&format!("{by_name}&sslmode=verify-ca"), "UnknownIssuer");
    assert_refused(
        &format!("{by_address}&sslmode=verify-full&sslrootcert={ca}"),
        "not valid for name",
    );
    assert_refused(&format!("{by_name}&sslmode=verify-ca&sslrootcert={ca}.absent"), "sslrootcert");
    assert_refused(&format!("{by_name}&sslmode=verify"), "verify-full");
}

#[test]
fn an_unfit_database_is_refused_with_a_remedy_that_works() {
    let mut services = Services::start();
    let (admin, server) =
        (services.postgres.clone(), services.ask("echo 127.0.0.1:$postgres_port"));
    let statements = [
        "CREATE USER ada",
        "CREATE DATABASE latin OWNER ada ENCODING LATIN1 TEMPLATE template0",
        "CREATE DATABASE theirs",
    ];
    psql(&mut services, &admin, &statements);
    // The default since PostgreSQL 15.
    let revoke = ["REVOKE CREATE ON SCHEMA public FROM PUBLIC"];
    psql(&mut services, &format!("postgres://fourline@{server}/theirs"), &revoke);

    let url = |name| format!("postgres://ada:secret@{server}/{name}");
    assert_refused(&url("latin"), "LATIN1, and Fourline needs UTF8");
    assert_refused(&url("theirs"), "createdb -O USER NAME");
    services.run(&format!(
        "as_postgres createdb --maintenance-db {admin} -O ada -E UTF8 -T template0 --locale C own"
    ));
    start(&url("own"), &[]).unwrap();

    // As if an earlier release had filled a database with the wrong encoding.
    let to_latin1 = ["UPDATE pg_database SET encoding = 8 WHERE datname = current_database()"];
    psql(&mut services, &format!("postgres://fourline@{server}/own"), &to_latin1);
    start(&url("own"), &[]).unwrap();
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn moves_are_refused_once_the_sqlite_file_is_removed() {
    let server = Server::on_sqlite();
    let token = server.guest().await;
    let game = server.call("/api/games", &token, json!({"opponent": "local"})).await;
    let actions = format!("/api/games/{}/actions", game["id"].as_str().unwrap());

    fs::remove_file(server.folder.path().join("games.db")).unwrap();
    for _ in 0..3 {
        let action = json!({"type": "move", "column": 1, "ply": 0});
        assert_eq!(server.call(&actions, &token, action).await["error"], "unavailable");
    }
    assert_eq!(server.log().matches("restore a backup").count(), 1, "{}", server.log());
}
