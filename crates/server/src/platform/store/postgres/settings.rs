//! How to connect: what the URL says, or else the `PG…` variables, or else the defaults.

use std::{env, path::Path, str::FromStr, time::Duration};

use tokio_postgres::{
    Config,
    config::{SslMode, TargetSessionAttrs},
};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::{
    PostgresUrl, password_file,
    tls::{self, Verify},
};
use crate::platform::store::OpenError;

const DEFAULT_PORT: u16 = 5432;
const SOCKET_FOLDERS: [&str; 3] = ["/var/run/postgresql", "/private/tmp", "/tmp"];
/// With several hosts, one that is silent must leave time to try the others.
const NEXT_HOST_TIMEOUT: Duration = Duration::from_millis(1500);

pub struct Settings {
    pub config: Config,
    pub tls: MakeRustlsConnect,
    /// `false` if the operator says that there is a pooler, in case it cannot be detected.
    pub may_keep_statements: bool,
}

impl Settings {
    pub fn read(url: &PostgresUrl) -> Result<Self, OpenError> {
        let mut config = Config::new();
        let hosts = set_hosts(&mut config, url)?;
        set_login(&mut config, url, &hosts[0]);
        let name = setting(url, "application_name", "PGAPPNAME");
        config.application_name(name.as_deref().unwrap_or("fourline"));
        let options = [variable("PGOPTIONS"), url.get("options").map(Into::into)];
        if let Some(options) = options.into_iter().flatten().reduce(|all, more| all + " " + &more) {
            config.options(options);
        }
        let tls = set_tls(&mut config, url, &hosts)?;
        let may_keep_statements = url.get("statement-cache-capacity") != Some("0");
        Ok(Self { config, tls, may_keep_statements })
    }
}

/// Gives the hosts, of which there is at least one.
fn set_hosts(config: &mut Config, url: &PostgresUrl) -> Result<Vec<String>, OpenError> {
    for port in setting(url, "port", "PGPORT").unwrap_or_default().split(',') {
        config.port(if port.is_empty() { DEFAULT_PORT } else { parse("port", port)? });
    }
    let addresses = setting(url, "hostaddr", "PGHOSTADDR");
    for address in addresses.iter().flat_map(|list| list.split(',')) {
        config.hostaddr(parse("hostaddr", address)?);
    }
    let hosts = setting(url, "host", "PGHOST").or(addresses);
    let hosts = hosts.unwrap_or_else(|| local_host(config.get_ports()[0]).into());
    let hosts: Vec<String> =
        hosts.split(',').map(|host| host.trim_matches(['[', ']']).into()).collect();
    for host in &hosts {
        config.host(host);
    }
    if hosts.len() > 1 {
        config
            .target_session_attrs(TargetSessionAttrs::ReadWrite)
            .connect_timeout(NEXT_HOST_TIMEOUT);
    }
    Ok(hosts)
}

fn local_host(port: u16) -> &'static str {
    let has_socket = |folder: &&str| Path::new(folder).join(format!(".s.PGSQL.{port}")).exists();
    SOCKET_FOLDERS.into_iter().find(has_socket).unwrap_or("localhost")
}

fn set_login(config: &mut Config, url: &PostgresUrl, host: &str) {
    let user = setting(url, "user", "PGUSER").or_else(|| whoami::username().ok());
    let user = user.unwrap_or_else(|| "unknown".into());
    let database = setting(url, "dbname", "PGDATABASE").unwrap_or_else(|| user.clone());
    let port = config.get_ports()[0].to_string();
    let stored = |host| password_file::find([host, &port, &database, &user]);
    let password = setting(url, "password", "PGPASSWORD")
        .or_else(|| stored(host))
        .or_else(|| is_socket(host).then(|| stored("localhost"))?);
    config.user(&user).dbname(&database).password(password.unwrap_or_default());
}

fn set_tls(
    config: &mut Config,
    url: &PostgresUrl,
    hosts: &[String],
) -> Result<MakeRustlsConnect, OpenError> {
    let mode = setting(url, "sslmode", "PGSSLMODE").map(|mode| mode.to_lowercase());
    let (mode, verify) = match mode.as_deref() {
        // PostgreSQL offers no TLS on a Unix socket.
        _ if config.get_hostaddrs().is_empty() && hosts.iter().all(|host| is_socket(host)) => {
            (SslMode::Disable, Verify::Nothing)
        }
        Some("disable" | "allow") => (SslMode::Disable, Verify::Nothing),
        Some("prefer") | None => (SslMode::Prefer, Verify::Nothing),
        Some("require") => (SslMode::Require, Verify::Nothing),
        Some("verify-ca") => (SslMode::Require, Verify::Issuer),
        Some("verify-full") => (SslMode::Require, Verify::IssuerAndName),
        Some(_) => {
            let advice = "write disable, prefer, require, verify-ca or verify-full";
            return Err(OpenError::Setting("sslmode", advice.into()));
        }
    };
    config.ssl_mode(mode);
    let pem = |name, variable| setting(url, name, variable).filter(|_| mode != SslMode::Disable);
    let files = tls::Files {
        roots: pem("sslrootcert", "PGSSLROOTCERT"),
        certificate: pem("sslcert", "PGSSLCERT"),
        key: pem("sslkey", "PGSSLKEY"),
    };
    tls::client_config(verify, files).map(MakeRustlsConnect::new)
}

fn is_socket(host: &str) -> bool {
    host.starts_with('/')
}

fn setting(url: &PostgresUrl, name: &str, fallback: &str) -> Option<String> {
    url.get(name).map(Into::into).or_else(|| variable(fallback))
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

fn parse<T: FromStr<Err: ToString>>(name: &'static str, text: &str) -> Result<T, OpenError> {
    text.parse().map_err(|error: T::Err| OpenError::Setting(name, error.to_string()))
}
