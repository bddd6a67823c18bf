//! Keeps a second tap from acting on what the first one uncovered.

use glam::Vec2;

use super::{Event, MouseButton, Phase, Pointer};
use crate::seconds;
use crate::ui::Layout;

/// The finger of a script or a bot that has picked its target by name, and so never presses by accident.
/// Hosts keep real fingers off this number.
pub const AIMED_FINGER: u32 = 99;

/// Nobody reads a new screen and answers it sooner than this.
const QUICK_TICKS: u32 = seconds(1.0 / 3.0);
/// How far from the first tap a second one strays, in pixels.
const SAME_PLACE: f32 = 24.0;

/// Filters a host's events before any screen sees them, since two taps may fall on two screens.
#[derive(Clone, Debug, Default)]
pub struct DoubleTapGuard {
    last: Option<Press>,
    /// What was on screen when the latest press that counted came down.
    seen: Layout,
    mouse: Vec2,
}

#[derive(Clone, Copy, Debug)]
struct Press {
    pointer: Pointer,
    place: Vec2,
    /// `None` while it is down.
    ticks_since_lift: Option<u32>,
}

impl DoubleTapGuard {
    /// Lets a tick pass, and takes out of `events` each quick second press that `layout` has changed under.
    pub fn filter(&mut self, events: &mut Vec<Event>, layout: &Layout, to_screen: impl Fn(Vec2) -> Vec2) {
        if let Some(Press { ticks_since_lift: Some(ticks), .. }) = &mut self.last {
            *ticks += 1;
        }
        self.last.take_if(|press| press.ticks_since_lift >= Some(QUICK_TICKS));
        events.retain(|event| self.admits(&event.map_position(&to_screen), layout));
    }

    /// Whether further ticks without events would change nothing here.
    pub fn is_idle(&self) -> bool {
        self.last.is_none_or(|press| press.ticks_since_lift.is_none())
    }

    fn admits(&mut self, event: &Event, layout: &Layout) -> bool {
        match *event {
            Event::Touch { finger, phase: Phase::Down, position } => {
                return self.press(Pointer::Finger(finger), position, layout);
            }
            Event::Mouse { button: MouseButton::Left, down: true } => {
                return self.press(Pointer::Mouse, self.mouse, layout);
            }
            Event::Touch { finger, phase: Phase::Up | Phase::Cancel, position } => {
                self.lift(Pointer::Finger(finger), position)
            }
            Event::Mouse { button: MouseButton::Left, down: false } => self.lift(Pointer::Mouse, self.mouse),
            Event::MouseMove(position) => self.mouse = position,
            _ => {}
        }
        true
    }

    fn press(&mut self, pointer: Pointer, place: Vec2, layout: &Layout) -> bool {
        let is_second = self
            .last
            .is_some_and(|last| last.ticks_since_lift.is_some() && last.place.distance(place) <= SAME_PLACE);
        let is_meant = !is_second
            || pointer == Pointer::Finger(AIMED_FINGER)
            || layout.offers_the_same_as(&self.seen, place);
        if is_meant {
            self.seen.clone_from(layout);
        }
        // An ignored press starts the wait again, so that a third tap is no more heard than the second.
        self.last = Some(Press { pointer, place, ticks_since_lift: None });
        is_meant
    }

    fn lift(&mut self, pointer: Pointer, place: Vec2) {
        if let Some(press) = self.last.take_if(|press| press.pointer == pointer) {
            let was_tap = press.place.distance(place) <= SAME_PLACE;
            self.last = was_tap.then_some(Press { ticks_since_lift: Some(0), ..press });
        }
    }
}
