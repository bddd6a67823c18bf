//! Turns Android's pad events into reports for the seats and bindings that every host shares.

use std::collections::BTreeMap;

use isocade_host::MainLoop;
use isocade_host::pads::{Axis, Change, Report};

use crate::host::AndroidHost;
use crate::message::Axes;
use crate::system::System;

/// Each axis with its number in Android's `MotionEvent`, which names it in bindings.
const AXES: [(Axis, u32); 6] = [
    (Axis::StickX, 0),
    (Axis::StickY, 1),
    (Axis::HatX, 15),
    (Axis::HatY, 16),
    (Axis::LeftTrigger, 17),
    (Axis::RightTrigger, 18),
];

struct Gamepad {
    model: String,
    /// As last reported, in the order of [`AXES`].
    values: [f32; AXES.len()],
}

#[derive(Default)]
pub struct Gamepads {
    known: BTreeMap<i32, Gamepad>,
}

impl Gamepads {
    /// Reports the axes that have moved. Says whether a player did anything by that.
    pub fn tilt(
        &mut self,
        device: i32,
        axes: Axes,
        main_loop: &mut MainLoop<AndroidHost<impl System>>,
    ) -> bool {
        let Axes { stick, hat, triggers: [left, right] } = axes;
        let values = [stick.x, -stick.y, hat.x, -hat.y, left, right];
        let before = std::mem::replace(&mut self.gamepad(device, &mut main_loop.host.system).values, values);
        let mut is_used = false;
        for (((axis, code), value), before) in AXES.into_iter().zip(values).zip(before) {
            if value != before {
                is_used |= self.report(device, code, Change::Axis(axis, value), main_loop);
            }
        }
        is_used
    }

    /// Says whether `change` meant anything to the app.
    pub fn report(
        &mut self,
        device: i32,
        code: u32,
        change: Change,
        main_loop: &mut MainLoop<AndroidHost<impl System>>,
    ) -> bool {
        let model = self.gamepad(device, &mut main_loop.host.system).model.clone();
        main_loop.pad(&Report { device: device as usize, model, code, change })
    }

    /// Frees the seat of `device`, which need not be a pad.
    pub fn unplug(&mut self, device: i32, main_loop: &mut MainLoop<AndroidHost<impl System>>) {
        if self.known.contains_key(&device) {
            self.report(device, 0, Change::Unplugged, main_loop);
            self.known.remove(&device);
        }
    }

    fn gamepad(&mut self, device: i32, system: &mut impl System) -> &mut Gamepad {
        self.known
            .entry(device)
            .or_insert_with(|| Gamepad { model: system.pad_model(device), values: Default::default() })
    }
}
