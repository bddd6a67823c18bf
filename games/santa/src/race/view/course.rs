//! What makes the roof a race course: ribbons, chequered lines, arrows on the ice and stripes before a drop.

use std::sync::LazyLock;

use isocade_engine::palette::{BLUE, GOLD, GREEN, INK, NIGHT, PAPER, RED, Ramp};
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{self, Camera, Mesh, Pose, Shape, Style};

use crate::race::rules::Position;
use crate::race::rules::tuning::{LEGS, ribbon_points};
use crate::rules::tuning::{HOUSE_LENGTH, WIDE_HALF_WIDTH};
use crate::rules::{Drink, Roof, Thing, ThingKind};
use crate::view::props::PROPS;
use crate::view::scenery;

/// Above the ridge, in metres.
const RIBBON_HEIGHT: f32 = 0.75;
/// The pieces in each half of a ribbon.
const LINKS: u8 = 4;
/// A square of a chequered line.
const SQUARE_METRES: f32 = WIDE_HALF_WIDTH / 6.0;
/// The last ribbon, and the others.
const RAMPS: [&Ramp; 2] = [&GOLD, &RED];

/// A candy cane with a bauble.
static POST: LazyLock<Mesh> = LazyLock::new(|| {
    let band = |index: u8| {
        Shape::cuboid(0.16, 0.25, 0.16)
            .at(0.0, 0.25 * f32::from(index), 0.0)
            .color([RED[3], PAPER][usize::from(index % 2)])
    };
    Mesh::new([
        Shape::group((0..6).map(band)),
        Shape::sphere_with_sides(0.18, 6).at(0.0, 1.62, 0.0).color(GREEN[3]),
    ])
});

/// The leg whose ribbon is nearest to the pack.
fn leg_in_sight(position: &Position) -> u32 {
    (position.roof.passed.saturating_sub(1) / 2).min(LEGS - 1)
}

/// Paints a rectangle of one slope.
fn patch(image: &mut Image, camera: &Camera, from: Vec2, size: Vec2, color: Color) {
    let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| from + corner * size);
    image.fill_polygon(&corners.map(|it| camera.pixel(Roof::point(it.x, it.y)).as_vec2()), color);
}

/// The chequered lines, and the stripes where the roof narrows.
pub fn marks(pass: &mut solid::Pass, position: &Position) {
    let (camera, roof, leg) = (pass.camera(), &position.roof, leg_in_sight(position));
    let line = (position.ribbon_z(leg), if leg + 1 == LEGS { 4 } else { 2 });
    for (z, rows) in [line, (position.z_of(0.6), 2)] {
        for (column, row) in (0..12 * rows).map(|square| (square % 12, square / 12)) {
            let from = vec2(-WIDE_HALF_WIDTH, z) + ivec2(column, row).as_vec2() * SQUARE_METRES;
            let color = if (column + row) % 2 == 0 { NIGHT[2] } else { PAPER };
            patch(pass.image(), &camera, from, Vec2::splat(SQUARE_METRES), color);
        }
    }
    for (start, house) in roof.placed_houses().filter(|&(start, _)| start < 2.0 * HOUSE_LENGTH) {
        let end = start + house.stretch.length();
        let (inner, outer) = (roof.half_width(end + 0.1), house.stretch.half_width());
        let stripes = if inner < outer { 12 } else { 0 };
        for stripe in 0..stripes {
            let (width, side) = ((outer - inner) / 6.0, if stripe < 6 { -1.0 } else { 1.0 });
            let from = vec2(side * (inner + width * (stripe % 6) as f32), end - 0.8);
            patch(pass.image(), &camera, from, vec2(side * width, 0.55), [GOLD[3], INK][stripe % 2]);
        }
    }
}

