//! Messages from other threads. They wait here if the loop has not started yet.

use std::sync::{Mutex, MutexGuard, PoisonError};

use android_activity::AndroidAppWaker;

use crate::message::Message;

struct Inbox {
    messages: Vec<Message>,
    waker: Option<AndroidAppWaker>,
}

fn inbox() -> MutexGuard<'static, Inbox> {
    static INBOX: Mutex<Inbox> = Mutex::new(Inbox { messages: Vec::new(), waker: None });
    INBOX.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Has later messages wake this loop.
pub fn open(waker: AndroidAppWaker) {
    inbox().waker = Some(waker);
}

pub fn post(message: Message) {
    let mut inbox = inbox();
    inbox.messages.push(message);
    inbox.waker.iter().for_each(AndroidAppWaker::wake);
}

pub fn take() -> Vec<Message> {
    std::mem::take(&mut inbox().messages)
}
