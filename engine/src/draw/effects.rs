//! Small rewards and knocks that every game uses. They belong in a save's transient part.

use std::fmt::{Display, Write};

use arrayvec::{ArrayString, ArrayVec};
use glam::{IVec2, Vec2, ivec2, vec2};
use isocade_fonts::Face;
use isocade_raster::Color;
use serde::{Deserialize, Serialize};

use super::{Canvas, TextStyle};
use crate::math;

const FLOATER_TICKS: u32 = 54;
const FLOATER_RISE_PIXELS: f32 = 24.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Floater {
    text: ArrayString<48>,
    position: Vec2,
    color: Color,
    age: u32,
}

/// Numbers and words that rise from where something happened.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Floaters(ArrayVec<Floater, 12>);

impl Floaters {
    /// Starts one centred on `position`; if there are too many, the oldest gives way.
    pub fn add(&mut self, position: Vec2, color: Color, text: impl Display) {
        if self.0.is_full() {
            self.0.remove(0);
        }
        let mut floater = Floater { text: ArrayString::new(), position, color, age: 0 };
        let written = write!(floater.text, "{text}");
        debug_assert!(written.is_ok(), "{text} is too long to float");
        self.0.push(floater);
    }

    /// Ages them by a tick.
    pub fn tick(&mut self) {
        self.0.retain(|floater| {
            floater.age += 1;
            floater.age < FLOATER_TICKS
        });
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Draws them at the frame pixels that `project` gives for their positions, kept inside the safe area.
    pub fn draw(&self, canvas: &mut Canvas, project: impl Fn(Vec2) -> Vec2) {
        for floater in &self.0 {
            let life = canvas.time(floater.age) / FLOATER_TICKS as f32;
            let at = project(floater.position) - vec2(0.0, FLOATER_RISE_PIXELS * math::ease_out(life));
            let room = canvas.screen.safe.inset_xy(Face::Bold.width(&floater.text) / 2 + 2, 4);
            let anchor = at.as_ivec2().min(ivec2(room.right(), room.bottom() - 10)).max(room.origin());
            let color = Color::WHITE.mix(floater.color, life * 6.0);
            canvas.text(anchor, TextStyle::hud(Face::Bold).color(color).centered(), floater.text);
        }
    }
}

/// A shake of the picture that dies away.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Shake {
    pixels: f32,
    ticks: u32,
}

impl Shake {
    const DECAY_PER_TICK: f32 = 0.88;

    /// Shakes by up to `pixels`, unless it is already shaking harder.
    pub fn kick(&mut self, pixels: f32) {
        self.pixels = self.pixels.max(pixels);
    }

    /// Calms it by a tick.
    pub fn tick(&mut self) {
        *self = match self.pixels * Self::DECAY_PER_TICK {
            pixels if pixels < 0.5 => Self::default(),
            pixels => Self { pixels, ticks: self.ticks.wrapping_add(1) },
        };
    }

    /// Whether it has stopped.
    pub fn is_still(&self) -> bool {
        self.pixels == 0.0
    }

    /// Shifts all that has been drawn so far, unless the player asked for reduced motion.
    pub fn apply(&self, canvas: &mut Canvas) {
        let jitter = |axis| (math::noise(self.ticks as i32, axis) * 2.0 - 1.0) * self.pixels;
        let offset = vec2(jitter(0), jitter(1)).round().as_ivec2();
        if offset != IVec2::ZERO && !canvas.screen.reduced_motion {
            canvas.scroll(offset);
        }
    }
}
