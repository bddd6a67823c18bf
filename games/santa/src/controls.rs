//! Turns touch, mouse, keys and pad into steering.
//!
//! Steering is worked out afresh each tick from what is down now, never from presses and releases, so no lost
//! release can leave it stuck.

use isocade_engine::input::{Contact, Pointer};
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

/// The slide that gives full steering.
pub const FULL_SLIDE_PIXELS: f32 = 36.0;

/// Whether a press that begins at `point` steers.
pub fn is_on_steering_half(point: Vec2, screen: &Screen) -> bool {
    point.y >= screen.bounds.center().y as f32
}

/// A press that is steering.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Slide {
    pointer: Pointer,
    /// Where the press would be for no steering. It trails a long slide, so that turning back is quick.
    pub neutral: Vec2,
    /// From -1 to 1.
    pub amount: f32,
}

/// What steering remembers between ticks.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Controls {
    /// The press that steers: the oldest that began on the lower half and is still in the frame.
    pub slide: Option<Slide>,
}

impl Controls {
    /// This tick's steering, from -1 (left) to 1.
    pub fn steering(&mut self, input: &Input, screen: &Screen) -> f32 {
        let steers = |it: &&Contact| {
            is_on_steering_half(it.start, screen) && screen.bounds.inset(-1).contains(it.position)
        };
        self.slide = input.contacts().find(steers).map(|contact| self.follow(contact));
        (input.axis(Seat::Any).x + self.slide.map_or(0.0, |slide| slide.amount)).clamp(-1.0, 1.0)
    }

    fn follow(&self, contact: &Contact) -> Slide {
        let Contact { pointer, position, .. } = *contact;
        let neutral = match self.slide {
            _ if contact.ticks == 0 => contact.start.x,
            Some(slide) if slide.pointer == pointer => slide.neutral.x,
            // A finger that takes over, or comes back into the frame, starts from where it is.
            _ => position.x,
        };
        let offset = (position.x - neutral).clamp(-FULL_SLIDE_PIXELS, FULL_SLIDE_PIXELS);
        Slide { pointer, neutral: position - vec2(offset, 0.0), amount: offset / FULL_SLIDE_PIXELS }
    }
}
