//! Pads through gilrs.
//!
//! Pads cannot wake a window's event loop, so a thread waits on them and passes on what they do. A press is
//! then seen at once, and an idle menu polls nothing.

use std::collections::BTreeMap;
use std::thread;

use gilrs::{EventType, Gilrs};
use isocade_engine::input::PadButton;
use isocade_host::finding::Finding;
use isocade_host::pads::{Axis, Button, Change, Report};

use crate::rumble::Motor;

/// What the pad thread reports.
pub enum PadMessage {
    /// A pad did something.
    Report(Report),
    /// This device can vibrate.
    Motor(usize, Motor),
}

/// Reports on pads for as long as the program runs. A machine with no pad support reports nothing.
pub fn watch(report: impl Fn(PadMessage) + Send + 'static) {
    let watcher = move || Gilrs::new().map(|gilrs| follow(gilrs, &report)).is_ok();
    thread::Builder::new().name("pads".into()).spawn(watcher).ok();
}

/// The pads that are plugged in, for `isocade doctor`.
pub fn examine() -> Vec<Finding> {
    let gilrs = match Gilrs::new() {
        Ok(gilrs) => gilrs,
        Err(error) => return vec![Finding::problem("pads", error, "check that udev is running")],
    };
    let describe = |(_, pad): (_, gilrs::Gamepad)| match pad.mapping_source() {
        gilrs::MappingSource::SdlMappings => Finding::good("pads", pad.name()),
        _ => Finding::problem(
            "pads",
            format_args!("{} has no known layout", pad.name()),
            "hold one of its buttons for three seconds in the launcher",
        ),
    };
    let found: Vec<_> = gilrs.gamepads().map(describe).collect();
    let advice = "if one is plugged in, check that you may read /dev/input (the `input` group on Linux)";
    if found.is_empty() { vec![Finding::problem("pads", "none found", advice)] } else { found }
}

fn follow(mut gilrs: Gilrs, report: &impl Fn(PadMessage)) {
    // Only for pads that are plugged in, since a device's number can pass to another.
    let mut models = BTreeMap::new();
    loop {
        let Some(gilrs::Event { id, event, .. }) = gilrs.next_event_blocking(None) else { continue };
        let (code, change) = match event {
            EventType::ButtonPressed(button, code) => (Some(code), Change::Button(button_of(button), true)),
            EventType::ButtonReleased(button, code) => (Some(code), Change::Button(button_of(button), false)),
            EventType::AxisChanged(axis, value, code) => (Some(code), Change::Axis(axis_of(axis), value)),
            EventType::Disconnected => (None, Change::Unplugged),
            _ => continue,
        };
        let (device, code) = (id.into(), code.map_or(0, |code| code.into_u32()));
        let model = models.remove(&device).unwrap_or_else(|| {
            Motor::of(id, &mut gilrs).into_iter().for_each(|motor| report(PadMessage::Motor(device, motor)));
            gilrs.gamepad(id).uuid().iter().map(|byte| format!("{byte:02x}")).collect::<String>()
        });
        models.extend((!matches!(change, Change::Unplugged)).then(|| (device, model.clone())));
        report(PadMessage::Report(Report { device, model, code, change }));
    }
}

fn button_of(button: gilrs::Button) -> Button {
    Button::Standard(match button {
        gilrs::Button::DPadUp => PadButton::Up,
        gilrs::Button::DPadDown => PadButton::Down,
        gilrs::Button::DPadLeft => PadButton::Left,
        gilrs::Button::DPadRight => PadButton::Right,
        gilrs::Button::South => PadButton::South,
        gilrs::Button::East => PadButton::East,
        gilrs::Button::West => PadButton::West,
        gilrs::Button::North => PadButton::North,
        gilrs::Button::LeftTrigger => PadButton::L,
        gilrs::Button::RightTrigger => PadButton::R,
        gilrs::Button::Start => PadButton::Start,
        gilrs::Button::Select => PadButton::Select,
        gilrs::Button::LeftTrigger2 => return Button::LeftTrigger,
        gilrs::Button::RightTrigger2 => return Button::RightTrigger,
        _ => return Button::Unknown,
    })
}

fn axis_of(axis: gilrs::Axis) -> Axis {
    match axis {
        gilrs::Axis::LeftStickX => Axis::StickX,
        gilrs::Axis::LeftStickY => Axis::StickY,
        gilrs::Axis::DPadX => Axis::HatX,
        gilrs::Axis::DPadY => Axis::HatY,
        gilrs::Axis::LeftZ => Axis::LeftTrigger,
        gilrs::Axis::RightZ => Axis::RightTrigger,
        _ => Axis::Unknown,
    }
}
