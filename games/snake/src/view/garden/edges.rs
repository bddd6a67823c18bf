//! What bounds the field. Whatever is deadly is raised stone with a dark outline; a safe edge is flat grass.

use std::sync::LazyLock;

use isocade_engine::palette::{GOLD, GREEN, ORANGE, PAPER, PINK, PURPLE, SAND, STONE, TEAL};
use isocade_engine::prelude::*;

use super::{BORDER_PIXELS, Stamps, plants};
use crate::layout::Places;
use crate::rules::Field;
use crate::view::SHADOW;
use crate::view::scatter::{chance, hills, pick, round_the_edge};

const KERB_PIXELS: i32 = 6;
const KERBSTONE_PIXELS: i32 = 13;
const LANTERN_SPACING_PIXELS: f32 = 55.0;

static CLUMPS: LazyLock<Stamps> = LazyLock::new(|| {
    Stamps::new(12, 9, |image, at, rank| plants::clump(image, at, clump_radius(rank), &GREEN))
});
static BLOSSOMS: LazyLock<[Stamps; 4]> = LazyLock::new(|| {
    [&STONE, &PINK, &PURPLE, &GOLD]
        .map(|ramp| Stamps::new(3, 6, |image, at, _| plants::flower(image, at, 3.2, ramp)))
});

fn clump_radius(rank: f32) -> f32 {
    6.5 + 1.6 * rank
}

/// The outside of the kerb. Where the lawn is as wide as the frame, the kerb lies on its outer cells.
pub fn kerb(lawn: Rect, frame: Rect) -> Rect {
    lawn.inset(-KERB_PIXELS).intersection(frame.inset(-2))
}

/// A flowering hedge behind a kerb, which is pale to stand apart from both grass and snake.
pub fn paint_hedge(image: &mut Image, lawn: Rect) {
    let line = lawn.inset(7 - BORDER_PIXELS);
    let clumps: Vec<_> =
        round_the_edge(line, 9.5).map(|at| (at.floor(), clump_radius(CLUMPS.rank_at(at.floor())))).collect();
    plants::silhouette(image, &clumps, &GREEN);
    clumps.iter().for_each(|&(at, _)| CLUMPS.press(image, at));
    for &(at, _) in clumps.iter().filter(|(at, _)| hills(*at + 50.0, 34.0) + 0.3 * chance(*at, 2) > 0.72) {
        let place = at + vec2(chance(at, 3), chance(at, 4)) * 6.0 - 3.0;
        pick(&BLOSSOMS.each_ref(), at / 90.0, 5).press(image, place);
    }
    paint_kerb(image, kerb(lawn, image.bounds()));
}

pub fn paint_kerb(image: &mut Image, outer: Rect) {
    let mut shaded = outer.inset(KERB_PIXELS);
    image.fill_rect(shaded.cut_top(4), SHADOW);
    image.fill_rect(shaded.cut_left(3), SHADOW);
    image.stroke_round_rect(outer, 0, KERB_PIXELS, STONE[0]);

    let (mut rest, depth) = (outer.inset(1), KERB_PIXELS - 2);
    let rows = [rest.cut_top(depth), rest.cut_bottom(depth)];
    rest = rest.inset_xy(0, 1);
    let columns = [rest.cut_left(depth), rest.cut_right(depth)];
    let (across, down) = (outer.w / KERBSTONE_PIXELS, outer.h / KERBSTONE_PIXELS);
    let lying = rows.into_iter().flat_map(|row| (0..across).map(move |index| row.column(index, across, 1)));
    let upright = columns.into_iter().flat_map(|side| (0..down).map(move |index| side.row(index, down, 1)));
    for stone in lying.chain(upright) {
        let face =
            pick(&[STONE[4], STONE[4].mix(SAND[4], 0.4), STONE[4].mix(STONE[3], 0.5)], stone.middle(), 1);
        image.fill_rect(stone, STONE[2]);
        image.fill_rect(Rect { h: stone.h - 1, ..stone }, STONE[5]);
        image.fill_rect(Rect::new(stone.x + 1, stone.y + 1, stone.w - 1, stone.h - 2), face);
        if chance(stone.middle(), 2) < 0.2 {
            image.fill_ellipse(stone.middle() + 1.0, vec2(2.0, 1.2), GREEN[2]);
        }
    }
}

/// Lanterns along the kerb, which keep the deadly edge plain in the dark.
pub fn paint_lanterns(image: &mut Image, lawn: Rect) {
    for at in round_the_edge(kerb(lawn, image.bounds()).inset(3), LANTERN_SPACING_PIXELS) {
        paint_lantern(image, at);
    }
}

pub fn paint_lantern(image: &mut Image, at: Vec2) {
    image.glow(at, Vec2::splat(36.0), GOLD[3].with_alpha(70));
    image.glow(at, Vec2::splat(14.0), ORANGE[4].with_alpha(150));
    for (side, color) in [(8, ORANGE[0]), (6, GOLD[3]), (4, GOLD[5])] {
        image.fill_round_rect(Rect::around(at.as_ivec2(), side, side), side / 3, color);
    }
}

/// Where edges wrap, the grass runs on, and only chalk marks them: a dashed line, and chevrons that lead out.
pub fn paint_openings(image: &mut Image, places: &Places) {
    let (lawn, verge) = (places.lawn, BORDER_PIXELS - 3);
    image.stroke_round_rect(lawn.inset(-verge), 0, verge, TEAL[2].with_alpha(110));
    for at in round_the_edge(lawn.inset(-verge - 1), 4.0) {
        plants::tuft(image, at + vec2(chance(at, 1), chance(at, 2)) * 4.0 - vec2(2.0, 0.0), GREEN[2]);
    }
    let outward = |at: Vec2| Direction::nearest((at - lawn.middle()) / lawn.size().as_vec2()).step();
    let block = (lawn.w / Field::SMALL.x) as f32;
    let chevrons = lawn.inset(-5).intersection(image.bounds().inset(4));
    for at in round_the_edge(lawn, block / 2.0) {
        let along = outward(at).perp().abs();
        image.fill_rect(Rect::around(at.as_ivec2(), 1 + 4 * along.x, 1 + 4 * along.y), PAPER.with_alpha(150));
    }
    for at in round_the_edge(chevrons, 1.5 * block) {
        let is_corner = (at - chevrons.middle()).abs().cmpge(chevrons.size().as_vec2() / 2.0 - 1.0).all();
        if !is_corner {
            let way = outward(at).as_vec2();
            let points = [(3, 0), (-1, 5), (-4, 5), (0, 0), (-4, -5), (-1, -5)];
            image.fill_polygon(&points.map(|(x, y)| at.round() + way.rotate(ivec2(x, y).as_vec2())), TEAL[5]);
        }
    }
}

pub fn paint_walls(image: &mut Image, places: &Places, field: Field) {
    // One block to a cell of the small field, whichever field this is.
    let side = places.lawn.w / Field::SMALL.x;
    let span = field.size / Field::SMALL;
    let walls = || field.cells().filter(move |&cell| field.is_wall(cell) && cell % span == IVec2::ZERO);
    let block = |cell| Rect { w: side, h: side, ..places.rect_of(cell) };
    walls().for_each(|cell| image.fill_rect(block(cell).offset(3, 4), SHADOW));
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
