//! All that lies beyond the hedge. Each feature is there only if the frame leaves room for it.

use std::sync::LazyLock;

use isocade_engine::palette::{GREEN, PINK, PURPLE, SAND, TEAL, WOOD};
use isocade_engine::prelude::*;

use super::plants::{self, BLOOMS};
use super::{BORDER_PIXELS, Pond, Stamps, ornaments};
use crate::layout::Places;
use crate::view::scatter::{chance, hills, pick, scatter};
use crate::view::{SHADOW, SUN};

/// The room that one vegetable takes.
const CROP_PIXELS: i32 = 19;
/// The radius of the gravel, as a share of the side of the square of stones.
pub const GRAVEL_REACH: f32 = 0.57;

static WILDS: LazyLock<Wilds> = LazyLock::new(|| Wilds {
    flowers: BLOOMS
        .map(|ramp| Stamps::new(6, 9, |image, at, rank| plants::flower(image, at, 3.3 + 2.0 * rank, ramp))),
    bushes: [(6, &GREEN), (3, &TEAL)].map(|(count, ramp)| {
        Stamps::new(count, 34, |image, at, rank| plants::bush(image, at, 16.0 + 12.0 * rank, ramp))
    }),
    trees: [&PINK, &GREEN].map(|ramp| Stamps::new(1, 52, |image, at, _| plants::tree(image, at, ramp))),
});

/// What grows by itself.
struct Wilds {
    flowers: [Stamps; BLOOMS.len()],
    bushes: [Stamps; 2],
    trees: [Stamps; 2],
}

/// The places of the things that a gardener put there.
struct Features {
    vegetables: Rect,
    trees: [Vec2; 2],
    gnome: Vec2,
    hedgehog: Vec2,
}

impl Features {
    /// Down both sides of `border`, or else along its top.
    fn of(border: Rect, frame: Rect) -> Option<Self> {
        let at = |x: i32, y: i32| ivec2(x, y).as_vec2();
        if border.x >= 60 {
            let width = ((border.x - 14) / CROP_PIXELS).min(5) * CROP_PIXELS + 6;
            Some(Self {
                vegetables: Rect::new(border.x - width - 8, frame.h - 112, width, 5 * CROP_PIXELS + 6),
                trees: [at(border.x - 50, 190), at(border.right() + 58, 70)],
                gnome: at(border.right() + 22, 160),
                hedgehog: at(border.right() + 56, 176),
            })
        } else {
            (border.y >= 100).then(|| Self {
                vegetables: Rect::new(92, border.y - 50, 8 * CROP_PIXELS + 6, 2 * CROP_PIXELS + 6),
                trees: [at(26, border.y - 34), at(frame.w - 14, border.y - 38)],
                gnome: at(274, border.y - 12),
                hedgehog: at(44, border.bottom() + 30),
            })
        }
    }

    fn is_near(&self, point: Vec2, margin: f32) -> bool {
        let is_by = |foot: Vec2| point.distance(foot - 8.0 * Vec2::Y) < 14.0 + margin;
        self.vegetables.inset(-margin as i32).contains(point) || is_by(self.gnome) || is_by(self.hedgehog)
    }

    fn paint(&self, image: &mut Image) {
        paint_vegetables(image, self.vegetables);
        for (tree, center) in WILDS.trees.iter().zip(self.trees) {
            tree.press(image, center);
        }
        ornaments::place(image, &ornaments::GNOME, self.gnome);
        ornaments::place(image, &ornaments::HEDGEHOG, self.hedgehog);
    }
}

