//! What lies round the lawn in each garden.

use std::sync::LazyLock;

use isocade_engine::palette::{
    BLUE, GOLD, GREEN, INK, NIGHT, ORANGE, PAPER, PINK, PURPLE, Ramp, SAND, STONE, TEAL, WOOD,
};
use isocade_engine::prelude::*;

use super::{figures, ground};
use crate::gardens::rules::Garden;
use crate::layout::Places;
use crate::view::garden::{Pond, Stamps, edges, grounds, plants};
use crate::view::scatter::{chance, pick, scatter};
use crate::view::{SHADOW, SUN};

const NIGHT_LEAVES: Ramp = [INK, NIGHT[1], TEAL[0], TEAL[1], TEAL[2], TEAL[3]];
const TILE_PIXELS: i32 = 24;
/// The side of a bed of four vegetables by four, and from one bed to the next.
const BED_PIXELS: i32 = 82;
const BED_SPACING_PIXELS: i32 = 94;

static SUNFLOWERS: LazyLock<Stamps> =
    LazyLock::new(|| Stamps::new(5, 18, |image, at, _| paint_sunflower(image, at)));
static ORANGE_TREES: LazyLock<Stamps> =
    LazyLock::new(|| Stamps::new(4, 28, |image, at, _| paint_orange_tree(image, at)));
static SHRUBS: LazyLock<Stamps> = LazyLock::new(|| {
    Stamps::new(4, 21, |image, at, rank| {
        plants::bush(image, at, 15.0, if rank < 0.5 { &PURPLE } else { &PINK })
    })
});
static NIGHT_BUSHES: LazyLock<Stamps> = LazyLock::new(|| {
    Stamps::new(5, 31, |image, at, rank| {
        image.fill_circle(at - SUN * 4.0, 16.0, SHADOW);
        plants::bush(image, at, 16.0 + 10.0 * rank, &NIGHT_LEAVES);
    })
});

/// The part of the frame that is neither lawn nor gravel.
struct Outside<'a> {
    places: &'a Places,
    pond: Option<Pond>,
    frame: Rect,
}

impl Outside<'_> {
    /// Places about `spacing` apart, each with `margin` pixels clear round it.
    fn spots(&self, spacing: i32, margin: f32) -> impl Iterator<Item = Vec2> {
        let Places { lawn, patio, .. } = *self.places;
        scatter(self.frame, spacing).filter(move |&at| {
            !lawn.inset(-6 - margin as i32).contains(at)
                && !self.pond.is_some_and(|pond| pond.is_near(at, 4.0 + margin))
                && patio.is_none_or(|patio| {
                    at.distance(patio.middle()) > grounds::GRAVEL_REACH * patio.w as f32 + margin
                })
        })
    }
}

pub fn paint(image: &mut Image, places: &Places, garden: Garden) {
    let pond = Pond::of(places, image.bounds()).filter(|_| has_pond(garden));
    let outside = &Outside { places, pond, frame: image.bounds() };
    match garden {
        Garden::Orchard => {
            grounds::paint(image, places);
            return edges::paint_hedge(image, places.lawn);
        }
        Garden::Kitchen => paint_kitchen(image, outside),
        Garden::Patio => paint_patio(image, outside),
        Garden::Winter => paint_winter(image, outside),
        Garden::Moonlit => paint_moonlit(image, outside),
    }
    if let Some(patio) = places.patio {
        let radius = grounds::GRAVEL_REACH * patio.w as f32;
        grounds::paint_gravel(image, patio.middle(), radius);
        match garden {
            Garden::Winter => {
                image.fill_circle(patio.middle(), radius - 4.0, NIGHT[5].mix(BLUE[5], 0.5).with_alpha(190))
            }
            Garden::Moonlit => image.fill_circle(patio.middle(), radius + 6.0, NIGHT[1].with_alpha(175)),
            _ => {}
        }
    }
    paint_edge(image, places.lawn, garden);
}

pub fn has_pond(garden: Garden) -> bool {
    matches!(garden, Garden::Orchard | Garden::Patio)
}

