//! The key art: four Santas jostle for the ribbon, under fireworks.

use isocade_engine::glam::Quat;
use isocade_engine::palette::{GOLD, PINK, TEAL};
use isocade_engine::party::Colour;
use isocade_engine::prelude::*;

use super::{course, lake, santas};
use crate::rules::tuning::NARROW_HALF_WIDTH;
use crate::rules::{Drink, Roof, ThingKind};
use crate::show::{Acting, Figure, Mood};
use crate::view::costume::{self, Guise};
use crate::view::cover;
use crate::view::valley::Landscape;

pub fn paint(image: &mut Image) {
    let guise = |colour| Guise::posing(santas::suit(colour), Drink::Cocoa);
    let things =
        [(ThingKind::Chimney, -0.3, -5.0), (ThingKind::Cookies, -1.0, 0.2), (ThingKind::Cookies, 0.4, 3.0)];
    let landscape = Landscape { heavens: Some(fireworks), ..lake::EVE };
    cover::paint(image, &landscape, guise(Colour::Red), things, |pass, feet| {
        for (colour, offset, roll, mood) in [
            (Colour::Blue, vec3(-0.75, -0.13, -1.2), 0.55, Mood::Merry),
            (Colour::Gold, vec3(2.1, 0.55, 0.3), -0.6, Mood::Alarmed),
            (Colour::Teal, vec3(-2.0, -0.55, -0.9), 0.85, Mood::Alarmed),
        ] {
            let figure = Figure { mood, ..Acting::reeling() }.turned(Quat::from_rotation_z(roll));
            costume::draw(pass, &figure.moved(offset), guise(colour));
        }
        course::tape(pass, Roof::point(NARROW_HALF_WIDTH, feet.z + 1.3), &GOLD, 0.0, 0.0);
    });
}

fn fireworks(sky: &mut Image) {
    let size = sky.size().as_vec2();
    for (x, y, radius, ramp) in [(0.1, 0.2, 0.2, &PINK), (0.3, 0.1, 0.13, &GOLD), (0.9, 0.22, 0.2, &TEAL)] {
        lake::firework(sky, size * vec2(x, y), radius * size.y, 0.5, ramp);
    }
}
