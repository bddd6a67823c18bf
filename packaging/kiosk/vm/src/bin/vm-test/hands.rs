//! Presses, tilts and touches, as the kernel's events for the agent's gadgets.

use anyhow::{Result, bail};
use evdev::{AbsoluteAxisCode as Abs, EventType, KeyCode, RelativeAxisCode as Rel};
use isocade_vm_test::{Gadget, Order, RawEvent, TOUCH_RANGE};

use crate::machine::Machine;

/// Short of the time after which a held direction repeats.
const PRESS_MS: u64 = 60;
/// Longer than the time within which a second tap is taken for a slip, even if the guest drops ticks.
const REST_MS: u64 = 700;

pub fn key(code: KeyCode, is_down: bool) -> RawEvent {
    (EventType::KEY.0, code.0, is_down.into())
}

pub fn axis(axis: Abs, value: i32) -> RawEvent {
    (EventType::ABSOLUTE.0, axis.0, value)
}

/// A finger comes down or moves, to a point of a 640x360 frame; or, with none, lifts.
pub fn finger(slot: i32, point: Option<(i32, i32)>) -> Vec<RawEvent> {
    let mut events =
        vec![axis(Abs::ABS_MT_SLOT, slot), axis(Abs::ABS_MT_TRACKING_ID, point.map_or(-1, |_| slot))];
    if let Some((x, y)) = point {
        events.push(axis(Abs::ABS_MT_POSITION_X, x * TOUCH_RANGE / 640));
        events.push(axis(Abs::ABS_MT_POSITION_Y, y * TOUCH_RANGE / 360));
    }
    events
}

impl Machine {
    /// Plugs it in, and gives udev and the kiosk time to notice.
    pub fn plug(&mut self, gadget: Gadget) -> Result<()> {
        self.ask(Order::Plug(gadget))?;
        self.run("udevadm settle && sleep 2").map(drop)
    }

    pub fn emit(&mut self, gadget: Gadget, events: &[RawEvent], then_wait_ms: u64) -> Result<()> {
        self.ask(Order::Emit(gadget, vec![(events.to_vec(), then_wait_ms)])).map(drop)
    }

    /// Sends `down`, and `up` a moment later.
    pub fn pulse(&mut self, gadget: Gadget, down: &[RawEvent], up: &[RawEvent]) -> Result<()> {
        self.ask(Order::Emit(gadget, vec![(down.to_vec(), PRESS_MS), (up.to_vec(), REST_MS)])).map(drop)
    }

    pub fn press(&mut self, gadget: Gadget, code: KeyCode) -> Result<()> {
        self.pulse(gadget, &[key(code, true)], &[key(code, false)])
    }

    /// Presses the known pad's buttons in turn, by their names in scripts.
    pub fn press_pad(&mut self, names: &str) -> Result<()> {
        for name in names.split_whitespace() {
            let mut hat = |way, value| self.pulse(Gadget::Pad, &[axis(way, value)], &[axis(way, 0)]);
            match name {
                "Up" => hat(Abs::ABS_HAT0Y, -1),
                "Down" => hat(Abs::ABS_HAT0Y, 1),
                "Left" => hat(Abs::ABS_HAT0X, -1),
                "Right" => hat(Abs::ABS_HAT0X, 1),
                "South" => self.press(Gadget::Pad, KeyCode::BTN_SOUTH),
                "East" => self.press(Gadget::Pad, KeyCode::BTN_EAST),
                // The kernel's names for an Xbox pad's X and Y are the wrong way round.
                "North" => self.press(Gadget::Pad, KeyCode::BTN_WEST),
                "L" => self.press(Gadget::Pad, KeyCode::BTN_TL),
                "R" => self.press(Gadget::Pad, KeyCode::BTN_TR),
                "Select" => self.press(Gadget::Pad, KeyCode::BTN_SELECT),
                "Start" => self.press(Gadget::Pad, KeyCode::BTN_START),
                _ => bail!("the pad has no {name}"),
            }?;
        }
        Ok(())
    }

    pub fn tap(&mut self, point: (i32, i32)) -> Result<()> {
        self.pulse(Gadget::Touch, &finger(0, Some(point)), &finger(0, None))
    }

    /// Moves the mouse by so many pixels of the screen.
    pub fn nudge(&mut self, x: i32, y: i32) -> Result<()> {
        let along = |axis: Rel, by| (EventType::RELATIVE.0, axis.0, by);
        self.emit(Gadget::Mouse, &[along(Rel::REL_X, x), along(Rel::REL_Y, y)], REST_MS)
    }
}
