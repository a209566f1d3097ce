//! The server's address, as people type it.

use std::net::IpAddr;

use ureq::http::Uri;

/// No public name ends in one of these.
const LOCAL_SUFFIXES: [&str; 5] = [".local", ".lan", ".internal", ".home.arpa", ".localhost"];

pub struct Address {
    /// With a scheme, and no slash at the end.
    pub url: String,
    pub is_loopback: bool,
}

impl Address {
    /// A missing scheme is `https` unless the host is local, as every request carries the token.
    pub fn new(text: &str) -> Self {
        let text = text.trim().trim_end_matches('/');
        let (scheme, rest) = text.split_once("://").unzip();
        let rest = rest.unwrap_or(text);
        let host = host(rest).unwrap_or_default();
        let scheme = scheme.unwrap_or(if is_local(&host) { "http" } else { "https" });
        let is_loopback =
            host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
        Self { url: format!("{scheme}://{rest}"), is_loopback }
    }
}

/// The server's address that a redirect from one of `server`'s API routes points to.
pub fn after_redirect(server: &str, location: &str) -> String {
    let location = location.split('?').next().unwrap_or_default();
    let target = location.rsplit_once("/api/").map_or(location, |(target, _)| target);
    // A relative address keeps the scheme, or the scheme and the host.
    let kept_parts = match target {
        _ if target.contains("://") => return target.into(),
        _ if target.starts_with("//") => 1,
        _ => 3,
    };
    server.split('/').take(kept_parts).collect::<Vec<_>>().join("/") + target
}

fn host(without_scheme: &str) -> Option<String> {
    let uri: Uri = format!("http://{without_scheme}").parse().ok()?;
    Some(uri.host()?.trim_matches(['[', ']']).to_ascii_lowercase())
}

fn is_local(host: &str) -> bool {
    match host.parse().map(|ip: IpAddr| ip.to_canonical()) {
        Ok(ip) if ip.is_loopback() || ip.is_unspecified() => true,
        Ok(IpAddr::V4(ip)) => ip.is_private() || ip.is_link_local(),
        Ok(IpAddr::V6(ip)) => ip.is_unique_local() || ip.is_unicast_link_local(),
        Err(_) if host.contains('.') => {
            LOCAL_SUFFIXES.iter().any(|suffix| host.trim_end_matches('.').ends_with(suffix))
        }
        // A resolver reads one label such as `3405803777` or `0xcb007101` as an IPv4 address.
        Err(_) => !host.starts_with("0x") && host.contains(char::is_alphabetic),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_host_gets_plain_http_only_if_it_is_local() {
        let local =
            "localhost:8080 127.0.0.1 [::1]:80 192.168.1.5:8080 10.0.0.1 [fd00::1] pi Pi.LOCAL:80";
        for host in local.split(' ') {
            assert_eq!(Address::new(host).url, format!("http://{host}"));
        }
        let public = "four.example.org example.org:8080 localhost.example.org 127.example.org \
                      203.0.113.1 [2001:db8::1] 3405803777 0xcb007101 pi@example.org example.org/pi.local";
        for host in public.split(' ') {
            let Address { url, is_loopback } = Address::new(host);
            assert_eq!((url, is_loopback), (format!("https://{host}"), false));
        }
        assert_eq!(Address::new(" http://example.org/ ").url, "http://example.org");
    }

    #[test]
    fn a_redirect_names_the_server_without_the_route() {
        for (location, server) in [
            ("https://example.org/api/me", "https://example.org"),
            ("//www.example.org/api/me", "http://www.example.org"),
            ("/four/api/games/a?after=1", "http://example.org/four"),
            ("https://example.org/login?next=/api/me", "https://example.org/login"),
        ] {
            assert_eq!(after_redirect("http://example.org/old", location), server);
        }
    }
}
