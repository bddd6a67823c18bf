//! Turns what any number of pads do into the events of two.

use gilrs::{Axis, Button};
use isocade_engine::glam::Vec2;
use isocade_engine::input::{Event, Pad, PadButton};

const PADS: [Pad; 2] = [Pad::First, Pad::Second];
/// An axis counts as pushed beyond this, so that a drifting stick takes no seat.
pub const PUSHED: f32 = 0.5;

/// One report from a pad.
#[derive(Clone, Copy, Debug)]
pub enum Change {
    Button(Button, bool),
    /// From -1 to 1, with Y up.
    Axis(Axis, f32),
    Unplugged,
}

/// A part of a pad that is either held or not.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Switch {
    Button(Button),
    Positive(Axis),
    Negative(Axis),
}

impl Switch {
    fn meaning(self) -> Option<PadButton> {
        Some(match self {
            Self::Button(Button::DPadUp) | Self::Positive(Axis::DPadY) => PadButton::Up,
            Self::Button(Button::DPadDown) | Self::Negative(Axis::DPadY) => PadButton::Down,
            Self::Button(Button::DPadLeft) | Self::Negative(Axis::DPadX) => PadButton::Left,
            Self::Button(Button::DPadRight) | Self::Positive(Axis::DPadX) => PadButton::Right,
            Self::Button(Button::LeftTrigger | Button::LeftTrigger2) | Self::Positive(Axis::LeftZ) => {
                PadButton::L
            }
            Self::Button(Button::RightTrigger | Button::RightTrigger2) | Self::Positive(Axis::RightZ) => {
                PadButton::R
            }
            Self::Button(Button::South) => PadButton::South,
            Self::Button(Button::East) => PadButton::East,
            Self::Button(Button::West) => PadButton::West,
            Self::Button(Button::North) => PadButton::North,
            Self::Button(Button::Start) => PadButton::Start,
            Self::Button(Button::Select) => PadButton::Select,
            _ => return None,
        })
    }
}

/// Whether `button` stands for anything without being remapped.
pub fn has_meaning(button: Button) -> bool {
    Switch::Button(button).meaning().is_some()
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

    fn tilt(&mut self, stick: Vec2, emit: &mut impl FnMut(Event)) {
        self.stick = stick.clamp(Vec2::NEG_ONE, Vec2::ONE);
        emit(Event::Stick { pad: self.pad, position: self.stick });
    }
}

/// Which devices the two players hold. A seat goes to the first pad that is used while it is free.
#[derive(Default)]
pub struct Seats([Option<Seat>; 2]);

impl Seats {
    /// Seats `device` if it has no seat, one is free and `change` is deliberate. Returns the seat it took.
    pub fn offer(&mut self, device: usize, change: Change) -> Option<Pad> {
        let is_deliberate = match change {
            Change::Button(button, down) => down && has_meaning(button),
            Change::Axis(Axis::LeftStickX | Axis::LeftStickY | Axis::DPadX | Axis::DPadY, value) => {
                value.abs() > PUSHED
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
    pub fn apply(&mut self, device: usize, change: Change, mut emit: impl FnMut(Event)) {
        let Some(seat) = self.seat_of(device) else { return };
        match change {
            Change::Button(button, down) => seat.set(Switch::Button(button), down, &mut emit),
            Change::Axis(_, value) if !value.is_finite() => {}
            Change::Axis(Axis::LeftStickX, x) => seat.tilt(seat.stick.with_x(x), &mut emit),
            Change::Axis(Axis::LeftStickY, y) => seat.tilt(seat.stick.with_y(-y), &mut emit),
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
