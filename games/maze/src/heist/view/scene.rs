//! All that one frame is drawn from.

use isocade_engine::party::Roster;
use isocade_engine::prelude::*;

use crate::heist::layout::Places;
use crate::heist::rules::Position;
use crate::heist::show::Show;

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub position: &'a Position,
    pub roster: &'a Roster,
    pub show: &'a Show,
    pub places: &'a Places,
    /// In ticks.
    pub time: f32,
}

impl Scene<'_> {
    /// How near the next beat is, from 0 to 1.
    pub fn phase(&self, canvas: &Canvas) -> f32 {
        (canvas.time(self.position.age) / self.position.beat_ticks() as f32).clamp(0.0, 1.0)
    }
}
