//! What grows behind the island's two far edges, where it hides no tile: a hedge, blossom and lollipops.

use isocade_engine::palette::{GOLD, ORANGE, PAPER, PINK, PURPLE, Ramp, STONE, WOOD};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::bayer;

use super::theme::Theme;
use crate::layout::Grid;
use crate::rules::{Cell, CellSet};

/// The turf is painted afterwards, over the foot of each plant.
pub fn paint(theme: &Theme, image: &mut Image, grid: &Grid, floor: CellSet) {
    let (last, half) = (grid.size.width() - 1, grid.half_tile.as_vec2());
    let unit = grid.blob_radius();
    for along in (0..=last).rev() {
        for side in [-1.0, 1.0] {
            let cell = |back| if side < 0.0 { Cell::new(along, back) } else { Cell::new(back, along) };
            let line = (if theme.is_wild { 0 } else { last }..=last).filter_map(cell);
            let Some(cell) = line.rev().find(|&cell| floor.contains(cell)) else { continue };
            let edge = |share: f32| grid.ground(cell) + half * vec2(side * share, share - 1.0);
            let vary = |salt: i32| math::noise(cell.index() as i32, salt);
            // The corners stay low, clear of the scores and of the frame's sides.
            match (along + u8::from(side > 0.0)) % 2 {
                _ if along == 0 || along + 2 > last => {}
                0 => lollipop(image, edge(0.5), unit, [&PURPLE, &ORANGE][usize::from(along / 2 % 2)]),
                _ => tree(image, edge(0.5), unit * (0.9 + 0.25 * vary(20)), &theme.blossom),
            }
            for (salt, share) in (0..).zip([0.15, 0.48, 0.8]) {
                let radius = unit * (0.3 + 0.2 * vary(salt));
                let at = edge(share) - Vec2::Y * radius * 0.3;
                foliage(image, at, radius, &theme.grass[..5]);
                let berry = at + vec2(vary(salt + 3) - 0.5, -0.5) * radius;
                image.fill_circle(berry, unit * 0.1, [PAPER, GOLD[4], PINK[4]][salt as usize]);
            }
        }
    }
}

/// Sets each pixel of a disc, from its place in the disc, which reaches 1, and in the image.
fn disc(image: &mut Image, at: Vec2, radius: f32, color: impl Fn(Vec2, IVec2) -> Color) {
    let reach = radius as i32 + 1;
    let area = Rect::around(at.as_ivec2(), 2 * reach + 1, 2 * reach + 1).intersection(image.bounds());
    for y in area.y..area.bottom() {
        let (row, down) = (image.row_mut(y), (y as f32 + 0.5 - at.y) / radius);
        for x in area.x..area.right() {
            let place = vec2((x as f32 + 0.5 - at.x) / radius, down);
            if place.length_squared() < 1.0 {
                row[x as usize] = color(place, ivec2(x, y)).pixel();
            }
        }
    }
}

/// A ball of leaves in five tones, lit from the upper left.
fn foliage(image: &mut Image, at: Vec2, radius: f32, tones: &[Color]) {
    disc(image, at, radius, |place, pixel| {
        let leaf = 0.8 * math::noise(pixel.x / 2, pixel.y / 2) + 0.3 * bayer(pixel.x, pixel.y);
        tones[((3.9 - 1.9 * place.distance(vec2(-0.35, -0.5)) + leaf) as usize).clamp(1, 4)]
    });
}

fn tree(image: &mut Image, foot: Vec2, unit: f32, blossom: &Ramp) {
    let at = |x, y| foot + vec2(x, y) * unit;
    image.fill_capsule(foot, at(0.0, -1.2), unit * 0.16, WOOD[2]);
    image.fill_capsule(at(0.0, -0.7), at(0.45, -1.3), unit * 0.09, WOOD[1]);
    for (x, y, radius) in [(0.0, -2.0, 0.62), (0.55, -1.6, 0.5), (-0.55, -1.55, 0.52), (0.0, -1.5, 0.42)] {
        foliage(image, at(x, y), radius * unit, &blossom[1..]);
    }
}

fn lollipop(image: &mut Image, foot: Vec2, unit: f32, flavour: &Ramp) {
    let head = foot - Vec2::Y * 1.45 * unit;
    image.fill_capsule(foot, head, unit * 0.09, STONE[5]);
    disc(image, head, unit * 0.55, |place, _| {
        let turns = place.length() * 1.5 + math::atan2(place.y, place.x) / math::TAU + 1.0;
        let tone = if turns.fract() < 0.45 { 5 } else { 3 };
        flavour[tone - usize::from(place.distance(Vec2::splat(-0.25)) > 1.0)]
    });
}
