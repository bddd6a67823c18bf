//! Sound through rodio.
//!
//! A keeper thread opens the device, so that start-up never waits for it, and opens it again whenever it
//! is lost. Each opening makes a new mixer and hands the host a [`Speaker`] that leads to it. Until then,
//! and in between, play is silent.

mod device;
mod source;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use self::device::Alarm;
pub use self::source::Speaker;
use crate::finding::Finding;
use crate::log::warn;

const FIRST_RETRY: Duration = Duration::from_millis(250);
const LONGEST_RETRY: Duration = Duration::from_secs(16);
/// A device that hangs may delay the exit by no more than this.
const LONGEST_CLOSE: Duration = Duration::from_millis(500);

/// Keeps a sound device open until it is dropped.
pub struct Audio {
    alarm: SyncSender<Alarm>,
    /// Disconnects when the keeper has closed the device.
    closed: Receiver<()>,
}

impl Audio {
    /// Starts the keeper, which calls `on_open` each time that it gets a device.
    pub fn start(on_open: impl Fn(Speaker) + Send + 'static) -> Self {
        let (alarm, alarms) = mpsc::sync_channel(2);
        let (is_open, closed) = mpsc::channel();
        let own_alarm = alarm.clone();
        let keeper = thread::Builder::new().name("audio-keeper".into()).spawn(move || {
            keep(&own_alarm, &alarms, on_open);
            drop(is_open);
        });
        if let Err(error) = keeper {
            warn(format_args!("playing without sound: {error}"));
        }
        Self { alarm, closed }
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        if self.alarm.try_send(Alarm::Stop).is_ok() {
            self.closed.recv_timeout(LONGEST_CLOSE).ok();
        }
    }
}

fn keep(alarm: &SyncSender<Alarm>, alarms: &Receiver<Alarm>, on_open: impl Fn(Speaker)) {
    let mut retry = FIRST_RETRY;
    loop {
        let trouble = match device::open(alarm) {
            Ok(sink) => {
                let (speaker, source) = source::connect();
                sink.mixer().add(source);
                on_open(speaker);
                let opened = Instant::now();
                let Ok(Alarm::Lost(error)) = alarms.recv() else { return };
                // A device that fails as soon as it opens keeps backing off.
                if opened.elapsed() > LONGEST_RETRY {
                    retry = FIRST_RETRY;
                }
                format!("the audio device was lost, so play is silent until it is back: {error}")
            }
            Err(cause) => format!("no audio device, so play is silent until there is one: {cause}"),
        };
        if retry == FIRST_RETRY {
            warn(trouble);
        }
        if !matches!(alarms.recv_timeout(retry), Err(RecvTimeoutError::Timeout) | Ok(Alarm::Lost(_))) {
            return;
        }
        retry = (retry * 2).min(LONGEST_RETRY);
    }
}

/// Whether the default output opens, for `isocade doctor`.
pub fn examine() -> Finding {
    match device::open(&std::sync::mpsc::sync_channel(1).0) {
        Ok(sink) => Finding::good("audio", format_args!("the default output, at {} Hz", sink.sample_rate())),
        Err(cause) => Finding::problem(
            "audio",
            cause,
            "connect an output and make it the default; on Linux, join the `audio` group",
        ),
    }
}
