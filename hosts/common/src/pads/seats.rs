//! Turns what any number of pads do into the events of four.

use isocade_engine::glam::Vec2;
use isocade_engine::input::{Event, Pad, PadButton};

use super::dead_zone::{DeadZone, PUSHED};
use super::report::{Axis, Button, Change, Report};

/// A part of a pad that is either held or not.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Switch {
    Button(Button),
    Positive(Axis),
    Negative(Axis),
}

impl Switch {
    fn meaning(self) -> Option<PadButton> {
        match self {
            Self::Button(button) => button.meaning(),
            Self::Positive(Axis::HatY) => Some(PadButton::Up),
            Self::Negative(Axis::HatY) => Some(PadButton::Down),
            Self::Negative(Axis::HatX) => Some(PadButton::Left),
            Self::Positive(Axis::HatX) => Some(PadButton::Right),
            Self::Positive(Axis::LeftTrigger) => Some(PadButton::L),
            Self::Positive(Axis::RightTrigger) => Some(PadButton::R),
            Self::Positive(_) | Self::Negative(_) => None,
        }
    }
}

struct Seat {
    device: usize,
    pad: Pad,
    held: Vec<Switch>,
    stick: Vec2,
}

impl Seat {
    /// Several switches can mean one button, which is then down while any of them is.
    fn set(&mut self, switch: Switch, down: bool, emit: &mut impl FnMut(Event)) {
        let Some(button) = switch.meaning() else { return };
        let is_down = |held: &[Switch]| held.iter().any(|switch| switch.meaning() == Some(button));
        let was_down = is_down(&self.held);
        self.held.retain(|&held| held != switch);
        self.held.extend(down.then_some(switch));
        if is_down(&self.held) != was_down {
            emit(Event::Button { pad: self.pad, button, down });
        }
    }

    /// A worn stick trembles, which must neither wake the app nor count as use.
    fn tilt(&mut self, stick: Vec2, dead_zone: DeadZone, emit: &mut impl FnMut(Event)) {
        let before = std::mem::replace(&mut self.stick, stick.clamp(Vec2::NEG_ONE, Vec2::ONE));
        let position = dead_zone.settle(self.stick);
        if position != dead_zone.settle(before) {
            emit(Event::Stick { pad: self.pad, position });
        }
    }
}

/// Which devices the four players hold. A seat goes to the first pad that is used while it is free.
#[derive(Default)]
pub struct Seats {
    taken: [Option<Seat>; Pad::ALL.len()],
    /// The device and model that last had each.
    last: [Option<(usize, String)>; Pad::ALL.len()],
}

impl Seats {
    /// Seats the pad that made `report` if it has no seat, one is free and `change` is deliberate.
    pub fn offer(&mut self, Report { device, model, .. }: &Report, change: Change, dead_zone: DeadZone) {
        let is_deliberate = match change {
            Change::Button(button, down) => down && button.meaning().is_some(),
            Change::Axis(Axis::StickX | Axis::StickY | Axis::HatX | Axis::HatY, value) => {
                dead_zone.is_pushed(value.abs())
            }
            Change::Axis(..) | Change::Unplugged => false,
        };
        if !is_deliberate || self.seat_of(*device).is_some() {
            return;
        }
        // A pad that dropped out gets its seat back, though it may have another number now.
        let unlikeness = |&pad: &Pad| match &self.last[pad as usize] {
            Some((last_device, last_model)) => {
                (last_model != model, last_model != model || last_device != device)
            }
            None => (true, true),
        };
        let free = Pad::ALL.into_iter().filter(|&pad| self.taken[pad as usize].is_none());
        if let Some(pad) = free.min_by_key(unlikeness) {
            self.taken[pad as usize] =
                Some(Seat { device: *device, pad, held: Vec::new(), stick: Vec2::ZERO });
            self.last[pad as usize] = Some((*device, model.clone()));
        }
    }

    /// Emits what `change` means, if `device` is seated.
    pub fn apply(&mut self, device: usize, change: Change, dead_zone: DeadZone, mut emit: impl FnMut(Event)) {
        let Some(seat) = self.seat_of(device) else { return };
        match change {
            Change::Button(button, down) => seat.set(Switch::Button(button), down, &mut emit),
            Change::Axis(_, value) if !value.is_finite() => {}
            Change::Axis(Axis::StickX, x) => seat.tilt(seat.stick.with_x(x), dead_zone, &mut emit),
            Change::Axis(Axis::StickY, y) => seat.tilt(seat.stick.with_y(-y), dead_zone, &mut emit),
            Change::Axis(axis, value) => {
                seat.set(Switch::Negative(axis), value < -PUSHED, &mut emit);
                seat.set(Switch::Positive(axis), value > PUSHED, &mut emit);
            }
            Change::Unplugged => {
                let pad = seat.pad;
                self.taken[pad as usize] = None;
                emit(Event::Unplug(pad));
            }
        }
    }

    /// The seated devices.
    pub fn devices(&self) -> impl Iterator<Item = usize> {
        self.taken.iter().flatten().map(|seat| seat.device)
    }

    fn seat_of(&mut self, device: usize) -> Option<&mut Seat> {
        self.taken.iter_mut().flatten().find(|seat| seat.device == device)
    }
}
