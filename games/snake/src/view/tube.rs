//! Paints a round, outlined body along any curve.
//!
//! The curve comes as joints. The cross-sections at two neighbouring joints bound a slice, and each pixel
//! lies in one slice alone, so nothing is painted twice and there are no seams.

use isocade_engine::prelude::*;

use super::skin::{Skin, Tile};
use super::{SHADOW, SUN};

const OUTLINE_PIXELS: f32 = 1.1;
/// How far a shadow falls, as a share of the radius that casts it.
pub const SHADOW_REACH: f32 = 0.5;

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
    fn ends(self) -> [Vec2; 2] {
        let side = self.forward.perp();
        let shadow = -side.dot(SUN) * SHADOW_REACH * self.radius;
        let reach = self.radius + 0.5;
        [self.center + side * (reach + shadow.max(0.0)), self.center - side * (reach - shadow.min(0.0))]
    }
}

/// Paints the slice between two joints, with its shadow, on an opaque image.
pub fn paint_slice(image: &mut Image, texture: &Image, outline: Color, back: Joint, front: Joint) {
    let ([a, b], [c, d]) = (back.ends(), front.ends());
    let (low, high) =
        ((a.min(b).min(c).min(d) + 0.49).as_ivec2(), (a.max(b).max(c).max(d) + 0.51).as_ivec2());
    let area = Rect::new(low.x, low.y, high.x - low.x, high.y - low.y).intersection(image.clip());
    if area.is_empty() {
        return;
    }
    let side = (back.forward + front.forward).normalize_or(front.forward).perp();
    let (tile, shadow_shift) = (Tile::new(texture, side), -side.dot(SUN) * SHADOW_REACH);
    let (outline, shadow) = (outline.pixel(), SHADOW.with_alpha(255).pixel());
    for y in area.y..area.bottom() {
        let row = &mut image.row_mut(y)[area.x as usize..area.right() as usize];
        for (x, pixel) in (area.x..).zip(row) {
            let point = vec2(x as f32 + 0.5, y as f32 + 0.5);
            let past_back = (point - back.center).dot(back.forward);
            let past_front = (point - front.center).dot(front.forward);
            if past_back < 0.0 || past_front >= 0.0 {
                continue;
            }
            let share = past_back / (past_back - past_front);
            let radius = math::lerp(back.radius, front.radius, share);
            let aside = (point - back.center.lerp(front.center, share)).dot(side);
            let depth = radius - aside.abs();
            if depth < 0.5 && (aside - shadow_shift * radius).abs() < radius {
                *pixel = mix(*pixel, shadow, f32::from(SHADOW.alpha()) / 255.0);
            }
            if depth > -0.5 {
                let skin = tile.pixel(math::lerp(back.along, front.along, share), aside / radius);
                *pixel = edged(*pixel, outline, skin, depth);
            }
        }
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
