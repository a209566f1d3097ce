//! Ctrl-C. The first drops the work under way, so that the rest can be reported. A second ends at once.

use std::{
    process,
    sync::atomic::{AtomicBool, Ordering},
};

use anyhow::Result;
use fourline_engine::Stop;

static HAS_COME: AtomicBool = AtomicBool::new(false);

/// What the first Ctrl-C cancels.
pub fn watch() -> Result<Stop> {
    let cancel = Stop::never();
    let on_interrupt = cancel.clone();
    ctrlc::set_handler(move || {
        if HAS_COME.swap(true, Ordering::Relaxed) {
            process::exit(1);
        }
        on_interrupt.cancel();
    })?;
    Ok(cancel)
}

/// For a debugger that shares the terminal. Killing it at Ctrl-C would leave the terminal in raw mode.
pub fn leave_to_child() -> Result<Stop> {
    ctrlc::set_handler(|| ())?;
    Ok(Stop::never())
}

pub fn has_come() -> bool {
    HAS_COME.load(Ordering::Relaxed)
}
