//! A straight pot, judged by geometry alone.

use isocade_engine::glam::DVec2;
use isocade_engine::prelude::*;

use super::physics::Pocket;
use super::{Shot, Spin};

#[derive(Clone, Copy, Debug)]
pub struct Pot {
    /// From 0 to 1.
    pub ease: f32,
    /// The cue ball's run to the contact.
    pub way: DVec2,
    /// The bomb's run to the pocket.
    pub run: DVec2,
}

impl Pot {
    /// Of the bomb at `bomb` from `cue`, unless the cut is too thin.
    pub fn of(cue: DVec2, bomb: DVec2, pocket: &Pocket) -> Option<Self> {
        let run = pocket.throat() - bomb;
        let way = bomb - run.normalize_or_zero() * 2.0 - cue;
        let fullness = way.normalize_or_zero().dot(run.normalize_or_zero());
        let ease = fullness * fullness / (1.0 + (way.length() + 4.0) * run.length() / 150.0);
        (fullness > 0.15).then_some(Self { ease: ease as f32, way, run })
    }

    pub fn shot(self, power: f32, spin: Spin) -> Shot {
        Shot { angle: math::atan2(self.way.y as f32, self.way.x as f32), power, spin }
    }
}
