//! What the module exports. `site/app/wasm.js` is the other side.
//!
//! The page writes a message in the [`inbox`] and calls an export, which returns the length of what it left
//! in the [`outbox`]. Only the page goes through pointers; on this side both are plain vectors.

#![expect(unsafe_code, reason = "`no_mangle` is the only way to export a function")]

use std::cell::RefCell;
use std::io::Read;
use std::time::Duration;

use isocade_host::Host;
use lzma_rust2::LzmaReader;

use crate::canvas::Quad;
use crate::goldens;
use crate::protocol::{Message, Start};
use crate::sound::Speaker;
use crate::tab::Tab;

thread_local! {
    static INBOX: RefCell<Vec<u8>> = RefCell::default();
    static OUTBOX: RefCell<Vec<u8>> = RefCell::default();
    static FAULT: RefCell<String> = RefCell::default();
    static TAB: RefCell<Option<Tab>> = RefCell::default();
    static SPEAKER: RefCell<Speaker> = RefCell::default();
}

/// Makes room for a message, and says where.
#[unsafe(no_mangle)]
extern "C" fn inbox(length: usize) -> *mut u8 {
    INBOX.with_borrow_mut(|inbox| {
        inbox.resize(length, 0);
        inbox.as_mut_ptr()
    })
}

/// Where the last answer is.
#[unsafe(no_mangle)]
extern "C" fn outbox() -> *const u8 {
    OUTBOX.with_borrow(Vec::as_ptr)
}

/// Answers with what the LZMA file in the inbox holds, which is the rest of the module; or, if it is damaged, nothing.
#[unsafe(no_mangle)]
extern "C" fn unpack() -> usize {
    let (packed, mut bytes) = (INBOX.take(), Vec::new());
    let length =
        LzmaReader::new_mem_limit(&packed[..], u32::MAX, None).and_then(|mut it| it.read_to_end(&mut bytes));
    OUTBOX.set(bytes);
    length.unwrap_or(0)
}

/// Starts the host from the [`Start`] in the inbox.
#[unsafe(no_mangle)]
extern "C" fn start() -> usize {
    std::panic::set_hook(Box::new(|panic| FAULT.set(panic.to_string())));
    let start: Start = INBOX.with_borrow(|json| serde_json::from_slice(json)).expect("the page's start");
    TAB.set(Some(Tab::new(start).expect("the page's launch")));
    answer(|_| ())
}

/// Takes the [`Message`] in the inbox. One that cannot be read, as when a browser reports NaN, is dropped.
#[unsafe(no_mangle)]
extern "C" fn receive() -> usize {
    let message = INBOX.with_borrow(|json| serde_json::from_slice::<Message>(json));
    answer(|tab| match message {
        Ok(message) => tab.receive(message),
        Err(error) => tab.main_loop.host.warn(format!("dropped a message: {error}")),
    })
}

/// Runs the ticks that are due at `milliseconds`, and draws into the [`pixels`]. `date` is the same moment by
/// the calendar, which also runs while the machine is suspended.
#[unsafe(no_mangle)]
extern "C" fn frame(milliseconds: f64, date: f64) -> usize {
    let [now, date] =
        [milliseconds, date].map(|time| Duration::try_from_secs_f64(time / 1000.0).unwrap_or_default());
    answer(|tab| tab.frame(now, date))
}

/// Where the last frame is, as a canvas takes it.
#[unsafe(no_mangle)]
extern "C" fn pixels() -> *const Quad {
    TAB.with_borrow(|tab| tab.as_ref().map_or(std::ptr::null(), |tab| tab.main_loop.host.pixels.as_ptr()))
}

/// Where the latest export is.
#[unsafe(no_mangle)]
extern "C" fn file() -> *const u8 {
    TAB.with_borrow(|tab| tab.as_ref().map_or(std::ptr::null(), |tab| tab.main_loop.host.file.as_ptr()))
}

/// Whether the page may stop asking for frames.
#[unsafe(no_mangle)]
extern "C" fn is_still() -> bool {
    TAB.with_borrow(|tab| tab.as_ref().is_none_or(|tab| tab.main_loop.is_still()))
}

/// Answers with the run report.
#[unsafe(no_mangle)]
extern "C" fn report() -> usize {
    post(&TAB.with_borrow_mut(|tab| tab.as_mut().map(|tab| tab.main_loop.driver.app.report())))
}

/// Answers with the message of the panic that stopped the host. Nothing else may be called after one.
#[unsafe(no_mangle)]
extern "C" fn fault() -> usize {
    FAULT.with_borrow(post)
}

/// Gives the speaker the [orders](crate::sound::Order) in the inbox.
#[unsafe(no_mangle)]
extern "C" fn play() {
    let orders: Vec<_> = INBOX.with_borrow(|json| serde_json::from_slice(json)).unwrap_or_default();
    SPEAKER.with_borrow_mut(|speaker| orders.into_iter().for_each(|order| speaker.obey(order)));
}

/// Mixes `frames` more, and says where their left and right samples are.
#[unsafe(no_mangle)]
extern "C" fn mix(frames: usize) -> *const [i16; 2] {
    SPEAKER.with_borrow_mut(|speaker| speaker.render(frames).as_ptr())
}

/// Plays the script in the inbox as a test, and answers with its samples. The pixels of its shots follow the answer.
/// The page never calls it: it lets `scripts/cross` check the very module that ships.
#[unsafe(no_mangle)]
extern "C" fn test() -> usize {
    let mut pixels = Vec::new();
    let length = post(&INBOX.with_borrow(|script| goldens::samples(script, &mut pixels)));
    OUTBOX.with_borrow_mut(|outbox| outbox.append(&mut pixels));
    length
}

/// Has the host do `work`, and posts its requests. Most frames make none, and then nothing is posted.
fn answer(work: impl FnOnce(&mut Tab)) -> usize {
    TAB.with_borrow_mut(|tab| {
        let Some(tab) = tab else { return 0 };
        work(tab);
        let requests = &mut tab.main_loop.host.requests;
        let length = if requests.is_empty() { 0 } else { post(requests) };
        requests.clear();
        length
    })
}

fn post(answer: &impl serde::Serialize) -> usize {
    OUTBOX.with_borrow_mut(|outbox| {
        outbox.clear();
        serde_json::to_writer(&mut *outbox, answer).map_or(0, |()| outbox.len())
    })
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn call(export: extern "C" fn() -> usize, message: Value) -> Value {
        INBOX.set(message.to_string().into_bytes());
        let length = export();
        OUTBOX.with_borrow(|outbox| serde_json::from_slice(&outbox[..length]).unwrap_or_default())
    }

    #[test]
    fn a_message_that_cannot_be_read_is_dropped_with_a_warning() {
        TAB.set(Some(Tab::new(Start::default()).unwrap()));
        let answer = call(receive, json!({"wheel": {"notches": null}}));
        assert_eq!(answer.as_array().unwrap().last().unwrap()["type"], "warn");
        assert_eq!(call(report, Value::Null)["game"], "menu");
    }
}
