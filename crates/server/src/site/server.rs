//! Starting, running and stopping.

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use tokio::{net::TcpListener, time::timeout};

use super::{
    app::{App, Services},
    housekeeping,
};
use crate::{
    features::{
        accounts::{OpenId, Provider, SignIn},
        lobby,
    },
    games,
    games::{ai_replies, due, presence},
    platform::{
        bus::{Bus, BusConnection, BusUrl},
        clock,
        clock::Clock,
        error::Result,
        http::{listener, observe},
        limits::Limits,
        origin::{Addresses, Network, Origin},
        scheduler::Scheduler,
        store::{Location, OpenError, Role, Store, StoreError},
        tasks,
    },
    players,
};

/// How long requests that are under way get to finish at a shutdown.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone, Debug)]
pub struct Config {
    pub listen: SocketAddr,
    /// Put the machine's address on the local network in invites.
    pub lan: bool,
    pub database: Location,
    pub bus: Option<BusUrl>,
    pub public_url: Option<Origin>,
    pub rate_limits: bool,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<Network>,
    pub open_id: Option<OpenId>,
    /// Offer password accounts even though there is a provider.
    pub allow_passwords: bool,
}

impl Config {
    /// On any free port, with nothing optional turned on.
    pub fn on_loopback(database: Location) -> Self {
        Self {
            listen: (std::net::Ipv4Addr::LOCALHOST, 0).into(),
            lan: false,
            database,
            bus: None,
            public_url: None,
            rate_limits: true,
            trusted_proxies: Vec::new(),
            open_id: None,
            allow_passwords: false,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(
        "{0} is already in use. Stop the program that has it, or pick another port, as in \
         --listen {ip}:{port}", ip = .0.ip(), port = .0.port().wrapping_add(1)
    )]
    PortInUse(SocketAddr),
    #[error("cannot listen on {0}: {1}. Pick another address or port with --listen")]
    Listen(SocketAddr, io::Error),
    #[error("cannot use the database {0}: {1}")]
    Open(Location, OpenError),
    #[error("cannot write to the database {0}: {1}. Check its permissions and the free space")]
    Write(Location, StoreError),
}

pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    app: App,
    link: Option<BusConnection>,
}

impl Server {
    /// Takes the port and opens the database. Requests wait until [`Self::run`].
    pub async fn start(config: Config) -> Result<Self, StartError> {
        let (listener, address) =
            listener::bind(config.listen).map_err(|error| match error.kind() {
                io::ErrorKind::AddrInUse => StartError::PortInUse(config.listen),
                _ => StartError::Listen(config.listen, error),
            })?;
        let store = Store::open(&config.database, Role::Server).await;
        let store = store.map_err(|error| StartError::Open(config.database.clone(), error))?;
        let unwritable = |error| StartError::Write(config.database.clone(), error);
        let clock = Clock::start(&store).await.map_err(unwritable)?;
        players::ai::register(&store).await.map_err(unwritable)?;
        let (bus, link) = Bus::new(config.bus);
        let services = Services {
            bus,
            store,
            clock,
            hub: Default::default(),
            replies: Default::default(),
            scheduler: Scheduler::start(),
            limits: Limits::new(config.rate_limits),
            addresses: Addresses::new(
                config.public_url,
                config.lan.then_some(address.port()),
                config.trusted_proxies,
            ),
            lobby: Default::default(),
            bell: Default::default(),
            reviews: Default::default(),
            sign_in: SignIn {
                passwords_allowed: config.allow_passwords || config.open_id.is_none(),
                provider: config.open_id.map(Provider::new),
            },
            player_data: crate::site::features::player_data(),
            recent_sessions: Default::default(),
            hooks: vec![
                Box::new(crate::features::ranked::Hook),
                Box::new(crate::features::bots::Hook),
            ],
            stopping: Default::default(),
            tasks: Default::default(),
        };
        Ok(Self { listener, address, app: Arc::new(services), link })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn public_url(&self) -> Option<&str> {
        self.app.addresses.public.as_deref()
    }

    pub fn lan_url(&self) -> Option<&str> {
        self.app.addresses.lan.as_deref()
    }

    /// Serves until `stop` completes, then lets what is under way finish.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let Self { listener, address, app, link } = self;
        observe::run_upkeep();
        start_background_tasks(&app);
        link.map(|link| app.tasks.spawn(link.run(app.clone())));
        app.tasks.spawn(listener::accept(app.clone(), listener));
        tracing::info!(%address, version = env!("CARGO_PKG_VERSION"), "serving");

        stop.await;
        tracing::info!("stopping");
        app.stopping.cancel();
        app.tasks.close();
        timeout(SHUTDOWN_TIMEOUT, app.tasks.wait()).await.ok();
        let leave = async {
            app.clock.stop(&app.store).await.ok();
            app.store.close().await;
        };
        timeout(SHUTDOWN_TIMEOUT, leave).await.ok();
    }
}

fn start_background_tasks(app: &App) {
    app.tasks.spawn(lobby::run(app.clone()));
    let seconds = Duration::from_secs;
    repeat(
        app,
        clock::HEARTBEAT_INTERVAL,
        |app| async move { Ok(app.clock.beat(&app.store).await?) },
    );
    repeat(app, due::SWEEP_INTERVAL, |app| async move { due::sweep(&app).await });
    repeat(app, due::SWEEP_INTERVAL, |app| async move { ai_replies::sweep(&app).await });
    repeat(app, seconds(2), |app| async move { games::resync(&app).await });
    // With no bus, this is the only way that a move reaches another server's watchers.
    repeat(app, Duration::from_millis(200), |app| async move {
        if app.store.is_shared() && !app.bus.is_up() { games::resync(&app).await } else { Ok(()) }
    });
    repeat(app, seconds(1), |_| async {
        observe::run_upkeep();
        Ok(())
    });
    repeat(app, seconds(5), |app| async move { presence::resync(&app).await });
    repeat(app, housekeeping::INTERVAL, |app| async move {
        housekeeping::forget_dead_servers(&app).await
    });

    repeat(app, housekeeping::SLOW_INTERVAL, |app| async move {
        housekeeping::remove_expired(&app).await
    });
}

fn repeat<F>(app: &App, pause: Duration, job: impl Fn(App) -> F + Send + Sync + 'static)
where
    F: Future<Output = Result<()>> + Send + 'static,
{
    let shared = app.clone();
    app.tasks.spawn(tasks::repeat(app.stopping.clone(), pause, move || job(shared.clone())));
}
