//! The pond.

use isocade_engine::palette::{PINK, SAND, STONE, TEAL};
use isocade_engine::prelude::*;

use super::{BORDER_PIXELS, ornaments, plants};
use crate::layout::Places;
use crate::view::SUN;
use crate::view::scatter::chance;

/// An ellipse of water.
#[derive(Clone, Copy)]
pub struct Pond {
    pub center: Vec2,
    pub radii: Vec2,
}

impl Pond {
    /// In the margin to the right of the field, or else below it, if one is wide enough.
    pub fn of(places: &Places, frame: Rect) -> Option<Self> {
        let border = places.lawn.inset(-BORDER_PIXELS);
        let right = (frame.right() - border.right()) as f32;
        let below = (frame.bottom() - border.bottom()) as f32;
        let corner = frame.size().as_vec2();
        if right >= 60.0 {
            Some(Self { center: corner - vec2(0.36 * right, 96.0), radii: vec2(0.54 * right, 60.0) })
        } else {
            (below >= 150.0).then(|| Self { center: corner - vec2(28.0, 40.0), radii: vec2(72.0, 50.0) })
        }
    }

    pub fn is_near(self, point: Vec2, margin: f32) -> bool {
        ((point - self.center) / (self.radii + margin)).length() < 1.0
    }

    pub fn paint(self, image: &mut Image) {
        let Self { center, radii } = self;
        image.fill_ellipse(center, radii + 4.0, SAND[0]);
        image.fill_ellipse(center, radii, TEAL[1]);
        image.fill_ellipse(center - SUN * 4.0, radii - 4.0, TEAL[2]);
        image.glow(center - SUN * 8.0, radii * 0.85, TEAL[3].with_alpha(170));
        let stones = (radii.element_sum() / 3.4) as i32;
        for stone in 0..stones {
            let at = center + Vec2::from_angle(stone as f32 * math::TAU / stones as f32) * (radii + 2.0);
            plants::boulder(image, at, vec2(4.0, 3.0) + vec2(chance(at, 1), chance(at, 2)) * 2.5);
        }
        for (x, y, radius) in [(-0.4, -0.45, 7.0), (0.0, -0.62, 5.0), (0.15, 0.5, 8.0), (-0.45, 0.35, 9.0)] {
            plants::lily_pad(image, center + vec2(x, y) * radii, radius);
        }
        plants::flower(image, center + vec2(-0.4, -0.48) * radii, 4.5, &PINK);
        plants::flower(image, center + vec2(0.17, 0.47) * radii, 4.0, &STONE);
        ornaments::place(image, &ornaments::FROG, center + vec2(-0.45, 0.42) * radii);
    }
}
