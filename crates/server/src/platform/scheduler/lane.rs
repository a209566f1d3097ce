//! A few threads, each with a solver, that serve one fair queue.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use fourline_engine::{Solver, Stop};
use parking_lot::{Condvar, Mutex};
use tokio::{
    sync::oneshot,
    time::{sleep, timeout},
};

use super::{
    Requester,
    queue::{FairQueue, share},
};
use crate::platform::{
    error::{Error, Result},
    tasks::log_panic,
};

/// The most jobs that one requester may have waiting in a lane.
const WAITING_JOBS: usize = 64;
/// A job that has not begun by now is refused as busy.
const LONGEST_WAIT: Duration = Duration::from_secs(20);
/// Where time is shared, a job that has run this long is stopped as soon as another waits.
const LONGEST_TURN: Duration = Duration::from_secs(1);
const TURN_CHECK_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
pub struct Settings {
    pub threads: usize,
    /// The size of each thread's table, which it takes at its first search.
    pub megabytes: usize,
    /// A higher number yields to a lower. The rest of the server has 0.
    pub niceness: i32,
    /// If set, jobs share the time so that each ends about this soon after it was queued.
    pub answer_within: Option<Duration>,
}

pub struct Lane(Arc<Shared>);

struct Shared {
    settings: Settings,
    /// `None` once the lane is dropped.
    queue: Mutex<Option<FairQueue<Requester, Job>>>,
    has_work: Condvar,
}

struct Job {
    work: Work,
    time: Duration,
    queued_at: Instant,
    stop: Stop,
}

type Work = Box<dyn FnOnce(&mut Solver, &Stop) + Send>;

struct CancelOnDrop(Stop);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Lane {
    pub fn start(settings: Settings) -> Self {
        let queue = Mutex::new(Some(FairQueue::default()));
        let shared = Arc::new(Shared { settings, queue, has_work: Condvar::new() });
        for _ in 0..settings.threads {
            let shared = shared.clone();
            thread::spawn(move || shared.serve());
        }
        Self(shared)
    }

    /// Gives `work` a solver for up to `time`. Dropping the future cancels it.
    pub async fn run<T: Send + 'static>(
        &self,
        requester: &Requester,
        time: Duration,
        work: impl FnOnce(&mut Solver, &Stop) -> T + Send + 'static,
    ) -> Result<T> {
        let ((begin, begun), (reply, answer)) = (oneshot::channel(), oneshot::channel());
        let work = Box::new(move |solver: &mut Solver, stop: &Stop| {
            begin.send(()).ok();
            reply.send(work(solver, stop)).ok();
        });
        let stop = CancelOnDrop(Stop::never());
        self.push(requester, Job { work, time, queued_at: Instant::now(), stop: stop.0.clone() })?;
        timeout(LONGEST_WAIT, begun).await.map_err(|_| Error::Busy)?.ok();

        let end_turn = async {
            sleep(LONGEST_TURN).await;
            while self.0.settings.answer_within.is_none()
                || self.0.queue.lock().as_ref().is_none_or(FairQueue::is_empty)
            {
                sleep(TURN_CHECK_INTERVAL).await;
            }
            stop.0.cancel();
            std::future::pending().await
        };
        tokio::select! {
            answer = answer => answer.map_err(|_| Error::Busy),
            never = end_turn => never,
        }
    }

    fn push(&self, requester: &Requester, job: Job) -> Result<()> {
        let mut queue = self.0.queue.lock();
        let queue = queue.as_mut().expect("the lane has not been dropped");
        if queue.retain(requester, |job| !job.stop.is_due()) >= WAITING_JOBS {
            return Err(Error::Busy);
        }
        queue.push(requester.clone(), job);
        self.0.has_work.notify_one();
        Ok(())
    }
}

impl Drop for Lane {
    fn drop(&mut self) {
        *self.0.queue.lock() = None;
        self.0.has_work.notify_all();
    }
}

impl Shared {
    fn serve(&self) {
        // On Linux a priority belongs to the thread. Elsewhere it would slow the whole process.
        #[cfg(target_os = "linux")]
        rustix::process::nice(self.settings.niceness).ok();
        let new_solver = || Solver::new().with_memory(self.settings.megabytes);
        let mut solver = new_solver();
        while let Some((job, parts)) = self.next_job() {
            let time_left = self
                .settings
                .answer_within
                .map(|time| time.saturating_sub(job.queued_at.elapsed()));
            let time = time_left
                .map_or(job.time, |left| job.time.min(share(left, self.settings.threads, parts)));
            let run = || (job.work)(&mut solver, &job.stop.within(time));
            if catch_unwind(AssertUnwindSafe(run)).is_err() {
                log_panic("a search");
                solver = new_solver();
            }
        }
    }

    fn next_job(&self) -> Option<(Job, usize)> {
        let mut queue = self.queue.lock();
        loop {
            match queue.as_mut()?.pop() {
                Some((job, _)) if job.stop.is_due() => {}
                None => self.has_work.wait(&mut queue),
                next => return next,
            }
        }
    }
}
