//! The server's log, on stderr.

use std::io;

use tracing_subscriber::{
    Layer,
    filter::{LevelFilter, Targets},
    fmt,
    layer::SubscriberExt,
    util::SubscriberInitExt,
};

#[derive(clap::Args)]
pub struct Options {
    /// off, error, warn, info, or debug for a line for each request
    #[arg(long, env = "FOURLINE_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    log_level: LevelFilter,
    #[arg(long, env = "FOURLINE_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

impl Options {
    /// Only the server's own events are logged: a library's might quote a token or an address.
    pub fn start(&self) {
        let lines =
            fmt::layer().with_writer(io::stderr).with_target(false).log_internal_errors(false);
        let lines = match self.log_format {
            Format::Text => lines.boxed(),
            Format::Json => lines.json().flatten_event(true).boxed(),
        };
        let own = Targets::new().with_target("fourline_server", self.log_level);
        tracing_subscriber::registry().with(lines.with_filter(own)).init();
    }
}
