//! The key art: Santa reeling along the ridge, against the moon.

use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Camera, Stage};

use super::art::TOWN;
use super::costume::{self, Guise};
use super::{MOONLIGHT, houses, santa_shadow, scenery, valley, weather};
use crate::info::Drink;
use crate::rules::{Stretch, Thing, ThingKind};
use crate::show::Acting;

pub fn cover(image: &mut Image) {
    let size = image.size().as_vec2();
    valley::paint_sky(image, size * vec2(0.56, 0.36), 0.33 * size.y);
    for (strip, level) in TOWN.strips.iter().zip([0.42, 0.62]) {
        image.blit(&strip.image, ivec2(-120, (level * size.y) as i32 - 14));
    }
    let figure = Acting::reeling();
    let feet = figure.belly.with_y(0.0);
    let camera =
        Camera::new(-0.75, 0.36, 0.29 * size.y).looking_at(feet, (size * vec2(0.42, 0.84)).as_ivec2());
    let mut stage = Stage::default();
    let mut scene = stage.begin(image, &camera, &MOONLIGHT);
    houses::building(&mut scene, Stretch::Narrow, feet.z - 8.0, 1, false);
    houses::lights(&mut scene, Stretch::Narrow, feet.z - 8.0, 0.0);
    let things =
        [(ThingKind::Chimney, 0.1, -2.3), (ThingKind::Bottle, 1.1, 1.2), (ThingKind::Cookies, -0.9, -0.9)]
            .map(|(kind, x, z)| Thing { kind, x, z: feet.z + z, touched: false });
    things.into_iter().for_each(|thing| scenery::shadow(&mut scene, thing));
    santa_shadow(&mut scene, &figure);
    things.into_iter().for_each(|thing| scenery::prop(&mut scene, thing, Drink::Wine, 0.0));
    costume::draw(
        &mut scene,
        &figure,
        Guise { drink: Drink::Wine, tipsiness: 0.7, is_drinking: false, time: 20.0 },
    );
    weather::snow(image, 0.0, 0.0);
}
