//! Work on several threads, each with a worker of its own, such as a bot or a solver.

use std::{sync::Mutex, thread};

/// The results in the order of the items. Each of up to `jobs` threads makes its own worker.
pub fn map<T: Send, R: Send, W: FnMut(T) -> R>(
    items: impl IntoIterator<Item = T, IntoIter: Send + ExactSizeIterator>,
    jobs: usize,
    worker: impl Fn() -> W + Sync,
) -> Vec<R> {
    let items = items.into_iter().enumerate();
    let (threads, queue) = (jobs.min(items.len()), Mutex::new(items));
    let results = Mutex::new(Vec::new());
    thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                let mut work = worker();
                while let Some((place, item)) = queue.lock().ok().and_then(|mut left| left.next()) {
                    let result = work(item);
                    results.lock().expect("no thread panics with it").push((place, result));
                }
            });
        }
    });
    let mut results = results.into_inner().expect("no thread panics with it");
    results.sort_by_key(|(place, _)| *place);
    results.into_iter().map(|(_, result)| result).collect()
}
