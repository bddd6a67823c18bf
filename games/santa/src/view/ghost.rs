//! The best run on this roof, as a pale Santa who floats along.

use isocade_engine::palette::BLUE;
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::Blit;
use isocade_engine::raster::solid::{Camera, DepthBuffer};

use super::MOONLIGHT;
use super::costume::{self, Guise, RED_SUIT};
use crate::layout;
use crate::rules::tuning::HOUSE_LENGTH;
use crate::rules::{Drink, Position, Roof};
use crate::show::Acting;

const SIZE: IVec2 = ivec2(96, 112);
/// Where his feet are in the picture.
const FEET: IVec2 = ivec2(48, 96);

/// He stays where he fell, for the player to pass.
pub fn draw(
    image: &mut Image,
    picture: &mut Picture,
    camera: &Camera,
    [own, ghost]: [&Position; 2],
    time: f32,
) {
    let sprite = picture.get(SIZE, (), |sprite| {
        let (figure, mut depth) = (Acting::posing(), DepthBuffer::default());
        let camera = layout::camera(1.0).looking_at(Roof::point(figure.belly.x, figure.belly.z), FEET);
        costume::draw(
            &mut depth.begin(sprite, &camera, &MOONLIGHT),
            &figure,
            Guise::posing(&RED_SUIT, Drink::Cocoa),
        );
    });
    let houses_ahead = ghost.roof.passed as f32 - own.roof.passed as f32;
    let feet = Roof::point(ghost.santa.x, ghost.santa.z + houses_ahead * HOUSE_LENGTH);
    let lift = (4.0 + 3.0 * math::wave(time, 50.0)) as i32;
    let opacity = if ghost.fall.is_some() { 0.3 } else { 0.55 };
    let look = Blit { tint: BLUE[3].with_alpha(140), opacity, ..Blit::default() };
    image.blit_with(sprite, camera.pixel(feet) - FEET - IVec2::Y * lift, look);
}
