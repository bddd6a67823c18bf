//! Key art: the café at dusk in the thick of a good day.

use isocade_engine::prelude::*;
use isocade_engine::raster::solid::Camera;

use super::snapshot::Snapshot;
use super::world::World;
use crate::rules::{Almanac, Config, Position, Stock, Upgrade, Weather};
use crate::show::timetable::Timetable;

pub fn cover(image: &mut Image) {
    let mut position = Position::opening(Almanac::new(2, Config::default()));
    position.books.inventory = Stock::new(200, 200, 200);
    position.books.upgrades = Upgrade::ALL.into();
    let day = Timetable::of(&position.trade(), &position);
    let time = day.guests.get(11).map_or(0.0, |guest| guest.decides - 4.0);
    let snapshot = Snapshot {
        time,
        dusk: 1.0,
        weather: Weather::Cloud,
        incident: None,
        accepted: false,
        has_cat: true,
        rival: None,
        owned: [true; 5],
        shelves: [0.9, 0.7, 0.8],
        day: Some((&day, time)),
        is_won: None,
    };
    // People keep their size, so a small cover is a close-up of the counter.
    let wideness = math::progress(image.height() as f32, 56.0, 220.0);
    let middle = vec3(2.3, 0.95, 1.7).lerp(vec3(3.4, 1.2, 2.9), wideness);
    let camera = Camera::isometric(if image.width() < 300 { 48.0 } else { 56.0 })
        .looking_at(middle, image.bounds().center());
    World::default().draw(&snapshot, &camera, image);
}
