//! Work spread over threads, with its results in order.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

/// More would only use up the system's threads.
const MOST_THREADS: usize = 256;

/// Does `work` on each item. As each is done, `deliver` gets the results that no earlier item holds back.
/// Once `is_stopping` is set, no further item is begun.
pub fn run<Item: Sync, Done: Send>(
    items: &[Item],
    jobs: Option<NonZeroUsize>,
    is_stopping: &AtomicBool,
    work: impl Fn(&Item) -> Done + Sync,
    mut deliver: impl FnMut(Vec<Done>),
) {
    let jobs = jobs.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let (taken, (sender, results)) = (AtomicUsize::new(0), mpsc::channel());
    thread::scope(|threads| {
        for sender in vec![sender; jobs.min(items.len()).min(MOST_THREADS)] {
            let indices = std::iter::from_fn(|| {
                (!is_stopping.load(Ordering::Relaxed)).then(|| taken.fetch_add(1, Ordering::Relaxed))
            });
            let mut done = indices.map_while(|index| Some((index, work(items.get(index)?))));
            threads.spawn(move || done.try_for_each(|result| sender.send(result)));
        }
        let (mut held, mut next) = (BTreeMap::new(), 0);
        for (index, done) in results {
            held.insert(index, done);
            let ready: Vec<_> = (next..).map_while(|index| held.remove(&index)).collect();
            next += ready.len();
            deliver(ready);
        }
    });
}
