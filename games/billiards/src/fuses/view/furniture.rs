//! Bumpers, shutters and slick cloth, drawn from the physics' own shapes.

use isocade_engine::palette::{BLUE, GOLD, INK, PAPER, PINK, STONE, TEAL};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::bayer;

use super::Stage;
use crate::layout::Places;
use crate::rules::physics::Pocket;
use crate::rules::tuning::PHYSICS;
use crate::view::balls::SHADOW;

const BUMP_TICKS: f32 = 22.0;
/// Of a shutter's bar, in radii.
const BAR_DEPTH: f32 = 0.75;
/// On each half of that bar.
const STRIPES: u32 = 4;

pub fn draw(canvas: &mut Canvas, Stage { scene, rack, show, .. }: Stage) {
    let places = scene.places;
    for (bumper, age) in rack.furniture.bumpers.iter().zip(show.bumps) {
        let jolt = 1.0 - math::progress(age.at(canvas.fraction), 0.0, BUMP_TICKS);
        paint_bumper(canvas, places.pixel(bumper.center).round(), bumper.radius as f32 * places.scale, jolt);
    }
    for (pocket, shut) in PHYSICS.table.pockets.iter().zip(show.shutters).filter(|&(_, shut)| shut > 0.0) {
        paint_shutter(canvas, places, pocket, math::ease_in_out(shut));
    }
}

/// Paints a bumper. `jolt` falls from 1 to 0 after a hit.
pub fn paint_bumper(image: &mut Image, at: Vec2, radius: f32, jolt: f32) {
    let rubber = radius * (1.0 + 0.25 * jolt * jolt);
    image.fill_circle(at + vec2(0.15, 0.3) * radius, rubber + 1.0, SHADOW.with_alpha(120));
    let lit = |color: Color| color.mix(PAPER, 0.7 * jolt);
    for (lift, radius, color) in [
        (0.0, rubber + 1.0, INK),
        (0.0, rubber, STONE[2]),
        (0.05, rubber * 0.93, STONE[5]),
        (0.0, radius * 0.76, INK),
        (0.0, radius * 0.7, lit(PINK[1])),
        (0.07, radius * 0.62, lit(PINK[3])),
    ] {
        image.fill_circle(at - lift * rubber, radius, color);
    }
    let star: [Vec2; 10] = std::array::from_fn(|index| {
        let radians = index as f32 * math::TAU / 10.0;
        at + vec2(math::sin(radians), -math::cos(radians)) * radius * [0.56, 0.24][index % 2]
    });
    image.fill_polygon(&star, GOLD[5]);
}

/// Paints a steel lid over the hole, and a striped bar whose halves slide out from the jaws.
fn paint_shutter(image: &mut Image, places: Places, pocket: &Pocket, shut: f32) {
    let (center, radius) = (places.pixel(pocket.center), pocket.radius as f32 * places.scale);
    let outward = (pocket.center - pocket.mouth).as_vec2().normalize();
    image.stroke_circle(center, radius, radius * shut, STONE[1]);
    for slat in [-0.45, 0.0, 0.45] {
        let (middle, half) = (center + outward * slat * radius, outward.perp() * 0.72 * radius);
        image.fill_capsule(middle - half, middle + half, 1.5, INK.faded(shut * shut));
        image.fill_capsule(middle - half - 1.0, middle + half - 1.0, 0.7, STONE[3].faded(shut * shut));
    }
    let depth = outward * BAR_DEPTH * places.scale;
    for jaw in pocket.jaws.map(|jaw| places.pixel(jaw)) {
        let tip = jaw.lerp(places.pixel(pocket.mouth), shut);
        image.fill_capsule(jaw + depth / 2.0, tip + depth / 2.0, depth.length() / 2.0 + 1.0, INK);
        for stripe in (0..STRIPES).step_by(2) {
            let [from, to] = [0.4, 1.6].map(|edge| jaw.lerp(tip, (stripe as f32 + edge) / STRIPES as f32));
            image.fill_polygon(&[from, to, to + depth, from + depth], GOLD[3]);
        }
    }
}

/// Fills a square `image` with a disc of ice: dithered, paler towards its rim, and crossed by the lamp's reflections.
pub fn paint_slick(image: &mut Image) {
    let (side, center) = (image.width(), image.size().as_vec2() / 2.0);
    let radius = center.x - 1.0;
    for (x, y) in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
        let offset = (ivec2(x, y).as_vec2() + 0.5 - center) / radius;
        let (out, slant) = (offset.length_squared(), offset.x + offset.y);
        let is_sheen =
            (-0.75..-0.45).contains(&slant) || (-0.35..-0.28).contains(&slant) || (0.6..0.7).contains(&slant);
        let level = 1.6 + 1.8 * out * out + f32::from(is_sheen) + bayer(x, y);
        if out < 1.0 {
            image.plot(ivec2(x, y), TEAL[5].with_alpha(24 * level as u8));
        }
    }
    image.stroke_circle(center, radius, 1.0, BLUE[5].with_alpha(200));
}
