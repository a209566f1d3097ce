//! Work that goes on in the background, and survives its own faults.

use std::{panic::AssertUnwindSafe, pin::Pin, time::Duration};

use futures_util::FutureExt;
use tokio::time::sleep;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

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

/// Runs `work` in the caller's task. If the caller is dropped first, a new task finishes it. That
/// costs much less than a task for every call.
pub async fn uncancellable<F>(tasks: &TaskTracker, work: F) -> F::Output
where
    F: Future<Output: Send> + Send + 'static,
{
    struct Unfinished<'a, F: Future<Output: Send> + Send + 'static>(
        &'a TaskTracker,
        Option<Pin<Box<F>>>,
    );

    impl<F: Future<Output: Send> + Send + 'static> Drop for Unfinished<'_, F> {
        fn drop(&mut self) {
            if let Some(work) = self.1.take().filter(|_| !std::thread::panicking()) {
                self.0.spawn(work);
            }
        }
    }

    let mut unfinished = Unfinished(tasks, None);
    let output = unfinished.1.insert(Box::pin(work)).await;
    unfinished.1 = None;
    output
}

/// The panic's own message has already gone to stderr.
pub fn log_panic(work: &'static str) {
    tracing::error!(work, "a panic was caught, and the server carries on. Please report it");
    metrics::counter!("fourline_panics_total").increment(1);
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use tokio::sync::oneshot;

    use super::*;

    #[tokio::test]
    async fn uncancellable_work_ends_after_its_caller_has_gone() {
        let (tasks, (go, wait), (finish, finished)) =
            (TaskTracker::new(), oneshot::channel(), oneshot::channel());
        let work = async move { finish.send(wait.await) };
        assert!(uncancellable(&tasks, work).now_or_never().is_none());
        go.send(7).unwrap();
        assert_eq!(finished.await, Ok(Ok(7)));
    }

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