/// The kerb, whose shadow and lanterns fall on the lawn too.
pub fn paint_edge(image: &mut Image, lawn: Rect, garden: Garden) {
    edges::paint_kerb(image, edges::kerb(lawn, image.bounds()));
    if garden == Garden::Moonlit {
        let IVec2 { x: width, y: height } = lawn.size() + 6;
        for (x, y) in [(0, 0), (width, 0), (0, height), (width, height), (0, height / 2), (width, height / 2)]
        {
            edges::paint_lantern(image, (lawn.origin() + ivec2(x, y) - 3).as_vec2());
        }
    }
}

/// Beds in rows, with straw between them.
fn paint_kitchen(image: &mut Image, Outside { places, frame, .. }: &Outside) {
    plants::mottle(
        image,
        places.lawn,
        [SAND[1], SAND[1].mix(SAND[2], 0.5), SAND[2], SAND[2].mix(GOLD[2], 0.4)],
    );
    let lawn = places.lawn;
    for at in scatter(*frame, 8).filter(|&at| !lawn.contains(at)) {
        let straw = ivec2(3, (chance(at, 1) * 5.0) as i32 - 2);
        image.line(
            at.as_ivec2() - straw,
            at.as_ivec2() + straw,
            pick(&[SAND[3], SAND[1], GOLD[4].mix(SAND[3], 0.5)], at, 2),
        );
    }
    // They are laid out from the lawn, so that none is cut by it.
    for strip in frame.without(lawn.inset(-16)).filter(|strip| strip.size().min_element() > 30) {
        let counts = (strip.size() + BED_SPACING_PIXELS - 1) / BED_SPACING_PIXELS;
        let flush = strip.origin() + strip.size() - (counts - 1) * BED_SPACING_PIXELS - BED_PIXELS;
        let is_before = (strip.origin() + strip.size()).cmple(lawn.origin());
        let first = IVec2::select(is_before, flush, strip.origin() + ivec2(0, 4));
        for place in (0..counts.y).flat_map(|y| (0..counts.x).map(move |x| ivec2(x, y))) {
            let corner = first + place * BED_SPACING_PIXELS;
            let plot = Rect::new(corner.x, corner.y, BED_PIXELS, BED_PIXELS);
            if (place.element_sum() + i32::from(is_before.any())) % 2 == 0 {
                grounds::paint_vegetables(image, plot);
            } else {
                paint_sunflowers(image, plot);
            }
        }
    }
    // In the shade, so that the crops do not outshine the fruit.
    frame.without(lawn).for_each(|strip| image.fill_rect(strip, WOOD[0].with_alpha(70)));
}

fn paint_sunflowers(image: &mut Image, plot: Rect) {
    image.fill_rimmed(plot, 10, &[GREEN[0], GREEN[1]]);
    scatter(plot.inset(10), 9).for_each(|at| plants::tuft(image, at, GREEN[2]));
    for at in scatter(Rect { w: 50, h: 50, ..plot.offset(5, 5) }, 24) {
        SUNFLOWERS.press(image, at);
    }
}

fn paint_sunflower(image: &mut Image, at: Vec2) {
    plants::flower(image, at, 10.0, &GOLD);
    image.fill_circle(at, 4.0, WOOD[1]);
    image.fill_circle(at + SUN, 2.0, WOOD[2]);
}

/// Terracotta, with orange trees and pots.
fn paint_patio(image: &mut Image, outside @ Outside { frame, places, .. }: &Outside) {
    for corner in (0..=frame.h / TILE_PIXELS)
        .flat_map(|y| (0..=frame.w / TILE_PIXELS).map(move |x| ivec2(x, y) * TILE_PIXELS))
    {
        let tile = Rect::new(corner.x, corner.y, TILE_PIXELS, TILE_PIXELS);
        if !places.lawn.encloses(tile) {
            ground::paint_tile(image, tile, ORANGE[1].mix(SAND[2], 0.25 + 0.3 * chance(corner.as_vec2(), 1)));
        }
    }
    outside.pond.into_iter().for_each(|pond| pond.paint(image));
    for at in outside.spots(44, 15.0) {
        match chance(at, 3) {
            ..0.4 => ORANGE_TREES.press(image, at),
            ..0.65 => SHRUBS.press(image, at),
            _ => figures::pot(image, at, 26.0, true),
        }
    }
}

