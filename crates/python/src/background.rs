//! Long work, on another thread. The caller's thread releases the GIL, and takes it again only to
//! look for Ctrl-C and to call back into Python.

use std::{
    convert::Infallible,
    panic,
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use fourline_engine::Stop;
use pyo3::prelude::*;

const TICK: Duration = Duration::from_millis(50);

/// `work` must end soon after its `Stop` is cancelled.
pub fn run<T: Send>(py: Python, work: impl FnOnce(&Stop) -> T + Send) -> PyResult<T> {
    run_with_messages(py, |stop, _: &Sender<Infallible>| work(stop), |_, _| Ok(()))
}

/// `handle` gets each message from `work`, and `None` after a tick without one. Its error cancels
/// the work, as Ctrl-C does.
pub fn run_with_messages<T: Send, M: Send>(
    py: Python,
    work: impl FnOnce(&Stop, &Sender<M>) -> T + Send,
    mut handle: impl FnMut(Python, Option<M>) -> PyResult<()> + Send,
) -> PyResult<T> {
    let stop = &Stop::never();
    py.detach(|| {
        thread::scope(|scope| {
            let (sender, messages) = mpsc::channel();
            let worker = thread::Builder::new().spawn_scoped(scope, move || work(stop, &sender))?;
            loop {
                let message = match messages.recv_timeout(TICK) {
                    Err(RecvTimeoutError::Disconnected) => break,
                    message => message.ok(),
                };
                Python::attach(|py| py.check_signals().and_then(|()| handle(py, message)))
                    .inspect_err(|_| stop.cancel())?;
            }
            Ok(worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload)))
        })
    })
}
