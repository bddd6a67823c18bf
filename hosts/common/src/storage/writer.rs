//! The thread that writes to the data folder.
//!
//! It starts with its first job. In a process that has a second thread, the C library locks a file for every byte
//! read, and Xlib reads half a megabyte that way as it connects.

use std::cell::OnceCell;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::keeper::Keeper;
use super::merge::Owner;
use super::notice::Notice;
use super::queue::Job;

/// How soon a failure is tried again, in case the disk has room or the other copy has closed by then.
const RETRY_AFTER: Duration = Duration::from_secs(5);

/// Each makes the thread try the jobs that are waiting.
enum Order {
    Work,
    /// If that fails, say so again.
    Remind,
    /// Drop this afterwards.
    Acknowledge(#[expect(dead_code, reason = "only dropped")] Sender<()>),
}

#[derive(Debug)]
pub struct Writer {
    keeper: Arc<Mutex<Keeper>>,
    jobs: Sender<Job>,
    thread: OnceCell<(Sender<Order>, Option<JoinHandle<()>>)>,
}

impl Writer {
    pub fn new(keeper: Keeper, jobs: Sender<Job>) -> Self {
        Self { keeper: Arc::new(Mutex::new(keeper)), jobs, thread: OnceCell::new() }
    }

    /// Waits for any write under way.
    pub fn keeper(&self) -> MutexGuard<'_, Keeper> {
        lock(&self.keeper)
    }

    pub fn send(&self, job: Job) {
        // The keeper has the other end, and lives as long as this does.
        let _ = self.jobs.send(job);
        self.order(Order::Work);
    }

    /// Has the player told again, if the jobs sent so far fail.
    pub fn remind(&self) {
        self.order(Order::Remind);
    }

    fn order(&self, order: Order) {
        let (orders, _) = self.thread.get_or_init(|| {
            let ((orders, inbox), keeper) = (mpsc::channel(), Arc::clone(&self.keeper));
            let builder = thread::Builder::new().name("storage".to_owned());
            (orders, builder.spawn(move || serve(&keeper, &inbox)).ok())
        });
        // With no thread to be had, frames wait for the disk.
        if let Err(unsent) = orders.send(order) {
            self.keeper().work(matches!(unsent.0, Order::Remind));
        }
    }

    /// Merges what another copy has stored, unless a write is under way.
    pub fn catch_up(&self, owner: &mut impl Owner) {
        let Ok(mut keeper) = self.keeper.try_lock() else { return };
        // A copy that has no job yet waits for the folder too, so that it starts from the other's latest.
        let has_work = keeper.reconcile(owner) || (keeper.is_failing() && self.thread.get().is_none());
        drop(keeper);
        if has_work {
            self.order(Order::Work);
        }
    }

    /// Waits, for at most `patience`, until the jobs sent so far have been tried.
    pub fn settle(&self, patience: Duration) {
        if self.thread.get().is_none() {
            return;
        }
        let (receipt, done) = mpsc::channel();
        self.order(Order::Acknowledge(receipt));
        let _ = done.recv_timeout(patience);
    }

    /// Makes a last try at every job.
    pub fn finish(self) -> Result<(), Notice> {
        let Some((orders, thread)) = self.thread.into_inner() else { return Ok(()) };
        drop(orders);
        let _ = thread.map(JoinHandle::join);
        lock(&self.keeper).finish()
    }
}

fn lock(keeper: &Mutex<Keeper>) -> MutexGuard<'_, Keeper> {
    keeper.lock().unwrap_or_else(PoisonError::into_inner)
}

fn serve(keeper: &Mutex<Keeper>, inbox: &Receiver<Order>) {
    let mut is_failing = false;
    loop {
        let first =
            if is_failing { inbox.recv_timeout(RETRY_AFTER) } else { inbox.recv().map_err(From::from) };
        if matches!(first, Err(RecvTimeoutError::Disconnected)) {
            return;
        }
        let orders: Vec<_> = first.into_iter().chain(inbox.try_iter()).collect();
        let mut keeper = lock(keeper);
        keeper.work(orders.iter().any(|order| matches!(order, Order::Remind)));
        is_failing = keeper.is_failing();
    }
}
