//! The thread that writes to the data folder.
//!
//! It starts with its first job. In a process that has a second thread, the C library locks a file for every byte
//! read, and Xlib reads half a megabyte that way as it connects.

use std::cell::{OnceCell, RefCell};
use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::Notice;
use super::folder::Folder;
use super::queue::{Change, Job, Queue};

/// How soon a failed write is tried again, in case the disk has room by then.
const RETRY_AFTER: Duration = Duration::from_secs(5);

enum Order {
    Do(Job),
    /// Drop this once the jobs before it have been tried.
    Acknowledge(Sender<()>),
}

/// What the thread takes with it.
#[derive(Debug)]
struct Worker {
    folder: Folder,
    inbox: Receiver<Order>,
    notices: Sender<Notice>,
}

#[derive(Debug)]
pub struct Writer {
    orders: Sender<Order>,
    unstarted: RefCell<Option<Worker>>,
    thread: OnceCell<JoinHandle<()>>,
}

impl Writer {
    pub fn new(folder: Folder, notices: Sender<Notice>) -> Self {
        let (orders, inbox) = mpsc::channel();
        Self {
            orders,
            unstarted: RefCell::new(Some(Worker { folder, inbox, notices })),
            thread: OnceCell::new(),
        }
    }

    pub fn send(&self, job: Job) {
        self.start();
        // Only a thread that could not start is gone, and the player has been told of that.
        let _ = self.orders.send(Order::Do(job));
    }

    fn start(&self) {
        let Some(Worker { folder, inbox, notices }) = self.unstarted.take() else { return };
        let (path, own_notices) = (folder.join(""), notices.clone());
        let builder = thread::Builder::new().name("storage".to_owned());
        match builder.spawn(move || serve(&folder, &inbox, &notices)) {
            Ok(thread) => drop(self.thread.set(thread)),
            Err(error) => drop(own_notices.send(Notice::read_only(&path, &error))),
        }
    }

    /// Waits, for at most `patience`, until the jobs sent so far have been tried.
    pub fn settle(&self, patience: Duration) {
        if self.thread.get().is_none() {
            return;
        }
        let (receipt, done) = mpsc::channel();
        let _ = self.orders.send(Order::Acknowledge(receipt));
        let _ = done.recv_timeout(patience);
    }

    /// Waits until every job has been tried.
    pub fn finish(self) {
        drop(self.orders);
        let _ = self.thread.into_inner().map(JoinHandle::join);
    }
}

fn serve(folder: &Folder, inbox: &Receiver<Order>, notices: &Sender<Notice>) {
    let mut queue = Queue::default();
    loop {
        let was_failing = !queue.is_empty();
        let first =
            if was_failing { inbox.recv_timeout(RETRY_AFTER) } else { inbox.recv().map_err(From::from) };
        let is_last_round = matches!(first, Err(RecvTimeoutError::Disconnected));
        let mut receipts = Vec::new();
        for order in first.into_iter().chain(inbox.try_iter()) {
            match order {
                Order::Do(job) => queue.push(job),
                Order::Acknowledge(receipt) => receipts.push(receipt),
            }
        }

        let mut trouble = None;
        queue.work(|job| {
            let Err(error) = carry_out(job, folder) else { return true };
            trouble.get_or_insert_with(|| Notice::not_written(&folder.join(&job.name), &error));
            false
        });
        // The player is told once for each spell of failures, not at every autosave.
        if let Some(notice) = trouble.filter(|_| !was_failing) {
            let _ = notices.send(notice);
        }
        drop(receipts);
        if is_last_round {
            return;
        }
    }
}

fn carry_out(Job { name, change, .. }: &Job, folder: &Folder) -> io::Result<()> {
    match change {
        Change::Store(text) => folder.store(name, text),
        Change::Overwrite(text) => folder.overwrite(name, text),
        Change::Remove => folder.remove(name),
        // The backup gets its chance at the next start.
        Change::SetAside => folder.set_aside(name).and_then(|_| folder.promote_backup(name)),
    }
}
