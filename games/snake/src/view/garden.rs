//! The garden, painted once for each size of frame.
//!
//! The lawn is plain and bright, so that play reads at a glance; all that is fussy grows outside it.

use isocade_engine::palette::{BLUE, GOLD, GREEN, PINK, PURPLE, Ramp, SAND, STONE, TEAL};
use isocade_engine::prelude::*;

use super::plants::{self, chance, scatter};
use super::{SHADOW, SUN};
use crate::rules::{Arena, Field};
use crate::stage::Stage;

/// The width of the hedge, or of the path that replaces it.
const BORDER_PIXELS: i32 = 14;
pub const BLOOMS: [&Ramp; 5] = [&PINK, &STONE, &PURPLE, &GOLD, &BLUE];

/// An ellipse of water.
#[derive(Clone, Copy)]
pub struct Pond {
    pub center: Vec2,
    pub radii: Vec2,
}

impl Pond {
    /// In the margin to the right of the field, or else above or below it, if one is wide enough.
    pub fn of(stage: &Stage, frame: Rect) -> Option<Self> {
        let border = stage.lawn.inset(-BORDER_PIXELS);
        let (right, below) =
            ((frame.right() - border.right()) as f32, (frame.bottom() - border.bottom()) as f32);
        let corner = frame.size().as_vec2();
        if right >= 60.0 {
            Some(Self { center: corner - vec2(0.36 * right, 104.0), radii: vec2(0.5 * right, 58.0) })
        } else {
            (below >= 150.0).then(|| Self { center: corner - vec2(28.0, 40.0), radii: vec2(72.0, 50.0) })
        }
    }

    fn is_near(self, point: Vec2, margin: f32) -> bool {
        ((point - self.center) / (self.radii + margin)).length() < 1.0
    }

    fn paint(self, image: &mut Image) {
        let Self { center, radii } = self;
        image.fill_ellipse(center, radii + 4.0, SAND[0]);
        image.fill_ellipse(center, radii, TEAL[1]);
        image.fill_ellipse(center - SUN * 4.0, radii - 4.0, TEAL[2]);
        image.glow(center - SUN * 8.0, radii * 0.85, TEAL[3].with_alpha(170));
        let stones = (radii.element_sum() / 3.4) as i32;
        for stone in 0..stones {
            let at = center + Vec2::from_angle(stone as f32 * math::TAU / stones as f32) * (radii + 2.0);
            plants::boulder(image, at, vec2(4.0, 3.0) + vec2(chance(at, 1), chance(at, 2)) * 2.5);
        }
        for (x, y, radius) in [(-0.4, -0.45, 7.0), (0.0, -0.62, 5.0), (0.15, 0.5, 8.0), (-0.45, 0.35, 5.0)] {
            plants::lily_pad(image, center + vec2(x, y) * radii, radius);
        }
        plants::flower(image, center + vec2(-0.4, -0.48) * radii, 4.5, &PINK);
    }
}

pub fn paint(image: &mut Image, stage: &Stage, field: Field) {
    plants::meadow(image);
    if let Some(patio) = stage.patio {
        paint_gravel(image, patio.center().as_vec2(), 0.57 * patio.w as f32);
    }
    paint_beds(image, stage);
    paint_lawn(image, stage, field);
    paint_walls(image, stage, field);
    if field.arena == Arena::Wrap { paint_path(image, stage.lawn) } else { paint_hedge(image, stage.lawn) }
}

/// Flowers in drifts of one colour, then stones, mushrooms and bushes, wherever nothing else is.
fn paint_beds(image: &mut Image, stage: &Stage) {
    let (frame, pond) = (image.bounds(), Pond::of(stage, image.bounds()));
    let is_free = |at: Vec2, margin: i32| {
        let is_on_patio =
            |patio: Rect| at.distance(patio.center().as_vec2()) < 0.57 * patio.w as f32 + margin as f32;
        !stage.lawn.inset(-BORDER_PIXELS - margin).contains(at)
            && !stage.patio.is_some_and(is_on_patio)
            && !pond.is_some_and(|pond| pond.is_near(at, 5.0 + margin as f32))
    };
    if let Some(pond) = pond {
        pond.paint(image);
    }
    for at in scatter(frame, 10).filter(|&at| is_free(at, 3) && plants::hills(at + 300.0, 30.0) > 0.62) {
        let drift = (chance(at / 56.0, 7) * BLOOMS.len() as f32) as usize;
        plants::flower(image, at, 3.2 + 1.8 * chance(at, 8), BLOOMS[drift]);
    }
    for at in scatter(frame, 37).filter(|&at| is_free(at, 8)) {
        match (chance(at, 9) * 6.0) as u8 {
            0 => plants::boulder(image, at, vec2(7.0, 5.0)),
            1 => {
                plants::mushroom(image, at, 5.0);
                plants::mushroom(image, at + vec2(7.0, 5.0), 3.5);
            }
            _ => {}
        }
    }
    for at in scatter(frame.inset(-12), 47).filter(|&at| is_free(at, 14)) {
        if !frame.inset(26).contains(at) || chance(at, 10) < 0.2 {
            let ramp = [&GREEN, &GREEN, &TEAL, &PINK][(chance(at, 11) * 3.6) as usize];
            plants::bush(image, at, 15.0 + 12.0 * chance(at, 12), ramp);
        }
    }
}

