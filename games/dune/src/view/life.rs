//! What moves in a picture.

use isocade_engine::prelude::*;

use super::light;
use crate::layout::PICTURE;
use crate::rules::story::Light;

/// One moving part, in the picture's coordinates.
#[derive(Clone, Copy, Debug)]
pub enum Life {
    /// Points that twinkle within an area.
    Glints(Rect, Color),
    /// Grains that cross an area at this many pixels a tick.
    Drift { area: Rect, velocity: Vec2, count: i32, color: Color },
    /// Puffs that swell and fade as they travel.
    Smoke { from: Vec2, travel: Vec2, radius: f32, color: Color },
    /// A flickering pool of light of this radius.
    Lamp(Vec2, f32, Color),
    /// Rows that waver by up to this many pixels, for heat, water and cloth.
    Waver(Rect, f32),
    /// Drops that fall from a point to the water at this height.
    Drip(Vec2, f32),
    /// Wings of this span that cross the sky at this height.
    Flier(f32, f32, Color),
    /// A rare bolt, down from this point.
    Lightning(Vec2),
    /// The worm, which fills this area and sways from its base.
    Worm(Rect),
}

impl Life {
    /// The same part of a picture whose left and right are swapped.
    pub fn mirrored(mut self) -> Self {
        let flip_area = |area: &mut Rect| area.x = PICTURE.x - area.right();
        let flip_point = |point: &mut Vec2| point.x = PICTURE.x as f32 - point.x;
        match &mut self {
            Self::Glints(area, _) | Self::Waver(area, _) | Self::Worm(area) => flip_area(area),
            Self::Lamp(at, ..) | Self::Drip(at, _) | Self::Lightning(at) => flip_point(at),
            Self::Drift { area, velocity, .. } => {
                flip_area(area);
                velocity.x = -velocity.x;
            }
            Self::Smoke { from, travel, .. } => {
                flip_point(from);
                travel.x = -travel.x;
            }
            Self::Flier(..) => {}
        }
        self
    }

    /// The same part in another light. What shines by itself keeps its colour.
    pub fn relit(mut self, light: Light) -> Self {
        if let Self::Drift { color, .. } | Self::Smoke { color, .. } = &mut self {
            *color = light::relit(*color, light);
        }
        self
    }
}
