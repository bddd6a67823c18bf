//! Input in party play, where each seat has a direction and one button, whatever it plays with.

use glam::Vec2;
use isocade_raster::Rect;

use super::Input;
use crate::input::buttons::{Action, Direction, Switch};
use crate::input::event::PadButton;
use crate::input::pointers::{Contact, Gesture};
use crate::input::seat::{Seat, Seating, Station};

/// A finger that stays pushed steps a cursor this often.
const TOUCH_REPEAT_TICKS: u32 = 12;
const TOUCH_REPEAT_TILT: f32 = 0.9;

/// What one seat is doing on this tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SeatInput {
    /// Its stick, keys or sliding finger, with Y down, up to a length of 1.
    pub axis: Vec2,
    /// The direction that it has just pressed or swiped.
    pub turn: Option<Direction>,
    /// The same, and again while it is held, for a cursor.
    pub step: Option<Direction>,
    /// Whether it has just pressed its button: any face button, Space on the left, Enter on the right, or a tap.
    pub acts: bool,
    /// Where that tap was, if the seat has the screen to itself and so can point at things.
    pub tap: Option<Vec2>,
    /// Where it was otherwise.
    pub shared_tap: Option<Vec2>,
    /// The last tilt of a sliding finger that has just lifted.
    pub lets_go: Option<Vec2>,
}

/// One press at a station.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// A direction, which repeats while it is held.
    Step(Direction),
    /// Its button.
    Act,
    /// East, on a pad.
    Back,
}

impl Input {
    /// Says who plays with what.
    pub fn seat(&mut self, seating: Seating) {
        self.buttons.seating = seating;
    }

    /// What `seat` is doing, on a screen of these `bounds`.
    pub fn of_seat(&self, seat: Seat, bounds: Rect) -> SeatInput {
        let (buttons, seating) = (&self.buttons, &self.buttons.seating);
        let is_own = |contact: &Contact| seating.seat_at(contact.start, bounds) == Some(seat);
        let mut input = SeatInput {
            axis: self.axis(seat),
            turn: self.turns(seat).last(),
            step: buttons.repeated().filter_map(|switch| buttons.direction(switch, seat)).last(),
            acts: buttons.pressed.iter().any(|&switch| self.is_action(switch) && buttons.is_of(switch, seat)),
            ..SeatInput::default()
        };
        if let Some(finger) = self.contacts().find(|contact| contact.dragged && is_own(contact)) {
            input.axis += finger.tilt();
            let is_due = finger.ticks > TOUCH_REPEAT_TICKS && finger.ticks.is_multiple_of(TOUCH_REPEAT_TICKS);
            if is_due && finger.tilt().length() > TOUCH_REPEAT_TILT {
                input.step = Some(Direction::nearest(finger.tilt()));
            }
        }
        for gesture in self.gestures() {
            match *gesture {
                Gesture::Swipe(finger, way) if is_own(&finger) => {
                    (input.turn, input.step) = (Some(way), Some(way))
                }
                Gesture::Release(finger) if is_own(&finger) && finger.dragged => {
                    input.lets_go = Some(finger.tilt())
                }
                Gesture::Release(finger) if is_own(&finger) => {
                    input.acts = true;
                    match seating.on_screen().count() {
                        1 => input.tap = Some(finger.start),
                        _ => input.shared_tap = Some(finger.start),
                    }
                }
                _ => {}
            }
        }
        SeatInput { axis: input.axis.clamp_length_max(1.0), ..input }
    }

    /// What each pad and each half of the keyboard pressed on this tick, whoever has them.
    pub fn presses(&self) -> impl Iterator<Item = (Station, Press)> {
        self.buttons.repeated().filter_map(|switch| {
            let press = match (self.buttons.direction(switch, Seat::Any), switch) {
                (Some(direction), _) => Press::Step(direction),
                _ if !self.buttons.pressed.contains(&switch) => return None,
                (_, Switch::Button(_, PadButton::East)) => Press::Back,
                _ => self.is_action(switch).then_some(Press::Act)?,
            };
            Some((switch.station()?, press))
        })
    }

    /// The pads whose Start went down on this tick.
    pub fn starters(&self) -> impl Iterator<Item = Station> {
        let is_start = |switch: &&Switch| matches!(switch, Switch::Button(_, PadButton::Start));
        self.buttons.pressed.iter().filter(is_start).filter_map(|switch| switch.station())
    }

    fn is_action(&self, switch: Switch) -> bool {
        let is_face =
            matches!(switch, Switch::Button(_, PadButton::East | PadButton::West | PadButton::North));
        is_face || self.buttons.means(switch, Action::Confirm)
    }
}
