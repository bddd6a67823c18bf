//! The key art: four colours, all after the one free cell.

use isocade_engine::party::{Roster, SEATS};
use isocade_engine::prelude::*;

use super::{DUSK, crowd};
use crate::layout::Grid;
use crate::rules::{Side, Size};
use crate::view::blob::{Blob, Mood};
use crate::view::body::Moulds;
use crate::view::{island, sky, tile};

/// Back to front: the seat, spot, lift in radii and mood.
const CAST: [(usize, Vec2, f32, Mood); SEATS] = [
    (2, vec2(-1.15, -1.5), 0.9, Mood::Joyful),
    (3, vec2(1.3, -1.2), 0.0, Mood::Shocked),
    (0, vec2(-2.2, 1.5), 0.3, Mood::Eager),
    (1, vec2(2.2, 1.7), 0.0, Mood::Sly),
];

pub fn cover(image: &mut Image) {
    let size = image.size();
    let half_height = (size.y / 9).min(size.x / 14).max(2);
    let grid =
        Grid { size: Size::Six, middle: size * ivec2(50, 68) / 100, half_tile: ivec2(2, 1) * half_height };
    sky::Sky::default().draw_in(&DUSK, image, 0.0);
    island::paint_in(&DUSK, image, &grid, grid.size.cells());
    tile::fill(image, grid.project(Vec2::Y), grid.half_tile.as_vec2() * 0.9, palette::GOLD[4]);
    let (roster, mut moulds) = (Roster::usual(SEATS), Moulds::default());
    for (seat, spot, lift, mood) in CAST {
        let blob = Blob::new(Side::Red, grid.project(spot), 1.75 * half_height as f32);
        let blob = Blob { mood, lift: lift * blob.radius, gaze: (Vec2::Y - spot).normalize() * 0.8, ..blob };
        blob.paint_shadow(image);
        crowd::paint(image, blob, &roster.players[seat], &mut moulds);
    }
}
