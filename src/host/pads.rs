//! Pads through gilrs.
//!
//! Pads cannot wake a window's event loop, so a thread waits on them and passes on what they do. A press is
//! then seen at once, and an idle menu polls nothing.

mod rumble;
mod seats;
#[cfg(test)]
mod tests;

use std::thread;

use gilrs::{EventType, Gilrs};
use isocade_engine::input::{Event, Pad};

pub use self::rumble::{Motor, Rumble};
use self::seats::{Change, Seats};

/// What the pad thread reports.
pub enum PadNews {
    /// A seated pad did something.
    Input(Event),
    /// A pad that can vibrate took this seat.
    Motor(Pad, Motor),
}

/// Reports on pads for as long as the program runs. A machine with no pad support reports nothing.
pub fn watch(report: impl Fn(PadNews) + Send + 'static) {
    let watcher = move || Gilrs::new().map(|gilrs| follow(gilrs, &report)).is_ok();
    thread::Builder::new().name("pads".into()).spawn(watcher).ok();
}

fn follow(mut gilrs: Gilrs, report: &impl Fn(PadNews)) {
    let mut seats = Seats::default();
    loop {
        let Some(gilrs::Event { id, event, .. }) = gilrs.next_event_blocking(None) else { continue };
        let change = match event {
            EventType::ButtonPressed(button, _) => Change::Button(button, true),
            EventType::ButtonReleased(button, _) => Change::Button(button, false),
            EventType::AxisChanged(axis, value, _) => Change::Axis(axis, value),
            EventType::Disconnected => Change::Unplugged,
            _ => continue,
        };
        if let Some(pad) = seats.offer(id.into(), change)
            && let Some(motor) = Motor::of(id, &mut gilrs)
        {
            report(PadNews::Motor(pad, motor));
        }
        seats.apply(id.into(), change, |event| report(PadNews::Input(event)));
    }
}
