//! The threads that search. They are few, their queue is bounded, and they yield to the rest of the
//! server, so thinking never delays a move or a clock.

use std::{collections::HashMap, num::NonZero, sync::Arc, thread};

use fourline_engine::{Ai, Level, Stop};
use fourline_rules::{Column, Position};
use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};

const QUEUE: usize = 512;
/// Each keeps a table of 64 MB once it has played as `master`.
const MOST_THREADS: usize = 8;

pub struct Thinkers {
    jobs: mpsc::Sender<Job>,
}

struct Job {
    level: Level,
    position: Position,
    stop: Stop,
    reply: oneshot::Sender<Option<Column>>,
}

impl Thinkers {
    pub fn start() -> Self {
        let (jobs, queue) = mpsc::channel(QUEUE);
        let queue = Arc::new(Mutex::new(queue));
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS) {
            let queue = queue.clone();
            thread::spawn(move || work(&queue));
        }
        Self { jobs }
    }

    /// A move, or `None` if the queue is full. Dropping the future cancels the search.
    pub async fn choose(&self, level: Level, position: Position, stop: Stop) -> Option<Column> {
        let _guard = CancelOnDrop(stop.clone());
        let (reply, answer) = oneshot::channel();
        self.jobs.try_send(Job { level, position, stop, reply }).ok()?;
        answer.await.ok()?
    }
}

struct CancelOnDrop(Stop);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

fn work(queue: &Mutex<mpsc::Receiver<Job>>) {
    // On Linux a priority belongs to the thread. Elsewhere it would slow the whole process.
    #[cfg(target_os = "linux")]
    rustix::process::nice(10).ok();
    let mut players = HashMap::new();
    loop {
        let Some(job) = queue.lock().blocking_recv() else { return };
        let ai = players.entry(job.level).or_insert_with(|| Ai::new(job.level));
        job.reply.send(ai.choose(&job.position, &job.stop)).ok();
    }
}
