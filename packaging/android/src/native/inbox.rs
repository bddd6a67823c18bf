//! News from other threads. It waits here if the loop has not started yet.

use std::sync::{Mutex, MutexGuard, PoisonError};

use android_activity::AndroidAppWaker;

use crate::News;

struct Inbox {
    news: Vec<News>,
    waker: Option<AndroidAppWaker>,
}

fn inbox() -> MutexGuard<'static, Inbox> {
    static INBOX: Mutex<Inbox> = Mutex::new(Inbox { news: Vec::new(), waker: None });
    INBOX.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Has later news wake this loop.
pub fn open(waker: AndroidAppWaker) {
    inbox().waker = Some(waker);
}

pub fn post(news: News) {
    let mut inbox = inbox();
    inbox.news.push(news);
    inbox.waker.iter().for_each(AndroidAppWaker::wake);
}

pub fn take() -> Vec<News> {
    std::mem::take(&mut inbox().news)
}
