//! Starting, running and stopping.

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use axum::Router;
use tokio::{net::TcpListener, time::timeout};
use utoipa_axum::router::OpenApiRouter;

use super::{config::Config, features, router::router};
use crate::{
    features::{Job, accounts::SignIn},
    games::{App, Games, sync},
    platform::{
        Platform,
        bus::{Bus, BusConnection},
        clock::Clock,
        error::Result,
        http::{listener, observe},
        limits::Limits,
        origin::Addresses,
        scheduler::Scheduler,
        store::{Location, OpenError, Role, Store, StoreError},
        tasks,
    },
    players::{self, Players},
};

/// How long requests that are under way get to finish at a shutdown.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(5);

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
    router: Router,
    jobs: Vec<Job>,
    bus: Option<BusConnection>,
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
        let (bus, connection) = Bus::new(config.bus.clone());
        let lan_port = config.lan.then_some(address.port());
        let platform = Arc::new(Platform {
            store,
            clock,
            bus,
            scheduler: Scheduler::start(),
            limits: Limits::new(config.rate_limits),
            addresses: Addresses::new(
                config.public_url.clone(),
                lan_port,
                config.trusted_proxies.clone(),
            ),
            stopping: Default::default(),
            tasks: Default::default(),
        });

        let sign_in = SignIn::new(config.open_id.clone(), config.allow_passwords);
        let features = features::all(sign_in, config.workshop_dir.clone());
        let player_data = features::player_data(&features);
        let (mut api, mut pages, mut hooks, mut jobs) =
            (OpenApiRouter::new(), Router::new(), Vec::new(), Vec::new());
        for feature in features {
            (api, pages) = (api.merge(feature.api), pages.merge(feature.pages));
            hooks.extend(feature.game_hook);
            jobs.extend(feature.jobs);
        }
        let app = Games::new(
            Players { platform, player_data, recent_sessions: Default::default() },
            hooks,
        );
        let router = router(&app, &config, api, pages);
        Ok(Self { listener, address, app, router, jobs, bus: connection })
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
        let Self { listener, address, app, router, jobs, bus } = self;
        observe::run_upkeep();
        for Job { pause, run } in jobs {
            let shared = app.clone();
            app.tasks.spawn(tasks::repeat(
                app.stopping.clone(),
                pause,
                move || run(shared.clone()),
            ));
        }
        if let Some(bus) = bus {
            let shared = app.clone();
            app.tasks.spawn(async move {
                bus.run(&shared, |notices| sync::hear(&shared, notices)).await
            });
        }
        app.tasks.spawn(listener::accept(app.platform.clone(), router, listener));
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
