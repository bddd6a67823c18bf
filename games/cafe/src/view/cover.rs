//! Key art: the café at dusk in the thick of a good day.

use isocade_engine::Options;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::Camera;

use super::things::Things;
use super::world::{Moment, World};
use crate::rules::{Almanac, Business, OPTIONS, Stock, Upgrade, Weather};
use crate::show::Show;

pub fn cover(image: &mut Image) {
    let mut business = Business::new(Almanac::new(&Setup { seed: 2, options: Options::new(OPTIONS) }));
    business.books.inventory = Stock::new(200, 200, 200);
    business.books.upgrades = Upgrade::ALL.into();
    let show = Show::open(&mut business);
    let time = show.guests.get(11).map_or(0.0, |guest| guest.decides - 4.0);
    let moment = Moment {
        time,
        dusk: 1.0,
        weather: Weather::Cloud,
        event: None,
        accepted: false,
        has_cat: true,
        rival: None,
        owned: [true; 5],
        shelves: [0.9, 0.7, 0.8],
        show: Some((&show, time)),
        is_won: None,
    };
    // People keep their size, so a small cover is a close-up of the counter.
    let wideness = math::progress(image.height() as f32, 56.0, 220.0);
    let middle = vec3(2.3, 0.95, 1.7).lerp(vec3(3.4, 1.2, 2.9), wideness);
    let camera = Camera::isometric(if image.width() < 300 { 48.0 } else { 56.0 })
        .looking_at(middle, image.bounds().center());
    World::default().draw(&moment, &Things::default(), &camera, image);
}
