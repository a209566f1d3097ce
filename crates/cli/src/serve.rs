//! `fourline serve`

use std::{
    io::{self, Write},
    net::{Ipv4Addr, SocketAddr, ToSocketAddrs},
    process::{self, ExitCode},
};

use anyhow::Result;
use clap::builder::BoolishValueParser;
use fourline_server::{
    BusUrl, Config, Issuer, Location, Network, OpenId, Origin, PageUrl, Server, qr,
};

use crate::secret::unquoted;

#[derive(clap::Args)]
pub struct Args {
    /// The address and port to listen on
    #[arg(long, env = "FOURLINE_LISTEN", value_name = "ADDR")]
    #[arg(default_value = "127.0.0.1:8080", value_parser = parse_address)]
    listen: SocketAddr,
    /// Listen on every interface, and use the local network's address in invites
    #[arg(long, env = "FOURLINE_LAN", value_parser = BoolishValueParser::new())]
    lan: bool,
    #[command(flatten)]
    database: Database,
    /// redis://…, through which servers that share a database tell each other of changes
    #[arg(long, env = "FOURLINE_BUS", value_name = "URL", hide_env_values = true)]
    #[arg(value_parser = unquoted::<BusUrl>())]
    bus: Option<BusUrl>,
    /// The address at which people reach the site, if it is behind a proxy
    #[arg(long, env = "FOURLINE_PUBLIC_URL", value_name = "URL")]
    public_url: Option<Origin>,
    /// Believe X-Forwarded-For from these addresses or ranges, so that limits apply to each visitor
    #[arg(long, env = "FOURLINE_TRUSTED_PROXIES", value_name = "LIST", value_delimiter = ',')]
    trusted_proxies: Vec<Network>,
    /// Offer sign-in through OpenID Connect, as this client
    #[arg(
        long,
        env = "FOURLINE_OIDC_CLIENT_ID",
        value_name = "ID",
        requires = "oidc_client_secret"
    )]
    oidc_client_id: Option<String>,
    /// The client's secret. Prefer the variable: other users can see a command's arguments
    #[arg(
        long,
        env = "FOURLINE_OIDC_CLIENT_SECRET",
        value_name = "SECRET",
        hide_env_values = true
    )]
    #[arg(requires = "oidc_client_id")]
    oidc_client_secret: Option<String>,
    /// The OpenID provider
    #[arg(long, env = "FOURLINE_OIDC_ISSUER", value_name = "URL", requires = "oidc_client_id")]
    #[arg(default_value = OpenId::GOOGLE)]
    oidc_issuer: Issuer,
    /// Offer password accounts even though there is a provider
    #[arg(long, env = "FOURLINE_ALLOW_PASSWORDS", value_parser = BoolishValueParser::new())]
    allow_passwords: bool,
    /// A privacy page of your own, in place of the built-in one
    #[arg(long, env = "FOURLINE_PRIVACY_URL", value_name = "URL")]
    privacy_url: Option<PageUrl>,
    /// Serve /metrics only to callers with this bearer token, wherever they are
    #[arg(long, env = "FOURLINE_METRICS_TOKEN", value_name = "TOKEN", hide_env_values = true)]
    #[arg(value_parser = clap::builder::NonEmptyStringValueParser::new())]
    metrics_token: Option<String>,
    /// Turn off the limits on how often one caller may act, for load tests
    #[arg(long, env = "FOURLINE_NO_RATE_LIMITS", value_parser = BoolishValueParser::new())]
    no_rate_limits: bool,
    #[command(flatten)]
    workshop: crate::fetch_workshop::Folder,
    #[command(flatten)]
    logs: crate::logs::Options,
}

#[derive(clap::Args)]
pub struct Database {
    /// sqlite://PATH or postgres://… [default: a SQLite file in your data directory]
    #[arg(long, env = "FOURLINE_DATABASE", value_name = "URL", hide_env_values = true)]
    #[arg(value_parser = unquoted::<Location>())]
    database: Option<Location>,
}

impl Database {
    pub fn location(self) -> Location {
        self.database.unwrap_or_else(Location::in_data_directory)
    }
}

/// Reads `HOST:PORT`, `:PORT` or `PORT`.
fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    if let Ok(port) = text.trim_start_matches(':').parse() {
        return Ok((Ipv4Addr::LOCALHOST, port).into());
    }
    let addresses = text.to_socket_addrs().ok();
    let address = addresses.and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6));
    address.ok_or("write an address and a port, as in 127.0.0.1:8080")
}

#[tokio::main]
pub async fn run(mut args: Args) -> Result<ExitCode> {
    args.logs.start();
    if args.lan {
        args.listen.set_ip(Ipv4Addr::UNSPECIFIED.into());
    }
    let config = Config {
        listen: args.listen,
        lan: args.lan,
        database: args.database.location(),
        bus: args.bus,
        public_url: args.public_url,
        rate_limits: !args.no_rate_limits,
        trusted_proxies: args.trusted_proxies,
        open_id: args.oidc_client_id.zip(args.oidc_client_secret).map(
            |(client_id, client_secret)| OpenId {
                issuer: args.oidc_issuer,
                client_id,
                client_secret,
            },
        ),
        allow_passwords: args.allow_passwords,
        privacy_url: args.privacy_url,
        metrics_token: args.metrics_token,
        workshop_dir: args.workshop.path(),
    };
    let mut signals = Signals::listen()?;
    let server = Server::start(config.clone()).await?;
    // The site goes on even if nobody reads what it prints.
    io::stdout().write_all(banner(&server, &config).as_bytes()).ok();
    let stop = async move {
        signals.next().await;
        // The first signal lets requests finish. A second stops at once, which loses nothing stored.
        tokio::spawn(async move {
            signals.next().await;
            process::exit(1);
        });
    };
    server.run(stop).await;
    Ok(ExitCode::SUCCESS)
}

fn banner(server: &Server, config: &Config) -> String {
    let mut local = server.address();
    if local.ip().is_unspecified() {
        local.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let reach = match (server.public_url(), server.lan_url()) {
        (Some(url), _) => format!("Its public address is {url}\n"),
        (None, Some(url)) => {
            format!("On this network, open {url} or scan:\n{}\n", qr::text(url).unwrap_or_default())
        }
        _ if config.lan => "This machine has no address on a local network.\n".into(),
        _ if server.address().ip().is_loopback() => {
            "To play from a phone or another computer on this network, add --lan.\n".into()
        }
        _ => String::new(),
    };
    let database = &config.database;
    format!("Fourline is running at http://{local}\n{reach}Games are kept in {database}\n")
}

/// Ctrl-C, and on Unix the signal that service managers send.
struct Signals {
    #[cfg(unix)]
    terminate: tokio::signal::unix::Signal,
}

impl Signals {
    fn listen() -> io::Result<Self> {
        Ok(Self {
            #[cfg(unix)]
            terminate: tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?,
        })
    }

    async fn next(&mut self) {
        #[cfg(unix)]
        let terminate = self.terminate.recv();
        #[cfg(not(unix))]
        let terminate = std::future::pending::<()>();
        tokio::select! {
            _ = tokio::signal::ctrl_c() => {}
            _ = terminate => {}
        }
    }
}
