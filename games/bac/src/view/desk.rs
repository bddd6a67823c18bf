//! The desk, and what lies on it.

use isocade_engine::palette::{GOLD, INK, PAPER, RED, TEAL, WOOD};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::bayer;

use super::art::{Prop, Sprite};
use crate::stage::Stage;

const PLANK_HEIGHT: i32 = 62;

/// Oak planks under a window.
pub fn wood(image: &mut Image) {
    let shades = [WOOD[2].mix(WOOD[3], 0.45), WOOD[3], WOOD[3].mix(WOOD[4], 0.3), WOOD[3].mix(WOOD[4], 0.6)];
    let size = image.size();
    for plank in 0..=size.y / PLANK_HEIGHT {
        let (top, chance) = (plank * PLANK_HEIGHT, |salt| math::noise(plank, salt));
        let knot = vec2(chance(0) * size.x as f32, top as f32 + 16.0 + chance(1) * 30.0);
        let drift = |along: f32| 3.0 * math::wave(along, 310.0) + 1.2 * math::wave(along, 97.0);
        let drifts: Vec<_> = (0..size.x).map(|x| drift(x as f32 + chance(2) * 900.0)).collect();
        let pallor = chance(3) * 0.6;
        for y in top..(top + PLANK_HEIGHT).min(size.y) {
            for ((x, pixel), drift) in (0..).zip(image.row_mut(y)).zip(&drifts) {
                let from_knot = (vec2(x as f32, y as f32) - knot) / vec2(34.0, 9.0);
                let ring = (y as f32 + drift + 15.0 / (1.0 + from_knot.length_squared())) / 2.5;
                let tone = 0.4 + 2.2 * math::noise(ring as i32, plank) + pallor;
                *pixel = shades[usize::from((tone + bayer(x, y) * 0.4) as u8).min(3)].pixel();
            }
        }
        image.fill_rect(Rect::new(0, top - 2, size.x, 2), WOOD[1]);
        image.fill_rect(Rect::new(0, top, size.x, 1), WOOD[4]);
    }
    let size = size.as_vec2();
    image.glow(size * vec2(0.15, 0.1), size * 0.7, GOLD[5].with_alpha(60));
    image.vignette(size * 0.46, size * 0.9, WOOD[0].with_alpha(130));
}

fn mug_place(stage: &Stage, bounds: Rect) -> IVec2 {
    let paper = stage.paper;
    if bounds.h > bounds.w {
        ivec2(paper.x + 40, paper.bottom() + 84)
    } else {
        ivec2(paper.x - 34, paper.y + 78)
    }
}

/// Things are set round the notebook, and run off the edge of a small frame.
pub fn props(image: &mut Image, stage: &Stage) {
    let (paper, bounds) = (stage.paper, image.bounds());
    let (left, right, bottom) = (paper.x, paper.right(), paper.bottom());
    let mug = mug_place(stage, bounds);
    image.stroke_circle((mug + ivec2(2, 46)).as_vec2(), 19.0, 2.0, WOOD[1].with_alpha(70));
    let places = match bounds.h > bounds.w {
        true => [
            ivec2(right - 40, bottom + 74),
            ivec2(right - 112, bottom + 82),
            ivec2(right - 66, bottom + 138),
            ivec2(left + 190, bottom + 146),
            ivec2(left + 128, bottom + 104),
        ],
        false => [
            ivec2(right + 38, paper.y + 66),
            ivec2(right + 38, paper.y + 172),
            ivec2(right + 22, bottom - 6),
            ivec2(left - 36, paper.y + 164),
            ivec2(left - 28, bottom - 22),
        ],
    };
    ruler(image, Rect::new(left + 16, bottom + 13, 164, 20));
    Sprite::pencil().paint_raised(image, ivec2(right - if paper.w > 400 { 116 } else { 72 }, bottom + 23), 3);
    Sprite::prop(Prop::Mug).paint_raised(image, mug, 5);
    let props = [(Prop::Ink, 4), (Prop::Apple, 5), (Prop::Eraser, 3), (Prop::Clips, 2), (Prop::Crayons, 3)];
    for ((prop, height), place) in props.into_iter().zip(places) {
        Sprite::prop(prop).paint_raised(image, place, height);
    }
}

fn ruler(image: &mut Image, rect: Rect) {
    image.fill_round_rect(rect.offset(2, 3), 2, WOOD[0].with_alpha(70));
    image.fill_round_rect(rect, 2, TEAL[4].with_alpha(190));
    image.stroke_round_rect(rect, 2, 1, TEAL[1]);
    image.fill_rect(Rect::new(rect.x + 2, rect.bottom() - 4, rect.w - 4, 1), TEAL[5]);
    for (step, x) in (rect.x + 6..rect.right() - 4).step_by(3).enumerate() {
        let length = [10, 4, 4, 4, 4, 7, 4, 4, 4, 4][step % 10];
        image.fill_rect(Rect::new(x, rect.y, 1, length), TEAL[1]);
    }
}

/// Steam from the mug, and a ladybird that paces the ruler.
pub fn life(stage: &Stage, time: f32, canvas: &mut Canvas) {
    let mug = mug_place(stage, canvas.screen.bounds).as_vec2();
    for puff in 0..14 {
        let rise = (time / 150.0 + puff as f32 / 14.0).fract();
        let side = if puff % 2 == 0 { -13.0 } else { 0.0 };
        let sway = 4.0 * math::wave(rise + time / 400.0 + side / 30.0 + 1.0, 0.7);
        let at = mug + vec2(side + sway, -16.0 - rise * 30.0);
        canvas.fill_circle(at, 1.5 + 2.5 * rise, PAPER.faded(0.4 * math::arc(rise)));
    }
    let (stride, heading) = (math::wave(time, 1500.0), math::wave(time + 375.0, 1500.0).signum());
    let at = vec2(stage.paper.x as f32 + 98.0 + 68.0 * stride, stage.paper.bottom() as f32 + 25.0).round();
    for leg in [-3.0, 0.0, 3.0] {
        let swing = vec2(1.5 * math::wave(time + leg * 3.0 + 9.0, 16.0), 5.5);
        canvas.line((at + vec2(leg, 0.0) - swing).as_ivec2(), (at + vec2(leg, 0.0) + swing).as_ivec2(), INK);
    }
    canvas.fill_circle(at + vec2(5.0 * heading, 0.0), 3.0, INK);
    canvas.fill_ellipse(at, vec2(6.0, 5.0), INK);
    canvas.fill_ellipse(at, vec2(5.0, 4.0), RED[3]);
    for spot in [vec2(-2.0, -2.0), vec2(2.0, -1.0), vec2(-1.0, 2.0), vec2(3.0, 2.0)] {
        canvas.fill_circle(at + spot * vec2(heading, 1.0), 1.0, INK);
    }
}
