//! What moves in the garden by itself. It keeps off the lawn, and is a function of the clock alone.

use isocade_engine::palette::{GOLD, INK, ORANGE, PAPER, PINK, Ramp, TEAL};
use isocade_engine::prelude::*;

use super::garden::Pond;
use super::{SHADOW, SUN, Scene};

const RIPPLE_TICKS: f32 = 150.0;
const FISH_LAP_TICKS: f32 = 780.0;
/// Butterflies need a margin this wide.
const FLIGHT_PIXELS: i32 = 30;

pub fn draw(canvas: &mut Canvas, Scene { effects, stage, .. }: Scene) {
    let (time, frame, lawn) = (canvas.time(effects.clock), canvas.bounds(), stage.lawn.inset(-10));
    if let Some(pond) = Pond::of(stage, frame) {
        paint_pond_life(canvas, pond, time);
    }
    let margins = [
        (Rect { w: lawn.x, ..frame }, &GOLD),
        (Rect { x: lawn.right(), w: frame.w - lawn.right(), ..frame }, &PINK),
        (Rect { h: lawn.y, ..frame }, &PINK),
        (Rect { y: lawn.bottom(), h: frame.h - lawn.bottom(), ..frame }, &GOLD),
    ];
    for (margin, ramp) in
        margins.into_iter().filter(|(margin, _)| margin.size().min_element() >= FLIGHT_PIXELS)
    {
        let time = time + margin.center().element_sum() as f32 * 7.0;
        let wander = vec2(math::wave(time, 830.0), math::wave(time, 1270.0)) * 0.36;
        let flutter = vec2(math::wave(time, 97.0), math::wave(time, 61.0)) * 3.0;
        let center = margin.center().as_vec2() + wander * margin.size().as_vec2() + flutter;
        paint_butterfly(canvas, center.round(), 1.0 - 0.5 * math::ease_in(math::wave(time, 22.0)), ramp);
    }
}

fn paint_pond_life(image: &mut Image, pond: Pond, time: f32) {
    for (lead, color) in [(0.0, ORANGE[3]), (0.45, PAPER)] {
        // From the tail fin to the head.
        for (link, radius) in (0..).zip([2.2, 1.0, 1.6, 2.3, 2.7, 2.3]) {
            let angle = math::TAU * (time / FISH_LAP_TICKS + lead).fract() + 0.16 * link as f32;
            let swish = 0.025 * math::wave(time + 6.0 * link as f32, 40.0);
            let at = pond.center + Vec2::from_angle(angle) * (0.3 + swish) * pond.radii.min_element();
            image.fill_circle(at, radius, if link == 4 { ORANGE[2] } else { color });
        }
    }
    let spread = (time / RIPPLE_TICKS).fract();
    image.stroke_circle(pond.center, 20.0 * math::ease_out(spread), 1.0, TEAL[5].faded(0.6 * (1.0 - spread)));
}

/// `spread` is how far its wings are open, from 0 to 1.
pub fn paint_butterfly(image: &mut Image, center: Vec2, spread: f32, ramp: &Ramp) {
    image.fill_ellipse(center - SUN * 11.0, vec2(5.0 * spread, 2.5), SHADOW);
    for (grown, upper, lower) in [(1.0, ramp[0], ramp[0]), (0.0, ramp[4], ramp[3]), (-1.8, ramp[5], ramp[5])]
    {
        for side in [-spread, spread] {
            image.fill_ellipse(center + vec2(3.0 * side, 3.0), vec2(2.5 * spread, 2.4) + grown, lower);
            image.fill_ellipse(center + vec2(4.2 * side, -2.0), vec2(3.6 * spread, 3.2) + grown, upper);
        }
    }
    image.fill_capsule(center - vec2(0.0, 2.5), center + vec2(0.0, 2.5), 0.6, INK);
}
