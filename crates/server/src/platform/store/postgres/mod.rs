//! PostgreSQL, reached directly or through a pooler such as PgBouncer.

mod connection;
mod password_file;
mod pool;
mod session;
mod settings;
mod tls;
mod url;
mod values;

pub use self::{connection::Connection, pool::Pool, settings::Settings, url::PostgresUrl};
