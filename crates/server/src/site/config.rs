//! What the operator chooses.

use std::{net::SocketAddr, path::PathBuf};

use crate::{
    features::accounts::OpenId,
    platform::{
        bus::BusUrl,
        origin::{Network, Origin, PageUrl},
        store::{Location, data_directory},
    },
};

#[derive(Clone)]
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
    /// The operator's own privacy page.
    pub privacy_url: Option<PageUrl>,
    /// If set, `/metrics` answers to this bearer token and to nobody else.
    pub metrics_token: Option<String>,
    /// Where the workshop's packages are kept, if the binary does not carry them.
    pub workshop_dir: PathBuf,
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
            privacy_url: None,
            metrics_token: None,
            workshop_dir: data_directory(),
        }
    }
}
