//! Key art: letter tiles tumbling over a marked page.

use isocade_engine::glam::Affine2;
use isocade_engine::palette::{BLUE, GREEN, RED, WOOD};
use isocade_engine::prelude::*;

use super::art::{self, Prop, Sprite, Stamp};
use super::{desk, letter, notebook};
use crate::rules::lexicon::Category;

pub fn cover(image: &mut Image) {
    let size = image.size();
    let at = |x: f32, y: f32| (size.as_vec2() * vec2(x, y)).as_ivec2();
    desk::wood(image);
    let paper = Rect::new(size.x / 9, size.y / 8, size.x * 7 / 9, size.y);
    notebook::pages(image, paper);
    image.fill_rect(Rect::new(paper.x + 22, paper.y, 1, paper.h), RED[5]);
    notebook::spiral(image, paper.x, paper);
    if size.y >= 130 {
        Sprite::prop(Prop::Ink).paint_raised(image, at(0.93, 0.2), 4);
        Sprite::prop(Prop::Apple).paint_raised(image, at(0.05, 0.84), 4);
        Sprite::pencil().paint_raised(image, at(0.4, 0.07), 3);
    }
    let side = (size.y * 5 / 11).min(size.x / 4);
    let middle = if size.y >= 80 { 0.42 } else { 0.5 };
    let tiles =
        [('A', &BLUE, 0.27, 0.04, -0.2), ('C', &GREEN, 0.73, 0.05, 0.22), ('B', &RED, 0.5, -0.03, 0.0)];
    for (symbol, ramp, x, drop, angle) in tiles {
        let mut tile = Image::new(side, side);
        letter::tile(&mut tile, symbol, ramp);
        let center = at(x, middle + drop).as_vec2();
        let placing = |center: Vec2| {
            Affine2::from_angle_translation(angle, center)
                * Affine2::from_translation(Vec2::splat((-side / 2) as f32))
        };
        let mut shadow = Image::new(side, side);
        shadow.fill_round_rect(shadow.bounds(), side / 8, WOOD[0]);
        image.blit_transformed(&shadow, placing(center + vec2(2.0, 4.0)), 0.35);
        image.blit_transformed(&tile, placing(center), 1.0);
    }
    if size.y >= 80 {
        let row = Rect { y: at(0.0, 0.84).y - 16, h: 32, ..paper.inset_xy(12, 0) };
        let count = (row.w / 34).min(Category::COUNT as i32);
        for (place, category) in (0..count).zip(Category::ALL) {
            let center = row.column(place, count, 0).center() - ivec2(0, place % 2 * 3);
            image.fill_circle(center.as_vec2(), 17.0, art::ramp(category)[5]);
            Sprite::icon(category).paint_raised(image, center, 2);
        }
    }
    if size.y >= 180 {
        let badge = at(0.9, 0.66);
        Sprite::stamp(Stamp::Bonus).paint_raised(image, badge, 3);
        TextStyle::new(Face::Heading, RED[2]).centered().paint(image, badge - ivec2(0, 9), "★");
    }
}