fn paint_gravel(image: &mut Image, center: Vec2, radius: f32) {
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

/// Mown in squares, one to a cell, so that the eye can follow a row to the food.
fn paint_lawn(image: &mut Image, stage: &Stage, field: Field) {
    let lawn = stage.lawn;
    image.set_clip(lawn);
    for cell in field.cells() {
        let mown = 0.07 * (cell.x % 2 + cell.y % 2) as f32;
        let sunlight = 0.2 * plants::hills(stage.center_of(cell), 90.0);
        image.fill_rect(stage.rect_of(cell), GREEN[2].mix(GREEN[3], 0.12 + 1.6 * mown + sunlight));
    }
    image.glow(lawn.center().as_vec2() + SUN * 50.0, lawn.size().as_vec2() * 0.6, GREEN[4].with_alpha(44));
    for at in scatter(lawn, 7).filter(|&at| plants::hills(at + 700.0, 34.0) > 0.8) {
        plants::clover(image, at);
    }
    for at in scatter(lawn, 17) {
        plants::tuft(
            image,
            at,
            if chance(at, 1) < 0.5 { GREEN[4].with_alpha(70) } else { GREEN[1].with_alpha(70) },
        );
    }
    for at in scatter(lawn, 53).filter(|&at| chance(at, 2) < 0.5).map(|at| at.as_ivec2()) {
        for petal in Direction::ALL {
            image.plot(at + petal.step(), GREEN[5].with_alpha(170));
        }
        image.plot(at, GOLD[3]);
    }
    // Trees out of sight dapple the corners.
    for at in scatter(lawn, 8) {
        let remoteness = ((at - lawn.center().as_vec2()) / lawn.size().as_vec2()).length();
        if remoteness + 0.3 * plants::hills(at, 26.0) > 0.7 {
            image.fill_ellipse(at, vec2(6.0, 4.0) * (0.6 + 0.7 * chance(at, 3)), TEAL[1].with_alpha(30));
        }
    }
    image.set_clip(image.bounds());
}

fn paint_walls(image: &mut Image, stage: &Stage, field: Field) {
    // One block to a cell of the small field, whichever field this is.
    let side = stage.lawn.w / Field::SMALL.x;
    let span = field.size / Field::SMALL;
    let walls = || field.cells().filter(move |&cell| field.is_wall(cell) && cell % span == IVec2::ZERO);
    let block = |cell| Rect { w: side, h: side, ..stage.rect_of(cell) };
    walls().for_each(|cell| image.fill_rect(block(cell).offset(2, 3), SHADOW));
    for cell in walls() {
        let block = block(cell);
        image.fill_round_rect(block, 2, STONE[0]);
        let (upper, lower) = (block.inset(1).row(0, 2, 1), block.inset(1).row(1, 2, 1));
        let (whole, split) =
            if (cell / span).element_sum() % 2 == 0 { (upper, lower) } else { (lower, upper) };
        for stone in [whole, split.column(0, 2, 1), split.column(1, 2, 1)] {
            let at = stone.origin().as_vec2();
            image.fill_round_rect(stone, 2, STONE[2]);
            image.fill_round_rect(Rect { h: stone.h - 2, ..stone }, 2, STONE[3].mix(STONE[4], chance(at, 1)));
            image.fill_rect(Rect::new(stone.x + 1, stone.y, stone.w - 3, 1), STONE[5]);
            if chance(at, 2) < 0.3 {
                image.fill_ellipse(at + stone.size().as_vec2() * vec2(0.4, 0.75), vec2(3.0, 1.5), GREEN[2]);
            }
        }
    }
}

/// Points about `spacing` apart all round the edge of `rect`, clockwise.
fn round_the_edge(rect: Rect, spacing: f32) -> impl Iterator<Item = Vec2> {
    let (origin, size) = (rect.origin().as_vec2(), rect.size().as_vec2());
    let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y, Vec2::ZERO].map(|corner| origin + corner * size);
    (0..4).flat_map(move |side| {
        let (from, to) = (corners[side], corners[side + 1]);
        let count = (from.distance(to) / spacing) as i32;
        (0..count).map(move |step| from.lerp(to, step as f32 / count as f32))
    })
}

fn paint_hedge(image: &mut Image, lawn: Rect) {
    let line = lawn.inset(-BORDER_PIXELS / 2 - 1);
    let clumps: Vec<_> = round_the_edge(line, 9.5).map(|at| (at, 7.0 + 1.2 * chance(at, 1))).collect();
    image.stroke_round_rect(lawn.inset(-4), 0, 4, GREEN[0]);
    plants::foliage(image, &clumps, &GREEN);
    for &(at, _) in clumps.iter().filter(|(at, _)| chance(*at, 2) < 0.16) {
        plants::flower(image, at + vec2(chance(at, 3), chance(at, 4)) * 4.0 - 2.0, 2.8, &STONE);
    }
    // Where the hedge is off the screen, this line still marks the edge.
    image.stroke_rect(lawn, SHADOW);
}

/// Flat sand in place of the hedge says that the edges are safe.
fn paint_path(image: &mut Image, lawn: Rect) {
    image.stroke_round_rect(lawn.inset(-BORDER_PIXELS), 8, BORDER_PIXELS, SAND[2]);
    image.stroke_round_rect(lawn.inset(-BORDER_PIXELS), 8, 1, SAND[0]);
    image.stroke_round_rect(lawn.inset(-4), 0, 4, SAND[3]);
    image.stroke_rect(lawn.inset(-1), SAND[1]);
    for at in round_the_edge(lawn.inset(-BORDER_PIXELS / 2), 22.0) {
        let outward =
            Direction::nearest((at - lawn.center().as_vec2()) / lawn.size().as_vec2()).step().as_vec2();
        let chevron = [vec2(3.0, 0.0), vec2(-2.0, 4.0), vec2(-2.0, -4.0)];
        image.fill_polygon(&chevron.map(|corner| at.round() + outward.rotate(corner)), SAND[5]);
    }
}
