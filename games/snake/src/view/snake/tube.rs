//! Paints a round, outlined body along any curve.
//!
//! The curve comes as joints. The cross-sections at two neighbouring joints bound a [slice](super::slice),
//! and each pixel lies in one slice alone, so nothing is painted twice and there are no seams.

use isocade_engine::prelude::*;

use super::skin::Skin;
use crate::view::SUN;

pub const OUTLINE_PIXELS: f32 = 1.1;
/// How far a shadow falls, as a share of the radius that casts it.
pub const SHADOW_REACH: f32 = 0.38;

/// One cross-section of a body, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Joint {
    pub center: Vec2,
    /// Toward the head, of length one.
    pub forward: Vec2,
    pub radius: f32,
    /// How many cells it is from the head, which keeps the markings fixed to the body.
    pub along: f32,
}

impl Joint {
    pub fn moved(self, offset: Vec2) -> Self {
        Self { center: self.center + offset, ..self }
    }

    /// The two ends of its cross-section, with room for the shadow and a soft edge.
    pub fn ends(self) -> [Vec2; 2] {
        let side = self.forward.perp();
        let shadow = -side.dot(SUN) * SHADOW_REACH * self.radius;
        let reach = self.radius + 0.5;
        [self.center + side * (reach + shadow.max(0.0)), self.center - side * (reach - shadow.min(0.0))]
    }
}

/// Paints a plain ball that just fits inside the body at `joint`.
pub fn paint_ball(image: &mut Image, skin: &Skin, joint: Joint) {
    let radius = joint.radius - 0.5;
    paint_shape(image, joint.center, radius, skin.outline, |offset| {
        let depth = radius - offset.length();
        (depth > -0.5).then(|| (depth, skin.shade(offset.dot(SUN) / radius, 1.0 - depth / radius, 0.0)))
    });
}

/// The pixel that lies `depth` pixels inside an outlined shape, softened where the edges cross it.
fn edged(behind: u32, outline: u32, inside: u32, depth: f32) -> u32 {
    if depth < 0.5 {
        mix(behind, outline, depth + 0.5)
    } else {
        mix(outline, inside, depth + 0.5 - OUTLINE_PIXELS)
    }
}

/// Blends two opaque pixels, red and blue in one multiplication.
fn mix(from: u32, to: u32, amount: f32) -> u32 {
    let weight = ((amount * 256.0) as i32).clamp(0, 256).unsigned_abs();
    let blend = |mask: u32| (((from & mask) * (256 - weight) + (to & mask) * weight) >> 8) & mask;
    0xff00_0000 | blend(0x00ff_00ff) | blend(0x0000_ff00)
}

/// Paints an outlined, rounded shape within `reach` of `center`, on an opaque image. For an offset from
/// the centre, `surface` gives how many pixels deep inside the shape that is, and its colour there.
pub fn paint_shape(
    image: &mut Image,
    center: Vec2,
    reach: f32,
    outline: Color,
    surface: impl Fn(Vec2) -> Option<(f32, Color)>,
) {
    let side = 2 * reach as i32 + 4;
    let area = Rect::around(center.as_ivec2(), side, side).intersection(image.clip());
    for y in area.y..area.bottom() {
        for x in area.x..area.right() {
            if let Some((depth, color)) = surface(vec2(x as f32 + 0.5, y as f32 + 0.5) - center) {
                let pixel = &mut image.row_mut(y)[x as usize];
                *pixel = edged(*pixel, outline.pixel(), color.pixel(), depth);
            }
        }
    }
}
