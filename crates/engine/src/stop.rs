use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

/// When a search must end: at a deadline, on request, or never. Clones share the request.
///
/// ```
/// use fourline_engine::Stop;
///
/// let stop = Stop::never();
/// stop.clone().cancel();
/// assert!(stop.is_due());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Stop {
    deadline: Option<Instant>,
    cancelled: Arc<AtomicBool>,
}

impl Stop {
    /// No deadline. It can still be cancelled.
    pub fn never() -> Self {
        Self::default()
    }

    /// A deadline `time` from now.
    pub fn after(time: Duration) -> Self {
        Self::never().within(time)
    }

    /// A clone whose deadline is at most `time` from now.
    pub fn within(&self, time: Duration) -> Self {
        let deadline = self.deadline.into_iter().chain(Instant::now().checked_add(time)).min();
        Self { deadline, cancelled: self.cancelled.clone() }
    }

    /// Ends every search that was given this value or a clone of it.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// The time to the deadline, if there is one.
    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    /// Whether it was cancelled or its deadline has passed.
    pub fn is_due(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed) || self.time_left() == Some(Duration::ZERO)
    }
}