/// Says that ice is worth running over.
pub fn arrows(pass: &mut solid::Pass, roof: &Roof, time: f32) {
    let (camera, sight) = (pass.camera(), pass.image().clip().inset(-32));
    let is_seen = |thing: &Thing| sight.contains(camera.project(Roof::point(thing.x, thing.z)));
    for ice in roof.things().filter(|thing| thing.kind == ThingKind::Ice && is_seen(thing)) {
        for arrow in 0..3 {
            let z = ice.z + 0.7 * arrow as f32 - 0.4;
            let outline =
                [(0.0, 0.0), (0.42, -0.42), (0.42, -0.72), (0.0, -0.34), (-0.42, -0.72), (-0.42, -0.42)];
            let glow = 0.5 + 0.5 * math::wave(time - 8.0 * arrow as f32 + 32.0, 32.0);
            let corners = outline.map(|(x, ahead)| camera.pixel(Roof::point(ice.x + x, z + ahead)).as_vec2());
            pass.image().fill_polygon(&corners.map(|corner| corner + Vec2::Y * 2.0), BLUE[1]);
            pass.image().fill_polygon(&corners, GOLD[3].mix(GOLD[5], glow));
        }
    }
}

/// The nearest ribbon. If it is broken, that was `age` ticks ago.
pub fn ribbon(pass: &mut solid::Pass, position: &Position, age: f32, time: f32) {
    let leg = leg_in_sight(position);
    let (z, is_whole) = (position.ribbon_z(leg), position.legs() <= leg);
    if scenery::is_near_the_clip(pass, Vec3::Z * z) {
        let opening = if is_whole { 0.0 } else { math::ease_out(age / 24.0) };
        tape(pass, Roof::point(WIDE_HALF_WIDTH, z), RAMPS[usize::from(leg + 1 < LEGS)], opening, time);
        if is_whole {
            let at = vec3(0.0, RIBBON_HEIGHT + 0.15 + 0.08 * math::wave(time, 50.0), z);
            scenery::aura(pass, at + Vec3::Y * 0.45, GOLD[4]);
            pass.mesh(
                PROPS.drink(Drink::Cocoa),
                Pose::at(at).scaled(1.4),
                Style::FLAT.snapped().outline(INK),
            );
        }
    }
}

/// A ribbon from the post at `foot` to its twin. As it opens, each half swings out and streams in the wind.
pub fn tape(pass: &mut solid::Pass, foot: Vec3, ramp: &Ramp, opening: f32, time: f32) {
    for side in [-1.0, 1.0] {
        let foot = foot.with_x(side * foot.x);
        pass.mesh(&POST, foot, Style::FLAT.outline(INK));
        let (mut corner, length) = (foot.with_y(RIBBON_HEIGHT), -foot.x / f32::from(LINKS));
        for link in 0..LINKS {
            let ripple = 0.5 * math::wave(time + 90.0 - 7.0 * f32::from(link), 30.0);
            let pose =
                Pose::at(corner).stretched(vec3(length, 0.26, 1.0)).turned_y(side * opening * (2.0 + ripple));
            pass.mesh(&PROPS.cloth, pose, Style::UNLIT.tint(ramp[3 - usize::from(link % 2)]));
            corner = pose.point(Vec3::X);
        }
    }
}

/// What the ribbon ahead is worth, over its far post.
pub fn prize(canvas: &mut Canvas, camera: &Camera, position: &Position) {
    let leg = position.legs();
    let at = camera.pixel(vec3(WIDE_HALF_WIDTH, 2.2, position.ribbon_z(leg)));
    let plate = Rect::around(at, 44, 28);
    if leg < LEGS && canvas.bounds().overlaps(plate) {
        let ramp = RAMPS[usize::from(leg + 1 < LEGS)];
        canvas.fill_rimmed(plate, 8, &[INK, ramp[4], ramp[1]]);
        // Painted as scenery, since it slides in from outside the frame.
        let points = ribbon_points(leg, 0);
        let digits = [points / 10, points % 10].map(|digit| b'0' + digit as u8);
        TextStyle::hud(Face::Heading).centered().paint(
            canvas,
            at - IVec2::Y * 7,
            str::from_utf8(&digits).unwrap_or(""),
        );
    }
}
