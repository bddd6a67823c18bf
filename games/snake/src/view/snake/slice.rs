//! Paints one slice of a body. A long snake covers half the frame, so this goes eight pixels at a time.

use fearless_simd::{dispatch, f32x8, i32x8, prelude::*};
use isocade_engine::prelude::*;
use isocade_engine::raster::simd;

use super::skin::Tile;
use super::tube::{Joint, OUTLINE_PIXELS, SHADOW_REACH};
use crate::view::{SHADOW, SUN};

const LANES: usize = 8;

/// Paints the slice between two joints, with its shadow, on an opaque image at least eight pixels wide.
pub fn paint(image: &mut Image, texture: &Image, outline: Color, back: Joint, front: Joint) {
    let ([a, b], [c, d]) = (back.ends(), front.ends());
    let (low, high) =
        ((a.min(b).min(c).min(d) + 0.49).as_ivec2(), (a.max(b).max(c).max(d) + 0.51).as_ivec2());
    let area = Rect::new(low.x, low.y, high.x - low.x, high.y - low.y).intersection(image.clip());
    if !area.is_empty() && image.width() >= LANES as i32 {
        let side = (back.forward + front.forward).normalize_or(front.forward).perp();
        let slice = Slice { back, front, side, tile: Tile::new(texture, side), outline };
        dispatch!(simd::level(), simd => slice.fill(simd, image, area));
    }
}

#[derive(Clone, Copy)]
struct Slice<'a> {
    back: Joint,
    front: Joint,
    /// Across the body, of length one.
    side: Vec2,
    tile: Tile<'a>,
    outline: Color,
}

impl Slice<'_> {
    #[inline(always)]
    fn fill<S: Simd>(self, simd: S, image: &mut Image, area: Rect) {
        let width = image.width();
        let pixels: &mut [i32] = bytemuck::cast_slice_mut(image.pixels_mut());
        for first in (area.x..area.right()).step_by(LANES) {
            // A run may overhang the area, but never its row.
            let start = first.min(width - LANES as i32);
            let columns = i32x8::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7]) + start;
            let in_area = columns.simd_ge(first) & columns.simd_lt(area.right());
            let x: f32x8<S> = columns.to_float();
            for y in area.y..area.bottom() {
                let run = &mut pixels[(y * width + start) as usize..][..LANES];
                let behind = i32x8::from_slice(simd, run);
                in_area.select(self.over(behind, x + 0.5, y as f32 + 0.5), behind).store_slice(run);
            }
        }
    }

    /// What the pixels `behind`, whose centres are at `x, y`, become.
    #[inline(always)]
    fn over<S: Simd>(self, behind: i32x8<S>, x: f32x8<S>, y: f32) -> i32x8<S> {
        let (Self { back, front, side, .. }, simd) = (self, x.simd);
        let past_back = (x - back.center.x) * back.forward.x + (y - back.center.y) * back.forward.y;
        let past_front = (x - front.center.x) * front.forward.x + (y - front.center.y) * front.forward.y;
        let is_between = past_back.simd_ge(0.0) & past_front.simd_lt(0.0);
        let share = is_between.select(past_back / (past_back - past_front), f32x8::splat(simd, 0.0));

        let radius = share * (front.radius - back.radius) + back.radius;
        let middle_x = (1.0 - share) * back.center.x + share * front.center.x;
        let middle_y = (1.0 - share) * back.center.y + share * front.center.y;
        let aside = (x - middle_x) * side.x + (y - middle_y) * side.y;
        let depth = radius - aside.abs();
        let is_edge = depth.simd_lt(0.5);

        let shadow = i32x8::splat(simd, SHADOW.with_alpha(255).pixel() as i32);
        let shaded = mix(behind, shadow, f32x8::splat(simd, f32::from(SHADOW.alpha()) / 255.0));
        let in_shadow = (aside - radius * (-side.dot(SUN) * SHADOW_REACH)).abs().simd_lt(radius);
        let ground = (is_between & is_edge & in_shadow).select(shaded, behind);

        let is_body = is_between & depth.simd_gt(-0.5);
        if is_body.all_false() {
            return ground;
        }

        let skin = self.tile.pixels(share * (front.along - back.along) + back.along, aside / radius);
        if (is_body & depth.simd_lt(OUTLINE_PIXELS + 1.0)).all_false() {
            return is_body.select(skin, ground);
        }

        // The ground fades into the outline, and the outline into the skin.
        let outline = i32x8::splat(simd, self.outline.pixel() as i32);
        let amount = is_edge.select(depth + 0.5, depth + 0.5 - OUTLINE_PIXELS);
        let body = mix(is_edge.select(ground, outline), is_edge.select(outline, skin), amount);
        is_body.select(body, ground)
    }
}

/// Blends opaque pixels, red and blue in one multiplication.
#[inline(always)]
fn mix<S: Simd>(from: i32x8<S>, to: i32x8<S>, amount: f32x8<S>) -> i32x8<S> {
    const RED_BLUE: i32 = 0x00ff_00ff;
    const GREEN: i32 = 0x0000_ff00;
    let weight: i32x8<S> = (amount.max(0.0).min(1.0) * 256.0).to_int();
    let red_blue = (from & RED_BLUE) * (256 - weight) + (to & RED_BLUE) * weight;
    let green = (from & GREEN) * (256 - weight) + (to & GREEN) * weight;
    (red_blue >> 8 & RED_BLUE) | (green >> 8 & GREEN) | (0xff << 24)
}
