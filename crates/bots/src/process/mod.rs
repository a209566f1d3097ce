//! A bot's program: lines in, lines out, a log, and a certain end.

#[cfg(not(unix))]
mod elsewhere;
#[cfg(unix)]
mod log;
pub mod python;
mod temporary;
#[cfg(unix)]
mod unix;

#[cfg(not(unix))]
pub use self::elsewhere::Process;
pub use self::temporary::TemporaryFolder;
#[cfg(unix)]
pub use self::unix::Process;

/// Why no line came.
#[derive(Debug)]
pub enum Silence {
    /// The deadline passed, or the wait was cancelled.
    Late,
    /// It has ended, or has closed its output. The text says how.
    Gone(String),
    /// It wrote far more than a reply, with no end of line.
    Flood,
}