pub fn paint(image: &mut Image, places: &Places) {
    let (frame, border) = (image.bounds(), places.lawn.inset(-BORDER_PIXELS));
    let (pond, features) = (Pond::of(places, frame), Features::of(border, frame));
    let gravel = places.patio.map(|patio| (patio.middle(), GRAVEL_REACH * patio.w as f32));

    plants::meadow(image, places.lawn);
    if let Some((center, radius)) = gravel {
        paint_gravel(image, center, radius);
    }
    if let Some(pond) = pond {
        pond.paint(image);
    }
    paint_wilds(image, |at, margin| {
        !border.inset(-margin as i32).contains(at)
            && !gravel.is_some_and(|(center, radius)| at.distance(center) < radius + margin)
            && !pond.is_some_and(|pond| pond.is_near(at, 5.0 + margin))
            && !features.as_ref().is_some_and(|features| features.is_near(at, margin))
    });
    if let Some(features) = features {
        features.paint(image);
    }
}

/// Flowers in drifts of one colour, then stones, mushrooms and bushes, wherever `is_free` allows their margin.
fn paint_wilds(image: &mut Image, is_free: impl Fn(Vec2, f32) -> bool) {
    let frame = image.bounds();
    for at in scatter(frame, 9).filter(|&at| is_free(at, 3.0) && hills(at + 300.0, 30.0) > 0.52) {
        pick(&WILDS.flowers.each_ref(), at / 56.0, 7).press(image, at);
    }
    for at in scatter(frame, 37).filter(|&at| is_free(at, 8.0)) {
        match chance(at, 9) {
            ..0.17 => plants::boulder(image, at, vec2(7.0, 5.0)),
            ..0.33 => {
                plants::mushroom(image, at, 5.0);
                plants::mushroom(image, at + vec2(7.0, 5.0), 3.5);
            }
            _ => {}
        }
    }
    for at in scatter(frame.inset(-12), 47).filter(|&at| is_free(at, 14.0)) {
        if !frame.inset(26).contains(at) || chance(at, 10) < 0.2 {
            WILDS.bushes[pick(&[0, 0, 1], at, 11)].press(image, at);
        }
    }
}

/// A raised bed, with one crop to a row.
pub fn paint_vegetables(image: &mut Image, bed: Rect) {
    image.fill_round_rect(bed.offset(2, 3), 2, SHADOW);
    image.fill_round_rect(bed.inset(-1), 2, WOOD[0]);
    image.fill_rect(bed, WOOD[3]);
    image.stroke_rect(Rect { h: bed.h - 1, ..bed }, WOOD[4]);
    let soil = bed.inset(3);
    image.fill_rect(soil, WOOD[1]);
    let (columns, rows) = (soil.w / CROP_PIXELS, soil.h / CROP_PIXELS);
    for row in 0..rows {
        let ridge = soil.row(row, rows, 0);
        image.fill_round_rect(ridge.inset_xy(1, 3), 4, WOOD[2]);
        for at in (0..columns).map(|column| ridge.column(column, columns, 0).middle()) {
            match row % 4 {
                0 => plants::cabbage(image, at, &GREEN),
                1 => plants::pumpkin(image, at),
                2 => plants::cabbage(image, at, &PURPLE),
                _ => plants::flower(image, at, 7.5, &palette::GOLD),
            }
        }
    }
}

pub fn paint_gravel(image: &mut Image, center: Vec2, radius: f32) {
    image.fill_circle(center, radius, SAND[1]);
    image.fill_circle(center - SUN * 2.0, radius - 3.0, SAND[2]);
    // Raked in rings.
    for ring in 1..(radius / 9.0) as i32 {
        image.stroke_circle(center, 9.0 * ring as f32, 1.0, SAND[1].with_alpha(130));
        image.stroke_circle(center, 9.0 * ring as f32 + 2.0, 2.0, SAND[3].with_alpha(150));
    }
    let stones = (radius / 1.7) as i32;
    for stone in 0..stones {
        let at = center + Vec2::from_angle(stone as f32 * math::TAU / stones as f32) * radius;
        plants::boulder(image, at, vec2(3.5, 3.0) + vec2(chance(at, 1), chance(at, 2)) * 2.0);
    }
}
