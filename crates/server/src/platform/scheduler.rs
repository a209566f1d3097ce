//! The threads that search. They are few, their queues are bounded, and they yield to the rest of
//! the server, so thinking never delays a move or a clock. Analysis yields to the AI's moves too.

use std::{collections::HashMap, num::NonZero, sync::Arc, thread, time::Duration};

use fourline_engine::{Ai, Level, SolveError, Solver, Stop};
use fourline_rules::{Column, Position};
use parking_lot::Mutex;
use tokio::{
    sync::{mpsc, oneshot},
    time::timeout,
};

use super::error::{Error, Result};

/// Each thread keeps a table of 64 MB once it has used the solver.
const MOST_PLAYERS: usize = 8;
const MOST_ANALYSTS: usize = 4;
const MOVES_WAITING: usize = 512;
const ANALYSES_WAITING: usize = 48;
/// Analysis that has not begun by now is refused as busy.
const ANALYSIS_WAIT: Duration = Duration::from_secs(4);

pub struct Scheduler {
    players: Pool<HashMap<Level, Ai>>,
    analysts: Pool<Solver>,
}

impl Scheduler {
    pub fn start() -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            players: Pool::start(cores.min(MOST_PLAYERS), MOVES_WAITING, 10),
            analysts: Pool::start(cores.min(MOST_ANALYSTS), ANALYSES_WAITING, 19),
        }
    }

    /// A move, or `None` if the queue is full. Dropping the future cancels the search.
    pub async fn choose(&self, level: Level, position: Position) -> Option<Column> {
        let job = self.players.submit(move |players, stop| {
            players.entry(level).or_insert_with(|| Ai::new(level)).choose(&position, stop)
        });
        (&mut job?.answer).await.ok()?
    }

    /// Gives `work` a solver for up to `time`. Dropping the future cancels it.
    pub async fn analyse<T: Send + 'static>(
        &self,
        time: Duration,
        work: impl FnOnce(&mut Solver, &Stop) -> Result<T, SolveError> + Send + 'static,
    ) -> Result<T> {
        let (begin, begun) = oneshot::channel();
        let job = self.analysts.submit(move |solver, stop| {
            begin.send(()).ok();
            work(solver, &stop.within(time))
        });
        let mut job = job.ok_or(Error::Busy)?;
        timeout(ANALYSIS_WAIT, begun).await.ok().ok_or(Error::Busy)?.ok();
        (&mut job.answer).await.ok().and_then(Result::ok).ok_or(Error::Busy)
    }
}

/// Threads that each keep a `State` from job to job.
struct Pool<State>(mpsc::Sender<Task<State>>);

type Task<State> = Box<dyn FnOnce(&mut State) + Send>;

struct Job<T> {
    answer: oneshot::Receiver<T>,
    stop: Stop,
}

impl<State: Default + 'static> Pool<State> {
    fn start(threads: usize, waiting: usize, niceness: i32) -> Self {
        let (jobs, queue) = mpsc::channel(waiting);
        let (pool, queue) = (Self(jobs), Arc::new(Mutex::new(queue)));
        for _ in 0..threads {
            let queue = queue.clone();
            thread::spawn(move || {
                yield_to_others(niceness);
                let mut state = State::default();
                loop {
                    let Some(job) = queue.lock().blocking_recv() else { return };
                    job(&mut state);
                }
            });
        }
        pool
    }

    fn submit<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut State, &Stop) -> T + Send + 'static,
    ) -> Option<Job<T>> {
        let ((reply, answer), stop) = (oneshot::channel(), Stop::never());
        let job = Job { answer, stop: stop.clone() };
        let task = move |state: &mut State| {
            if !stop.is_due() {
                reply.send(work(state, &stop)).ok();
            }
        };
        self.0.try_send(Box::new(task)).ok().map(|()| job)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.cancel();
    }
}

/// On Linux a priority belongs to the thread. Elsewhere it would slow the whole process.
fn yield_to_others(_niceness: i32) {
    #[cfg(target_os = "linux")]
    rustix::process::nice(_niceness).ok();
}
