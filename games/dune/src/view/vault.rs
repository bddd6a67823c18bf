//! The vaults under Arrakeen: one brick room, fitted out as a cell or as a store.

use isocade_engine::palette::{BLUE, GREEN, INK, RED, SAND, STONE, TEAL, WOOD};
use isocade_engine::prelude::*;

use crate::layout::PICTURE;

pub const LAMP: Vec2 = vec2(176.0, 150.0);
/// The vanishing point, from whose level the arch springs.
const EYE: Vec2 = vec2(240.0, 172.0);
/// From the eye to each edge of the far wall.
const FAR: f32 = 92.0;

pub fn cell() -> Image {
    let mut image = room(STONE[2]);
    image.fill_rect(Rect::new(212, 112, 56, 40), STONE[0]);
    image.fill_rect(Rect::new(216, 116, 48, 30), BLUE[5]);
    image.fill_rect(Rect::new(210, 150, 60, 4), STONE[4]);
    for bar in 0..5 {
        image.fill_rect(Rect::new(221 + 9 * bar, 116, 3, 30), INK);
        let days = ivec2(268 + 19 * (bar % 3), 182 + 16 * (bar / 3));
        (0..4).for_each(|day| image.fill_rect(Rect::new(days.x + 3 * day, days.y, 1, 10), STONE[5]));
        image.line(days + ivec2(-2, 8), days + ivec2(11, 2), STONE[5]);
    }
    let shaft = [vec2(216.0, 146.0), vec2(264.0, 146.0), vec2(290.0, 330.0), vec2(170.0, 330.0)];
    image.fill_polygon(&shaft, BLUE[5].with_alpha(34));
    image
}

pub fn store() -> Image {
    let (mut image, mut random) = (room(WOOD[3]), Random::new(0, "store"));
    image.fill_rect(Rect::new(189, 116, 130, 152), WOOD[3]);
    image.fill_rect(Rect::new(193, 120, 122, 146), WOOD[0]);
    for shelf in (148..=264).step_by(29) {
        for x in (197..300).step_by(29) {
            let cloth = [&SAND, &SAND, &STONE, &GREEN, &TEAL, &RED][random.below(6) as usize];
            for layer in 1..=2 + random.below(3) as i32 {
                let fold = Rect::new(x + random.below(3) as i32, shelf - 6 * layer, 25, 6);
                image.fill_round_rect(fold, 2, cloth[1]);
                image.fill_round_rect(Rect { h: 4, ..fold }, 2, cloth[3]);
                image.fill_rect(Rect::new(fold.x + 2, fold.y, 12, 1), cloth[5]);
            }
        }
        image.fill_rect(Rect::new(190, shelf, 128, 4), WOOD[2]);
        image.fill_rect(Rect::new(190, shelf, 128, 1), WOOD[5]);
    }
    image.line(ivec2(LAMP.x as i32, 0), LAMP.as_ivec2(), INK);
    image.fill_circle(LAMP, 6.0, SAND[5]);
    image
}

/// A barrel vault seen from one end, darker towards the viewer.
fn room(brick: Color) -> Image {
    Image::from_fn(PICTURE.x, PICTURE.y, |x, y| {
        let at = ivec2(x, y).as_vec2() - EYE;
        let reach = if at.y < 0.0 { at.length() } else { at.x.abs().max(at.y) };
        let (depth, is_floor) = (FAR / reach.max(FAR), at.y >= reach.max(FAR));
        // The course, and the distance along it, in bricks.
        let (course, along) = match reach < FAR {
            true => (at.y / 10.0, at.x / 23.0),
            false if is_floor => (depth * 11.0, at.x / reach * 2.5),
            false => (depth * 11.0, at.y / (at.x.abs() + reach) * 11.0),
        };
        let row = (course + 64.0) as i32;
        let along = along + 64.0 + 0.5 * (row % 2) as f32;
        let is_joint = course + 64.0 - (row as f32) < 0.1 || along - (along as i32 as f32) < 0.06;
        let grain = ((row * 7 + along as i32 * 13) * (row + 3) % 5) as f32 * 0.035;
        let is_rib = reach >= FAR && !is_floor && row % 3 == 2;
        let gloom = (at - vec2(0.0, 40.0)).length() / 400.0 + grain + if is_rib { 0.26 } else { 0.0 };
        let color = if is_floor { brick.mix(STONE[3], 0.5) } else { brick };
        color.mix(INK, (gloom + if is_joint { 0.3 } else { 0.0 }).min(0.94))
    })
}
