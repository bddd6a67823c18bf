//! Marks in the snow that make up for the slanting view: where he is heading, how near the edge is, and the next lurch.

use isocade_engine::palette::{GOLD, INK, RED};
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::Camera;

use crate::rules::tuning::SWAY_SPEED;
use crate::rules::{Position, Roof, Side};

/// Dots on the line straight ahead of him, and the metres between them.
const HEADING_DOTS: u8 = 6;
const DOT_SPACING: f32 = 0.5;
/// The edge starts to show stripes when he is this near, in metres.
const WARNING_METRES: f32 = 0.85;
/// The stripes along the edge, and the length of each.
const STRIPES: u8 = 14;
const STRIPE_METRES: f32 = 0.5;

/// Dots ahead of his `feet`, which show what he will meet if he holds his line.
pub fn heading(image: &mut Image, camera: &Camera, roof: &Roof, feet: Vec3, color: Color) {
    for dot in 0..HEADING_DOTS {
        let z = feet.z + DOT_SPACING * f32::from(dot + 2);
        let color = if feet.x.abs() < roof.half_width(z) { color } else { RED[3] };
        let at = camera.project(Roof::point(feet.x, z)).round().as_ivec2();
        image.fill_round_rect(Rect::around(at, 5, 4), 2, color.faded(0.7 - 0.09 * f32::from(dot)));
    }
}

/// Hazard stripes along the edge that he is close to, wider as he gets closer.
pub fn edge_warning(image: &mut Image, camera: &Camera, position: &Position) {
    let Position { santa, roof, .. } = position;
    let first = (santa.z / STRIPE_METRES) as u8;
    for stripe in first.saturating_sub(3)..first + STRIPES - 3 {
        let z = f32::from(stripe) * STRIPE_METRES;
        let half_width = roof.half_width(z + STRIPE_METRES / 2.0);
        let nearness = math::progress(half_width - santa.x.abs(), WARNING_METRES, WARNING_METRES / 2.0);
        if nearness > 0.0 && !roof.is_fenced(z) {
            let side = Side::of(santa.x).sign();
            let (outer, inner) = (side * half_width, side * (half_width - 0.28 * nearness));
            let corners = [(outer, z), (inner, z), (inner, z + STRIPE_METRES), (outer, z + STRIPE_METRES)];
            let color = if stripe % 2 == 0 { INK } else { GOLD[3] };
            image.fill_polygon(&corners.map(|(x, z)| camera.pixel(Roof::point(x, z)).as_vec2()), color);
        }
    }
}

/// One to three arrowheads beside his `feet`, on the side that he is about to lurch to.
pub fn lurch_arrows(image: &mut Image, camera: &Camera, feet: Vec3, warning: f32) {
    let (way, count) = (warning.signum(), 0.2 + 3.0 * warning.abs() / SWAY_SPEED.1);
    let origin = camera.project(Roof::point(feet.x, feet.z));
    for index in [0.0, 1.0, 2.0] {
        let size = 9.0 * math::progress(count - index, 0.2, 0.55);
        let tip = (origin + vec2(way, -0.2 * way) * (37.0 + 12.0 * index)).round();
        for (radius, color) in [(3.3, INK), (2.0, GOLD[3])].into_iter().filter(|_| size > 2.0) {
            for rise in [-size, size] {
                image.fill_capsule(tip, tip + vec2(-0.8 * way * size, rise), radius, color);
            }
        }
    }
}
