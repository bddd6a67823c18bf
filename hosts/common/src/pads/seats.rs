//! Turns what any number of pads do into the events of two.

use isocade_engine::glam::Vec2;
use isocade_engine::input::{Event, Pad, PadButton};

use super::dead_zone::{DeadZone, PUSHED};
use super::report::{Axis, Button, Change};

const PADS: [Pad; 2] = [Pad::First, Pad::Second];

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

/// Which devices the two players hold. A seat goes to the first pad that is used while it is free.
#[derive(Default)]
pub struct Seats([Option<Seat>; 2]);

impl Seats {
    /// Seats `device` if it has no seat, one is free and `change` is deliberate. Returns the seat it took.
    pub fn offer(&mut self, device: usize, change: Change, dead_zone: DeadZone) -> Option<Pad> {
        let is_deliberate = match change {
            Change::Button(button, down) => down && button.meaning().is_some(),
            Change::Axis(Axis::StickX | Axis::StickY | Axis::HatX | Axis::HatY, value) => {
                dead_zone.is_pushed(value.abs())
            }
            Change::Axis(..) | Change::Unplugged => false,
        };
        if !is_deliberate || self.seat_of(device).is_some() {
            return None;
        }
        let (seat, pad) = self.0.iter_mut().zip(PADS).find(|(seat, _)| seat.is_none())?;
        *seat = Some(Seat { device, pad, held: Vec::new(), stick: Vec2::ZERO });
        Some(pad)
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
                self.0[pad as usize] = None;
                emit(Event::Unplug(pad));
            }
        }
    }

    /// The seated devices.
    pub fn devices(&self) -> impl Iterator<Item = usize> {
        self.0.iter().flatten().map(|seat| seat.device)
    }

    fn seat_of(&mut self, device: usize) -> Option<&mut Seat> {
        self.0.iter_mut().flatten().find(|seat| seat.device == device)
    }
}
