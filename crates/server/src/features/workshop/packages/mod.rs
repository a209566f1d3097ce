//! Pyodide and CodeMirror. They come from npm, pinned by `package-lock.json`, and pages load them
//! only from this server.

mod bundle;
mod npm;
pub mod routes;

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use tokio::{sync::watch, time::timeout};

pub use self::bundle::Bundle;

/// Empty, unless the binary was built to carry the packages.
const EMBEDDED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/workshop.tar"));

/// Visitors start a fetch, so they must not be able to keep npm running.
const RETRY_AFTER: Duration = Duration::from_secs(10);

#[derive(Debug, thiserror::Error)]
pub enum FetchError {
    #[error("the workshop needs npm to fetch its files. Install Node.js, which has it")]
    NoNpm,
    #[error(
        "npm could not fetch the workshop's files. Connect this computer to the internet, and run \
         fourline fetch-workshop. npm said: {0}"
    )]
    Npm(String),
    #[error(
        "the workshop's files cannot be stored in {}: {}. Name another folder with --workshop-dir",
        .0.display(), .1
    )]
    Folder(PathBuf, io::Error),
}

/// Fetches the packages into a folder, unless they are there. Gives the path of their bundle.
pub fn fetch(folder: &Path) -> Result<PathBuf, FetchError> {
    let path = bundle::path_in(folder);
    if Bundle::open(&path).is_none() {
        let unwritable = |error| FetchError::Folder(folder.into(), error);
        let project = npm::prepare(folder).map_err(unwritable)?;
        npm::install(project.path())?;
        bundle::write(project.path(), &path).map_err(unwritable)?;
    }
    Ok(path)
}

#[derive(Clone)]
pub enum Availability {
    Unasked,
    Fetching,
    Ready(Arc<Bundle>),
    Failed(Arc<FetchError>, Instant),
}

/// One server's copy of the packages, which it gets when they are first asked for.
pub struct Packages {
    folder: PathBuf,
    state: watch::Sender<Availability>,
}

impl Packages {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, state: watch::Sender::new(Availability::Unasked) }
    }

    /// Starts a fetch if one is due, and waits up to `time` for its end.
    pub async fn wait(&self, time: Duration) -> Availability {
        let is_due = self.state.send_if_modified(|state| {
            let is_due = match state {
                Availability::Failed(_, at) => at.elapsed() > RETRY_AFTER,
                Availability::Unasked => true,
                _ => false,
            };
            if is_due {
                *state = Availability::Fetching;
            }
            is_due
        });
        if is_due {
            // On a thread of its own, as a shutdown would wait for one of the runtime's.
            let (folder, state) = (self.folder.clone(), self.state.clone());
            thread::spawn(move || state.send_replace(load(&folder)));
        }
        let mut changes = self.state.subscribe();
        timeout(time, changes.wait_for(|state| !matches!(state, Availability::Fetching)))
            .await
            .ok();
        self.state.borrow().clone()
    }
}

fn load(folder: &Path) -> Availability {
    let at_hand = Bundle::read(EMBEDDED).or_else(|| Bundle::open(&bundle::path_in(folder)));
    let bundle = at_hand.map(Ok).unwrap_or_else(|| {
        tracing::info!(folder = %folder.display(), "fetching the workshop's files with npm");
        let unreadable = || FetchError::Folder(folder.into(), io::ErrorKind::InvalidData.into());
        Bundle::open(&fetch(folder)?).ok_or_else(unreadable)
    });
    match bundle {
        Ok(bundle) => Availability::Ready(bundle.into()),
        Err(error) => {
            tracing::warn!("{error}");
            Availability::Failed(error.into(), Instant::now())
        }
    }
}
