//! Work that goes on in the background, and survives its own faults.

use std::{panic::AssertUnwindSafe, time::Duration};

use futures_util::FutureExt;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::error::Result;

/// Runs a job now, and again after each pause, until `stopping`. A failure is logged where it
/// arises, and the next round tries again. So it does after a panic.
pub async fn repeat<F: Future<Output = Result<()>>>(
    stopping: CancellationToken,
    pause: Duration,
    job: impl Fn() -> F,
) {
    loop {
        if AssertUnwindSafe(job()).catch_unwind().await.is_err() {
            log_panic("a background task");
        }
        if stopping.run_until_cancelled(sleep(pause)).await.is_none() {
            return;
        }
    }
}

/// The panic's own message has already gone to stderr.
pub fn log_panic(work: &'static str) {
    tracing::error!(work, "a panic was caught, and the server carries on. Please report it");
    metrics::counter!("fourline_panics_total").increment(1);
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[tokio::test]
    async fn a_job_is_run_again_after_a_panic() {
        let (stopping, rounds) = (CancellationToken::new(), AtomicUsize::new(0));
        let job = || async {
            assert!(rounds.fetch_add(1, Ordering::Relaxed) == 2, "on purpose");
            stopping.cancel();
            Ok(())
        };
        repeat(stopping.clone(), Duration::ZERO, job).await;
        assert_eq!(rounds.into_inner(), 3);
    }
}
