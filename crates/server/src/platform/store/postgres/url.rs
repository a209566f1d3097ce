//! `postgres://[USER[:PASSWORD]@][HOST[:PORT],…][/DATABASE][?OPTION=VALUE&…]`
//!
//! A general URL parser refuses a user without a host, and a list of hosts.

use std::{collections::BTreeMap, fmt};

use percent_encoding::percent_decode_str;
use url::form_urlencoded;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct PostgresUrl {
    /// Every part of the URL, under libpq's name for it. Lists are separated by commas.
    options: BTreeMap<String, String>,
    /// What may be printed.
    shown: String,
}

impl PostgresUrl {
    /// `text` is what follows the scheme's colon.
    pub fn parse(text: &str) -> Option<Self> {
        let (authority, rest) = match text.strip_prefix("//") {
            Some(text) => text.split_at(text.find(['/', '?', '#']).unwrap_or(text.len())),
            None => ("", text),
        };
        let (credentials, hosts) = authority.rsplit_once('@').unwrap_or(("", authority));
        let (user, password) = split(credentials, ':');
        let (path, query) = split(split(rest, '#').0, '?');

        let mut url = Self::default();
        url.set("user", &decode(user)?);
        url.set("password", &decode(password)?);
        url.set("dbname", &decode(path.trim_start_matches('/'))?);
        url.set_hosts(hosts)?;
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            url.set_option(&name, &value);
        }
        url.shown = match url.get("host") {
            // An unescaped password may have spilled into the host and the path.
            _ if rest.contains('@') => "…".into(),
            Some(host) if hosts.is_empty() => format!("{path}?host={host}"),
            _ => format!("{hosts}{path}"),
        };
        Some(url)
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.options.get(name).map(String::as_str)
    }

    fn set(&mut self, name: &str, value: &str) {
        if !value.is_empty() {
            self.options.insert(name.into(), value.into());
        }
    }

    fn set_hosts(&mut self, list: &str) -> Option<()> {
        let (hosts, ports): (Vec<_>, Vec<_>) =
            list.split(',').map(host_and_port).collect::<Option<_>>()?;
        self.set("host", &decode(&hosts.join(","))?);
        if ports.iter().any(|port| !port.is_empty()) {
            self.set("port", &ports.join(","));
        }
        Some(())
    }

    fn set_option(&mut self, name: &str, value: &str) {
        if let Some(setting) = name.strip_prefix("options[").and_then(|name| name.strip_suffix(']'))
        {
            let escaped = format!("{setting}={value}").replace('\\', r"\\").replace(' ', r"\ ");
            return self.set_option("options", &format!("-c {escaped}"));
        }
        match (name, self.get("options")) {
            ("options", Some(earlier)) => self.set(name, &format!("{earlier} {value}")),
            ("ssl-mode", _) => self.set("sslmode", value),
            ("ssl-root-cert" | "ssl-ca", _) => self.set("sslrootcert", value),
            ("ssl-cert", _) => self.set("sslcert", value),
            ("ssl-key", _) => self.set("sslkey", value),
            _ => self.set(name, value),
        }
    }
}

/// Leaves out the password, and the options that may hold one.
impl fmt::Display for PostgresUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "postgres://{}", self.shown)
    }
}

fn host_and_port(text: &str) -> Option<(&str, &str)> {
    let (host, port) = match text.strip_prefix('[') {
        Some(ipv6) => ipv6.split_once("]:").or_else(|| Some((ipv6.strip_suffix(']')?, "")))?,
        None => split(text, ':'),
    };
    (port.is_empty() || port.parse::<u16>().is_ok()).then_some((host, port))
}

fn split(text: &str, separator: char) -> (&str, &str) {
    text.split_once(separator).unwrap_or((text, ""))
}

fn decode(text: &str) -> Option<String> {
    percent_decode_str(text).decode_utf8().ok().map(Into::into)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_form_gives_its_options() {
        for (text, expected) in [
            ("//", ""),
            ("games", "dbname=games"),
            ("//me:p%2F:@+@db:1/a%20b#c", "dbname=a b host=db password=p/:@+ port=1 user=me"),
            ("//me@/games?host=/run/pg", "dbname=games host=/run/pg user=me"),
            ("//%2Frun%2Fpg:7", "host=/run/pg port=7"),
            ("//a:1,[::1]:2,[::2],b", "host=a,::1,::2,b port=1,2,,"),
            ("//me@a/b?user=you&dbname=c&ssl-ca=d", "dbname=c host=a sslrootcert=d user=you"),
            ("//?options=-c+a%3D1&options[b]=2+3", r"options=-c a=1 -c b=2\ 3"),
        ] {
            let options = PostgresUrl::parse(text).unwrap().options;
            let pairs: Vec<_> =
                options.iter().map(|(name, value)| format!("{name}={value}")).collect();
            assert_eq!(pairs.join(" "), expected);
        }
    }

    #[test]
    fn no_password_is_shown() {
        for (text, shown) in [
            ("//me:secret@a:1,b:2/games", Some("postgres://a:1,b:2/games")),
            ("//me@/games?password=secret&host=/run", Some("postgres:///games?host=/run")),
            ("//me:12/secret@db/games", Some("postgres://…")),
            ("//me:p@secret?@db/games", Some("postgres://…")),
            ("//me:se/cret@db/games", None),
        ] {
            assert_eq!(PostgresUrl::parse(text).map(|url| url.to_string()).as_deref(), shown);
        }
    }
}
