//! How a bot plays: through the same events as a person.

use std::collections::VecDeque;

use glam::Vec2;

use crate::Screen;
use crate::input::{AIMED_FINGER, Event, Key, Pad, PadButton, Phase};
use crate::ui::Layout;

/// Inputs that a bot has decided on and not yet made.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// `None` ends a tick.
    steps: VecDeque<Option<Event>>,
}

impl Plan {
    /// Whether everything planned has been done.
    pub fn is_done(&self) -> bool {
        self.steps.is_empty()
    }

    /// Takes the events of the next tick.
    pub fn next_tick(&mut self) -> impl Iterator<Item = Event> {
        std::iter::from_fn(|| self.steps.pop_front().flatten()).fuse()
    }
}

/// What a bot sees of the screen, and the means to plan its inputs.
#[derive(Debug)]
pub struct Hands<'a> {
    /// The screen.
    pub screen: &'a Screen,
    /// What can be tapped.
    pub layout: &'a Layout,
    plan: &'a mut Plan,
}

impl<'a> Hands<'a> {
    /// Hands that add to `plan`.
    pub fn new(screen: &'a Screen, layout: &'a Layout, plan: &'a mut Plan) -> Self {
        Self { screen, layout, plan }
    }

    /// Makes any event; it takes no tick.
    pub fn send(&mut self, event: Event) {
        self.plan.steps.push_back(Some(event));
    }

    /// Lets time pass.
    pub fn wait(&mut self, ticks: u32) {
        self.plan.steps.extend((0..ticks).map(|_| None));
    }

    /// Presses and releases a key, in two ticks.
    pub fn key(&mut self, key: Key) {
        self.press(|down| Event::Key { key, down });
    }

    /// Presses and releases a button of the first pad, in two ticks.
    pub fn pad(&mut self, button: PadButton) {
        self.press(|down| Event::Button { pad: Pad::First, button, down });
    }

    /// Holds the first pad's stick at `position`.
    pub fn stick(&mut self, position: Vec2) {
        self.send(Event::Stick { pad: Pad::First, position });
    }

    /// Holds the stick of `seat`'s usual pad at `axis`, and its action button down or up. It takes no tick.
    pub fn play_seat(&mut self, seat: usize, axis: Vec2, is_acting: bool) {
        let pad = Pad::ALL[seat];
        self.send(Event::Stick { pad, position: axis });
        self.send(Event::Button { pad, button: PadButton::South, down: is_acting });
    }

    /// Types a character a tick.
    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            self.send(Event::Typed(character));
            self.wait(1);
        }
    }

    /// Puts down, moves or lifts a finger; it takes no tick.
    pub fn touch(&mut self, phase: Phase, position: Vec2) {
        self.send(Event::Touch { finger: AIMED_FINGER, phase, position });
    }

    /// Taps a point, in two ticks.
    pub fn tap(&mut self, position: Vec2) {
        self.press(|down| Event::Touch {
            finger: AIMED_FINGER,
            phase: if down { Phase::Down } else { Phase::Up },
            position,
        });
    }

    /// Taps the middle of the widget `id`, and says whether it is there.
    pub fn tap_widget(&mut self, id: &str) -> bool {
        self.layout.find(id).map(|widget| self.tap(widget.rect.middle())).is_some()
    }

    /// Presses, moves in a straight line for `ticks`, and releases.
    pub fn drag(&mut self, from: Vec2, to: Vec2, ticks: u32) {
        self.touch(Phase::Down, from);
        for step in 1..=ticks {
            self.wait(1);
            self.touch(Phase::Move, from.lerp(to, step as f32 / ticks as f32));
        }
        self.touch(Phase::Up, to);
        self.wait(1);
    }

    fn press(&mut self, event: impl Fn(bool) -> Event) {
        for down in [true, false] {
            self.send(event(down));
            self.wait(1);
        }
    }
}
