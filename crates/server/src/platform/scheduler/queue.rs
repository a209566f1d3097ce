//! A queue that is fair between requesters, and each job's share of the time. It is pure.

use std::{
    collections::{HashMap, VecDeque},
    hash::Hash,
    time::Duration,
};

/// Requesters take turns, and each one's jobs come in order.
pub struct FairQueue<K, Job> {
    turns: VecDeque<K>,
    jobs: HashMap<K, VecDeque<Job>>,
}

impl<K, Job> Default for FairQueue<K, Job> {
    fn default() -> Self {
        Self { turns: VecDeque::new(), jobs: HashMap::new() }
    }
}

impl<K: Clone + Eq + Hash, Job> FairQueue<K, Job> {
    pub fn push(&mut self, requester: K, job: Job) {
        if !self.jobs.contains_key(&requester) {
            self.turns.push_back(requester.clone());
        }
        self.jobs.entry(requester).or_default().push_back(job);
    }

    /// The next job, and into how many parts the time is divided for it: one for each requester,
    /// and that one again between the requester's own jobs.
    pub fn pop(&mut self) -> Option<(Job, usize)> {
        let requesters = self.turns.len();
        let requester = self.turns.pop_front()?;
        let own = self.jobs.get_mut(&requester)?;
        let (parts, job) = (requesters * own.len(), own.pop_front()?);
        if own.is_empty() {
            self.jobs.remove(&requester);
        } else {
            self.turns.push_back(requester);
        }
        Some((job, parts))
    }

    /// Removes those of a requester's jobs that are no longer wanted, and counts the rest.
    pub fn retain(&mut self, requester: &K, is_wanted: impl Fn(&Job) -> bool) -> usize {
        let Some(own) = self.jobs.get_mut(requester) else { return 0 };
        own.retain(is_wanted);
        let count = own.len();
        if count == 0 {
            self.jobs.remove(requester);
            self.turns.retain(|other| other != requester);
        }
        count
    }

    pub fn is_empty(&self) -> bool {
        self.turns.is_empty()
    }
}

/// No search is worth starting for less.
const LEAST_SHARE: Duration = Duration::from_millis(10);

/// How long a job may run, so that the jobs beside it can also end within `time_left`.
pub fn share(time_left: Duration, threads: usize, parts: usize) -> Duration {
    (time_left * threads as u32 / parts.max(threads) as u32).max(LEAST_SHARE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_job_does_not_wait_behind_another_requesters_many() {
        let mut queue = FairQueue::default();
        (0..60).for_each(|job| queue.push("greedy", job));
        queue.push("modest", 100);
        let first: Vec<_> = std::iter::from_fn(|| queue.pop()).take(3).collect();
        assert_eq!(first, [(0, 120), (100, 2), (1, 59)]);
        assert_eq!(queue.retain(&"greedy", |job| *job > 57), 2);
        assert_eq!(queue.retain(&"greedy", |_| false), 0);
        assert!(queue.is_empty());
    }

    #[test]
    fn a_burst_of_jobs_ends_within_the_time() {
        let (time, mut queue) = (Duration::from_millis(1800), FairQueue::default());
        (0..35).for_each(|requester| queue.push(requester, ()));
        let mut busy_until = [Duration::ZERO; 2];
        while let Some(((), parts)) = queue.pop() {
            let free = busy_until.iter_mut().min().unwrap();
            let given = share(time - *free, 2, parts);
            assert!(given > Duration::from_millis(50), "{given:?}");
            *free += given;
        }
        assert_eq!(busy_until, [time; 2]);
    }
}
