//! The entry point, which wakes the host whenever it asks or Android has something for it.

mod activity;
mod callbacks;
mod inbox;
mod input;
mod sound;
mod surface;

use std::time::{Duration, Instant};

use android_activity::{AndroidApp, MainEvent, PollEvent};
use isocade_host::log::warn;

use self::activity::Activity;
use self::input::Input;
use crate::life_cycle::Step;
use crate::message::Message;
use crate::phone::Phone;

/// Runs on a thread of its own for as long as the activity lives. A later activity may call it again.
#[expect(unsafe_code, reason = "android-activity finds the entry point by name")]
// SAFETY: nothing else in the library has this name, and the signature is the one that is called.
#[unsafe(no_mangle)]
fn android_main(android: AndroidApp) {
    inbox::open(android.create_waker());
    let activity = Activity::new(android.clone());
    // The `ndk` crate would tell the language too, but it panics on those with three-letter codes.
    let language = activity.language().map_err(warn).unwrap_or_default();
    match Phone::new(activity, android.internal_data_path().as_deref(), &language) {
        Ok(phone) => run(phone, &android),
        Err(error) => warn(format_args!("cannot start: {error}")),
    }
}

fn run(mut phone: Phone<Activity>, android: &AndroidApp) {
    let (started, mut input, mut is_destroyed) = (Instant::now(), Input::default(), false);
    while !is_destroyed {
        let mut tell = |message| phone.take(message, started.elapsed());
        inbox::take().into_iter().for_each(&mut tell);
        input.read(android, tell);
        let wake = phone.advance(started.elapsed());
        let sleep = wake.map(|wake| whole_milliseconds(wake.saturating_sub(started.elapsed())));
        // The surface outlives its last event only until this callback returns.
        android.poll_events(sleep, |event| match event {
            PollEvent::Main(MainEvent::Destroy) => is_destroyed = true,
            PollEvent::Main(event) => {
                message_of(&event).into_iter().for_each(|message| phone.take(message, started.elapsed()))
            }
            _ => {}
        });
    }
    phone.close();
}

/// Rounds up, because the looper rounds down and would then spin through the last millisecond.
fn whole_milliseconds(time: Duration) -> Duration {
    Duration::from_millis(time.as_micros().div_ceil(1000) as u64)
}

fn message_of(event: &MainEvent) -> Option<Message> {
    Some(Message::Step(match event {
        MainEvent::Start => Step::Started(true),
        MainEvent::Stop => Step::Started(false),
        MainEvent::Resume { .. } => Step::Resumed(true),
        MainEvent::Pause => Step::Resumed(false),
        MainEvent::InitWindow { .. } => Step::Surface(true),
        MainEvent::TerminateWindow { .. } => Step::Surface(false),
        MainEvent::GainedFocus => Step::Focus(true),
        MainEvent::LostFocus => Step::Focus(false),
        MainEvent::RedrawNeeded { .. } | MainEvent::WindowResized { .. } => return Some(Message::Redraw),
        _ => return None,
    }))
}