fn paint_orange_tree(image: &mut Image, at: Vec2) {
    plants::bush(image, at, 21.0, &GREEN);
    for fruit in (0..6).map(|it| at + Vec2::from_angle(2.4 * it as f32) * (5.0 + 2.0 * it as f32)) {
        image.fill_circle(fruit, 3.2, ORANGE[1]);
        image.fill_circle(fruit + SUN * 0.7, 2.3, ORANGE[4]);
    }
}

/// Drifts and firs.
fn paint_winter(image: &mut Image, outside: &Outside) {
    plants::mottle(
        image,
        outside.places.lawn,
        [0.62, 0.45, 0.28, 0.1].map(|shade| STONE[5].mix(NIGHT[5].mix(BLUE[4], 0.4), shade)),
    );
    for at in outside.spots(31, 6.0).filter(|&at| chance(at, 5) < 0.3) {
        plants::boulder(image, at, vec2(6.0, 4.5));
        image.fill_ellipse(at + vec2(-1.0, -2.5), vec2(5.0, 2.5), PAPER);
    }
    for at in outside.spots(36, 16.0).filter(|&at| chance(at, 6) < 0.8) {
        paint_fir(image, at + vec2(0.0, 16.0), 13.0 + 6.0 * chance(at, 7));
    }
}

fn paint_fir(image: &mut Image, foot: Vec2, reach: f32) {
    image.fill_ellipse(foot + vec2(4.0, 0.0), vec2(reach, 0.35 * reach), BLUE[2].with_alpha(70));
    image.fill_capsule(foot, foot - vec2(0.0, 6.0), 2.5, WOOD[1]);
    for tier in 0..3 {
        let (base, half) =
            (foot - vec2(0.0, 4.0 + 0.6 * reach * tier as f32), reach * (1.0 - 0.22 * tier as f32));
        let peak = base - vec2(0.0, 1.15 * half);
        let (left, right) = (base - vec2(half, 0.0), base + vec2(half, 0.0));
        image.fill_polygon(&[peak - vec2(0.0, 2.0), right + vec2(2.0, 1.0), left + vec2(-2.0, 1.0)], TEAL[0]);
        image.fill_polygon(&[peak, right, left], GREEN[1]);
        image.fill_polygon(&[peak, base, left], GREEN[1].mix(TEAL[2], 0.6));
        let snow = [
            peak,
            peak.lerp(right, 0.55),
            peak.lerp(base, 0.45),
            peak.lerp(left + vec2(0.5 * half, 0.0), 0.8),
            peak.lerp(left, 0.75),
        ];
        image.fill_polygon(&snow, PAPER);
    }
}

/// Dark bushes, and flowers and toadstools that shine.
fn paint_moonlit(image: &mut Image, outside: &Outside) {
    plants::mottle(
        image,
        outside.places.lawn,
        [0.0, 0.3, 0.6, 0.9].map(|light| NIGHT[0].mix(TEAL[0], light)),
    );
    outside.spots(11, 2.0).for_each(|at| plants::tuft(image, at, TEAL[1].mix(NIGHT[2], chance(at, 1))));
    for at in outside.spots(27, 6.0) {
        match chance(at, 2) {
            ..0.22 => {
                image.glow(at, Vec2::splat(15.0), TEAL[3].with_alpha(110));
                for (offset, radius) in [(Vec2::ZERO, 5.0), (vec2(6.0, 5.0), 3.0)] {
                    image.fill_capsule(at + offset, at + offset + vec2(0.0, radius), 0.3 * radius, TEAL[5]);
                    image.fill_ellipse(at + offset, vec2(radius, 0.65 * radius), TEAL[3]);
                    image.fill_ellipse(at + offset + SUN, vec2(0.6, 0.35) * radius, TEAL[5]);
                }
            }
            ..0.55 => plants::flower(image, at, 4.2, pick(&[&PURPLE, &BLUE, &NIGHT], at, 3)),
            _ => {}
        }
    }
    for at in outside.spots(52, 17.0).filter(|&at| chance(at, 4) < 0.7) {
        NIGHT_BUSHES.press(image, at);
    }
}
