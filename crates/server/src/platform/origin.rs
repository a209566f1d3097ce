//! The address at which other people reach this server.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    str::FromStr,
};

use axum::http::{HeaderMap, header};
use ipnet::IpNet;
use url::Url;

/// A scheme, a host and perhaps a port, with no slash at the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin(String);

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = web_url(text)
            .ok_or("write the site's whole address, as in https://four.example.org")?;
        if url.path() != "/" || url.query().is_some() {
            return Err("Fourline needs a host name of its own: leave out the path");
        }
        Ok(Self(url.origin().ascii_serialization()))
    }
}

/// The whole address of a page on any site.
#[derive(Clone, Debug)]
pub struct PageUrl(pub String);

impl FromStr for PageUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = web_url(text)
            .ok_or("write the page's whole address, as in https://example.org/privacy")?;
        Ok(Self(url.into()))
    }
}

fn web_url(text: &str) -> Option<Url> {
    Url::parse(text.trim()).ok().filter(|url| matches!(url.scheme(), "http" | "https"))
}

/// An IP address, or a range such as `10.0.0.0/8`.
#[derive(Clone, Copy, Debug)]
pub struct Network(IpNet);

impl FromStr for Network {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let network =
            text.trim().parse().or_else(|_| text.trim().parse::<IpAddr>().map(IpNet::from));
        network.map(Self).map_err(|_| "write an IP address, or a range such as 10.0.0.0/8")
    }
}

pub struct Addresses {
    /// What the operator said that the address is.
    pub public: Option<String>,
    /// The address on the local network, with `--lan`.
    pub lan: Option<String>,
    proxies: Vec<Network>,
}

impl Addresses {
    pub fn new(public: Option<Origin>, lan_port: Option<u16>, proxies: Vec<Network>) -> Self {
        let lan = lan_port.and_then(|port| Some(SocketAddr::from((lan_address()?, port))));
        Self {
            proxies,
            public: public.map(|origin| origin.0),
            lan: lan.map(|lan| format!("http://{lan}")),
        }
    }

    /// Who sent a request: the nearest hop that is not a trusted proxy. Anything before that hop in
    /// `X-Forwarded-For` is the sender's own claim.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops =
            lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')).map(|hop| {
                let hop = str::from_utf8(hop).ok()?.trim();
                hop.parse()
                    .or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip()))
                    .ok()
            });
        let mut client = peer;
        while self.trusts(client)
            && let Some(Some(hop)) = hops.next()
        {
            client = hop;
        }
        client
    }

    pub fn trusts(&self, peer: IpAddr) -> bool {
        self.proxies.iter().any(|proxy| proxy.0.contains(&peer.to_canonical()))
    }

    /// Whether a `Host` header names the public address, by a domain name that is not this
    /// machine's.
    pub fn is_public_name(&self, host: &str) -> bool {
        let Some(public) = self.public.as_deref().and_then(|public| Url::parse(public).ok()) else {
            return false;
        };
        let name = host
            .strip_suffix(&format!(":{}", public.port_or_known_default().unwrap_or(0)))
            .unwrap_or(host);
        public
            .domain()
            .is_some_and(|domain| domain != "localhost" && domain.eq_ignore_ascii_case(name))
    }

    pub fn is_https(&self) -> bool {
        self.public.as_ref().is_some_and(|origin| origin.starts_with("https:"))
    }

    /// The origin for links that are sent to other people.
    pub fn origin(&self, headers: &HeaderMap) -> String {
        let lan = self.lan.clone().filter(|_| self.public.is_none());
        lan.unwrap_or_else(|| self.own_origin(headers))
    }

    /// The origin at which this visitor reaches the site.
    pub fn own_origin(&self, headers: &HeaderMap) -> String {
        self.public.clone().unwrap_or_else(|| {
            let is_https = headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
            let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
            format!("http{}://{}", if is_https { "s" } else { "" }, host.unwrap_or("localhost"))
        })
    }
}

/// The address that a phone on the same network is likeliest to reach.
fn lan_address() -> Option<Ipv4Addr> {
    const VIRTUAL: &[&str] = &["docker", "br-", "veth", "virbr", "vEthernet", "tun", "utun", "wg"];
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let candidates = interfaces.iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() => {
            let is_virtual = VIRTUAL.iter().any(|prefix| interface.name.starts_with(prefix));
            Some(((!interface.is_oper_up(), is_virtual, !ip.is_private(), ip.is_link_local()), ip))
        }
        _ => None,
    });
    candidates.min_by_key(|(drawbacks, _)| *drawbacks).map(|(_, ip)| ip)
}
