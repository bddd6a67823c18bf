//! Keeps a second tap from acting on what the first one uncovered.

use glam::Vec2;
use serde::{Deserialize, Serialize};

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

/// A [`DoubleTapGuard`] in a save state. In place of a layout, it has whether the screen has changed under the tap.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SavedTaps {
    last: Option<Press>,
    has_changed: bool,
    mouse: Vec2,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Press {
    pointer: Pointer,
    place: Vec2,
    /// Whether it may be the second half of a double tap.
    is_second: bool,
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
        // Presses are compared where they fall on the display, which a change of screen may have turned.
        events.retain(|event| {
            let Some(press) = self.follow(event) else { return true };
            let is_meant = !press.is_second || layout.offers_the_same_as(&self.seen, to_screen(press.place));
            if is_meant {
                self.seen.clone_from(layout);
            }
            is_meant
        });
    }

    /// Its state, while `layout` is on screen.
    pub fn save(&self, layout: &Layout, to_screen: impl Fn(Vec2) -> Vec2) -> SavedTaps {
        let has_changed =
            self.last.is_some_and(|it| !layout.offers_the_same_as(&self.seen, to_screen(it.place)));
        SavedTaps { last: self.last, has_changed, mouse: self.mouse }
    }

    /// The inverse of [`Self::save`].
    pub fn restored(SavedTaps { last, has_changed, mouse }: SavedTaps, layout: &Layout) -> Self {
        Self { last, seen: if has_changed { Layout::default() } else { layout.clone() }, mouse }
    }

    /// Whether further ticks without events would change nothing here.
    pub fn is_idle(&self) -> bool {
        self.last.is_none_or(|press| press.ticks_since_lift.is_none())
    }

    /// Returns the press that `event` begins, if any.
    fn follow(&mut self, event: &Event) -> Option<Press> {
        match *event {
            Event::Touch { finger, phase: Phase::Down, position } => {
                return Some(self.press(Pointer::Finger(finger), position));
            }
            Event::Mouse { button: MouseButton::Left, down: true } => {
                return Some(self.press(Pointer::Mouse, self.mouse));
            }
            Event::Touch { finger, phase: Phase::Up | Phase::Cancel, position } => {
                self.lift(Pointer::Finger(finger), position)
            }
            Event::Mouse { button: MouseButton::Left, down: false } => self.lift(Pointer::Mouse, self.mouse),
            Event::MouseMove(position) => self.mouse = position,
            _ => {}
        }
        None
    }

    fn press(&mut self, pointer: Pointer, place: Vec2) -> Press {
        let follows =
            |last: Press| last.ticks_since_lift.is_some() && last.place.distance(place) <= SAME_PLACE;
        let is_second = pointer != Pointer::Finger(AIMED_FINGER) && self.last.is_some_and(follows);
        // Even one that is ignored starts the wait again, so that a third tap is no more heard than the second.
        *self.last.insert(Press { pointer, place, is_second, ticks_since_lift: None })
    }

    fn lift(&mut self, pointer: Pointer, place: Vec2) {
        if let Some(press) = self.last.take_if(|press| press.pointer == pointer) {
            let was_tap = press.place.distance(place) <= SAME_PLACE;
            self.last = was_tap.then_some(Press { ticks_since_lift: Some(0), ..press });
        }
    }
}
