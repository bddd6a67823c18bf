//! Tells a stick that is pushed from one that rests off centre.

use isocade_engine::glam::Vec2;
use isocade_shell::store::Settings;

/// An axis that stands for a button is down beyond this.
pub const PUSHED: f32 = 0.5;

/// How far a stick may lean with nobody touching it.
#[derive(Clone, Copy)]
pub struct DeadZone(f32);

impl DeadZone {
    pub fn of(settings: &Settings) -> Self {
        Self(f32::from(settings.dead_zone) / 100.0)
    }

    /// Whether an axis is surely pushed towards its positive end.
    pub fn is_pushed(self, value: f32) -> bool {
        value > self.0.max(PUSHED)
    }

    /// Where a stick is, with any lean inside the zone taken as none.
    pub fn settle(self, stick: Vec2) -> Vec2 {
        if stick.length() > self.0 { stick } else { Vec2::ZERO }
    }
}
