//! The stars and glints that rewards, snow and night skies share.

use glam::{IVec2, Vec2};
use isocade_raster::{Color, Image, Rect};

use crate::math;

/// Paints a four-pointed glint that reaches `arm` pixels from `center`.
pub fn twinkle(image: &mut Image, center: IVec2, arm: i32, color: Color) {
    let (span, core) = (2 * arm + 1, arm / 3 * 2 + 1);
    for (width, height) in [(span, 1), (1, span), (core, core)] {
        image.fill_rect(Rect::around(center, width, height), color);
    }
}

/// The outline of an upright five-pointed star round the origin, with Y down.
pub fn star_outline(radius: f32) -> [Vec2; 10] {
    const WAIST: f32 = 0.46;
    std::array::from_fn(|index| {
        let angle = math::TAU * index as f32 / 10.0;
        Vec2::new(math::sin(angle), -math::cos(angle)) * radius * [1.0, WAIST][index % 2]
    })
}
