//! The Gamepad API shows whole pads. This finds what changed, for the seats and bindings that hosts share.

use std::collections::BTreeMap;

use isocade_engine::input::PadButton;
use isocade_host::MainLoop;
use isocade_host::pads::{Axis, Button, Change, Report};

use crate::page::Page;
use crate::protocol::PadState;

/// The buttons of the W3C's standard layout, by number.
const STANDARD_BUTTONS: [Button; 16] = {
    use {Button::*, PadButton::*};
    [
        Standard(South),
        Standard(East),
        Standard(West),
        Standard(North),
        Standard(L),
        Standard(R),
        LeftTrigger,
        RightTrigger,
        Standard(Select),
        Standard(Start),
        Unknown,
        Unknown,
        Standard(Up),
        Standard(Down),
        Standard(Left),
        Standard(Right),
    ]
};

#[derive(Default)]
pub struct Gamepads {
    last_seen: BTreeMap<usize, PadState>,
}

impl Gamepads {
    pub fn follow(&mut self, now: PadState, main_loop: &mut MainLoop<Page>) {
        let before = self.last_seen.insert(now.device, now.clone());
        for (code, change) in changes(before.as_ref(), &now) {
            main_loop.pad(&report(&now, code, change));
        }
    }

    pub fn unplug(&mut self, device: usize, main_loop: &mut MainLoop<Page>) {
        if let Some(pad) = self.last_seen.remove(&device) {
            main_loop.pad(&report(&pad, 0, Change::Unplugged));
        }
    }
}

fn report(pad: &PadState, code: usize, change: Change) -> Report {
    Report { device: pad.device, model: pad.model.clone(), code: code as u32, change }
}

/// A browser shows a pad only once it is pressed, so a button that is down at first sight is a press. An
/// axis is taken to rest where it is first seen: an unknown trigger rests at one end.
fn changes<'a>(before: Option<&'a PadState>, now: &'a PadState) -> impl Iterator<Item = (usize, Change)> {
    let buttons = now.buttons.iter().enumerate().filter_map(move |(code, &down)| {
        let was_down = before.is_some_and(|before| before.buttons.get(code) == Some(&true));
        let button = STANDARD_BUTTONS.get(code).filter(|_| now.is_standard).unwrap_or(&Button::Unknown);
        (down != was_down).then_some((code, Change::Button(*button, down)))
    });
    let axes = now.axes.iter().enumerate().filter_map(move |(code, &value)| {
        let change = match code {
            0 => Change::Axis(Axis::StickX, value),
            1 => Change::Axis(Axis::StickY, -value),
            _ => Change::Axis(Axis::Unknown, value),
        };
        (*before?.axes.get(code)? != value).then_some((code, change))
    });
    buttons.chain(axes)
}
