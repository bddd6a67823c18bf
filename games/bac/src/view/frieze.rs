//! The crayon landscape at the foot of the page. Its rainbow gains a band for each answer.

use isocade_engine::palette::{BLUE, GOLD, GREEN, NIGHT, ORANGE, PAPER, PINK, PURPLE, RED, TEAL, WOOD};
use isocade_engine::prelude::*;

use crate::layout::Places;
use crate::rules::lexicon::Category;

const BANDS: [Color; Category::COUNT] = [RED[3], ORANGE[3], GOLD[3], GREEN[3], BLUE[3], PURPLE[3]];
const BAND_WIDTH: f32 = 4.0;
/// How much wider than tall the rainbow is.
const SPAN: f32 = 1.7;

fn area(places: &Places) -> Rect {
    Rect { y: places.footer.y + 1, h: places.footer.h - 2, ..places.paper.inset_xy(2, 0) }
}

/// All that a new band changes.
pub fn rainbow_area(places: &Places) -> Rect {
    let area = area(places);
    area.centered((2.0 * SPAN * area.h as f32) as i32, area.h)
}

pub fn paint(image: &mut Image, places: &Places, bands: [bool; Category::COUNT]) {
    let area = area(places);
    let stale = area.intersection(image.clip()).offset(-area.x, -area.y);
    let height = area.h as f32;
    let at = |x: f32, y: f32| area.origin().as_vec2() + area.size().as_vec2() * vec2(x, y);
    for x in stale.x..stale.right() {
        let along = x as f32;
        let far = height * skyline(along);
        let near = height * (0.76 + 0.05 * math::wave(along, 230.0));
        for y in 0..area.h {
            let down = y as f32;
            let (color, pressure) = match down {
                _ if down >= near + 1.5 => (GREEN[4].mix(GREEN[3], (down - near) / (height - near)), 1.0),
                _ if down >= near => (GREEN[2], 0.9),
                _ if down >= far + 1.0 => (TEAL[4].mix(TEAL[3], 0.3), 0.8),
                _ if down >= far => (TEAL[2], 0.7),
                _ => sky(vec2((along - area.w as f32 / 2.0) / SPAN, height - down), height, bands),
            };
            // Slanting strokes, each a little lighter or heavier than the next.
            let grain = 0.66 + 0.34 * math::noise((x + y) / 2, (x + 3 * ((x + y) / 2)) / 11);
            image.plot(area.origin() + ivec2(x, y), color.faded(pressure * grain));
        }
    }
    for (index, x) in (0..).zip([0.155, 0.185, 0.335, 0.665, 0.825, 0.85]) {
        tree(image, at(x, skyline(x * area.w as f32) + 0.06), index % 2 == 0);
    }
    for (x, y) in [(0.27, 0.14), (0.3, 0.22), (0.7, 0.16)] {
        let bird = at(x, y).as_ivec2();
        [-3, 3].into_iter().for_each(|wing| image.line(bird, bird + ivec2(wing, -2), NIGHT[3]));
    }
    sun(image, at(0.995, 0.0) + vec2(-15.0, 15.0));
    for (x, y) in [(0.17, 0.2), (0.82, 0.24)] {
        cloud(image, at(x, y));
    }
    for index in 0..area.w / 22 {
        let place = at((index as f32 + 0.2 + 0.6 * math::noise(index, 0)) / (area.w / 22) as f32, 0.87);
        let head = place.as_ivec2() + ivec2(0, (5.0 * math::noise(index, 1)) as i32 - 2);
        image.fill_rect(Rect::new(head.x, head.y, 1, 5), GREEN[1]);
        image.fill_circle(head.as_vec2() + 0.5, 2.4, [PAPER, PINK[3], RED[3]][index as usize % 3]);
        image.plot(head, GOLD[3]);
    }
}

/// How far down the drawing the distant hills begin, as a share of its height.
fn skyline(along: f32) -> f32 {
    0.56 + 0.1 * math::wave(along + 30.0, 170.0) + 0.04 * math::wave(along, 61.0)
}

fn tree(image: &mut Image, foot: Vec2, is_tall: bool) {
    let (crown, radius) = if is_tall { (foot - Vec2::Y * 11.0, 6.0) } else { (foot - Vec2::Y * 7.0, 4.5) };
    image.fill_capsule(foot, crown, 1.0, WOOD[2]);
    image.fill_circle(crown, radius + 1.0, GREEN[1]);
    image.fill_circle(crown, radius, GREEN[2]);
    image.fill_circle(crown - 1.2, radius - 1.8, GREEN[3]);
    [ivec2(-3, 0), ivec2(1, -3), ivec2(2, 2)]
        .into_iter()
        .for_each(|it| image.plot(crown.as_ivec2() + it, RED[3]));
}

/// The crayon and its pressure, at a place measured from the middle of the ground.
fn sky(place: Vec2, height: f32, bands: [bool; Category::COUNT]) -> (Color, f32) {
    let depth = (height - 2.0 - place.length()) / BAND_WIDTH;
    match bands.get(depth as usize).filter(|_| depth >= 0.0) {
        Some(true) => (BANDS[depth as usize], 1.0),
        Some(false) if depth.fract() < 0.22 => (NIGHT[4], 0.5),
        Some(false) => (PAPER, 0.0),
        None => (BLUE[4], (3.0 * (1.0 - place.y / height)).min(0.35 + 0.75 * place.y / height)),
    }
}

fn sun(image: &mut Image, center: Vec2) {
    for ray in 0..10 {
        let angle = math::TAU * ray as f32 / 10.0;
        let way = vec2(math::cos(angle), math::sin(angle));
        image.fill_capsule(center + way * 10.0, center + way * 13.0, 0.9, ORANGE[3]);
    }
    image.fill_circle(center, 8.0, ORANGE[3]);
    image.fill_circle(center, 7.0, GOLD[4]);
}

fn cloud(image: &mut Image, center: Vec2) {
    for (rim, color) in [(1.0, BLUE[4]), (0.0, Color::WHITE)] {
        image.fill_capsule(center + vec2(-11.0, 3.0), center + vec2(11.0, 3.0), 3.5 + rim, color);
        image.fill_circle(center + vec2(-4.0, -1.0), 6.0 + rim, color);
        image.fill_circle(center + vec2(5.0, 0.0), 4.5 + rim, color);
    }
}
