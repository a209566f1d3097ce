use std::{fmt, path::PathBuf, str::FromStr};

use super::postgres::PostgresUrl;

/// Where the data lives.
#[derive(Clone, PartialEq, Eq)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(PostgresUrl),
}

/// The user's data directory, or the working one if they have none.
pub fn data_directory() -> PathBuf {
    let folders = directories::ProjectDirs::from("", "", "fourline");
    folders.map_or(".".into(), |folders| folders.data_dir().into())
}

impl Location {
    pub fn in_data_directory() -> Self {
        Self::Sqlite(data_directory().join("fourline.db"))
    }

    /// Whether it is a SQLite file on which a server is running.
    pub fn is_in_use(&self) -> bool {
        matches!(self, Self::Sqlite(path) if super::open::sqlite::is_in_use(path))
    }
}

impl FromStr for Location {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORMS: &str = "write sqlite://PATH or postgres://USER:PASSWORD@HOST/DATABASE, with any \
            / ? # or @ in the password percent-encoded";
        match text.trim().split_once(':').ok_or(FORMS)? {
            ("sqlite", rest) => {
                let path = rest.strip_prefix("//").unwrap_or(rest);
                let path = path.strip_suffix("?mode=rwc").unwrap_or(path);
                if path.is_empty() || path == ":memory:" {
                    return Err("SQLite needs a file: write sqlite://PATH");
                }
                let home = directories::BaseDirs::new();
                Ok(Self::Sqlite(match (path.strip_prefix("~/"), home) {
                    (Some(rest), Some(home)) => home.home_dir().join(rest),
                    _ => path.into(),
                }))
            }
            ("postgres" | "postgresql", rest) => {
                PostgresUrl::parse(rest).map(Self::Postgres).ok_or(FORMS)
            }
            _ => Err(FORMS),
        }
    }
}

/// Never shows a password.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(url) => url.fmt(f),
        }
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
