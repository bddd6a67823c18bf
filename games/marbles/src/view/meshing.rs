//! Tessellates the surfaces of a design.

use isocade_engine::glam::Quat;
use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Pose, Shape};

use crate::rules::design::Material;
use crate::rules::form::Form;
use crate::rules::trough::{FLOOR_M, Flare, Path, Trough};
use crate::rules::tuning::SKIN_M;

/// Faces round each wall of a gutter.
const WALL_FACES: u8 = 4;
/// Above this angle a channel is glass.
const GLAZING_RADIANS: f32 = 1.0;
const BOWL_SIDES: u32 = 24;

/// The inside of a gutter is pale, so that every marble stands out on it.
fn lining(ramp: &Ramp) -> Color {
    ramp[5].mix(Color::WHITE, 0.55)
}

/// The opaque part of a form.
pub fn solid(form: Form, material: Material, ramp: &Ramp) -> Shape {
    match (form, material) {
        (Form::Trough(trough), Material::Glazed) => {
            let ribs = [(0.0, 0.035), (0.965, 1.0)].map(|span| {
                let [from, to] = [(span.0, -1.0, 0.0), (span.1, 1.0, 2.0 * SKIN_M)]
                    .map(|(along, side, depth)| trough.point(along, side, trough.lip, depth));
                gutter(&trough, span, ramp).with(Shape::cuboid_between(from, to).color(ramp[3]))
            });
            gutter(&Trough { lip: GLAZING_RADIANS, ..trough }, (0.0, 1.0), ramp).with(Shape::group(ribs))
        }
        (Form::Trough(trough @ Trough { path: Path::Fork, .. }), _) => {
            let half = gutter(&trough, (0.0, 1.0), ramp);
            half.clone().with(half.stretched(1.0, 1.0, -1.0))
        }
        (Form::Trough(trough), _) => gutter(&trough, (0.0, 1.0), ramp),
        (Form::Bowl(profile), _) => {
            let (basin, rim) = (&profile[..profile.len() - 1], profile[profile.len() - 1]);
            let hoop = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)]
                .map(|it| rim + Vec2::from(it) * SKIN_M);
            bowl(basin, ramp).with(Shape::lathe(&hoop, BOWL_SIDES).faceted().color(ramp[4]))
        }
        (Form::Block(min, max), Material::Chequer) => chequer(min, max),
        (Form::Block(min, max), Material::Brass) => Shape::cuboid_between(min, max).color(GOLD[4]),
        (Form::Block(min, max), _) => {
            Shape::cuboid_between(min, max).painted(|_, normal| ramp[if normal.y > 0.5 { 4 } else { 3 }])
        }
        (Form::Rod(center, _, radius), Material::Stone) => {
            let strata = |middle: Vec3, normal: Vec3| match (middle.y > 0.12, normal.y > 0.6) {
                (_, true) => ORANGE[4].mix(WOOD[4], 0.6),
                (true, _) => ORANGE[2].mix(WOOD[4], 0.55),
                (false, _) => ORANGE[1].mix(WOOD[3], 0.7),
            };
            let ball =
                Shape::sphere_with_sides(radius * 1.06, 7).faceted().turned_x(0.5).turned_y(radius * 20.0);
            ball.posed(center).painted(strata)
        }
        (Form::Rod(from, to, radius), _) => {
            let color = match material {
                Material::Plant => GREEN[3],
                Material::Bloom => PINK[4],
                Material::Brass => GOLD[4],
                Material::Rubber => RED[4],
                _ => PAPER,
            };
            rod(from, to, radius, color, material == Material::Plant)
        }
    }
}

/// The see-through part of a form, if it has one. A channel's panes face inwards, so that only those behind a
/// marble are drawn.
pub fn glass(form: Form, material: Material) -> Shape {
    let trough = match (form, material) {
        (Form::Trough(trough), Material::Glazed) => trough,
        (Form::Bowl(&[.., foot, rim]), Material::Glazed) => {
            return Shape::lathe(&[foot, rim], BOWL_SIDES).faceted().two_sided().color(PINK[5]);
        }
        _ => return Shape::default(),
    };
    let angle = |face: u8| math::lerp(GLAZING_RADIANS, trough.lip, f32::from(face) / f32::from(WALL_FACES));
    let left = (0..=WALL_FACES).map(|face| (-1.0, angle(face)));
    let section: Vec<_> = left.chain((0..=WALL_FACES).rev().map(|face| (1.0, angle(face)))).collect();
    let band = |from: f32, width: f32, slant: f32, depth: f32| {
        Shape::group(section.windows(2).map(|pair| {
            let corner = |along: f32, (side, angle): (f32, f32)| {
                trough.point(along + slant * angle, side, angle, depth)
            };
            let (to, [first, second]) = (from + width, [pair[0], pair[1]]);
            Shape::quad([corner(from, second), corner(from, first), corner(to, first), corner(to, second)])
        }))
    };
    let gleams = band(0.05, 0.13, 0.16, 0.0).with(band(0.24, 0.04, 0.16, 0.0)).color(Color::WHITE);
    band(0.0, 1.0, 0.0, SKIN_M).color(BLUE[5].mix(BLUE[4], 0.35)).with(gleams)
}

/// The part of a gutter from `span.0` to `span.1` of its length.
fn gutter(trough: &Trough, span: (f32, f32), ramp: &Ramp) -> Shape {
    let lengths: u8 = match (trough.path, trough.flare) {
        (_, Flare::Belly(_)) => 14,
        (Path::Run { from, to, .. }, _) if from.z == to.z && from.z == (to.y - from.y) / (to.x - from.x) => 1,
        (Path::Run { .. }, _) => 5,
        (Path::Bend | Path::Fork, _) => 8,
    };
    // From the left lip, across the floor, to the right lip.
    let section = |length: u8, depth: f32| -> Vec<Vec3> {
        let along = math::lerp(span.0, span.1, f32::from(length) / f32::from(lengths));
        let point = |side: f32, face: u8| {
            let angle = trough.lip(along, side) * f32::from(face) / f32::from(WALL_FACES);
            trough.point(along, side, angle, depth)
        };
        let left = (0..=WALL_FACES).rev().map(|face| point(-1.0, face));
        left.chain((0..=WALL_FACES).map(|face| point(1.0, face))).collect()
    };
    let is_halved = matches!(trough.path, Path::Fork);
    let mut faces = Vec::new();
    let mut face = |corners: [Vec3; 4], color: Color| {
        faces.push(if is_halved { right_of_middle(corners) } else { Shape::quad(corners) }.color(color));
    };
    for length in 0..lengths {
        let [inner, outer] =
            [0.0, 2.0 * SKIN_M].map(|depth| [length, length + 1].map(|it| section(it, depth)));
        let last = inner[0].len() - 1;
        // The bank of a bend is striped, as on a racing circuit.
        let kerb = if length % 2 == 0 { RED[3].mix(RED[4], 0.4) } else { Color::WHITE };
        for at in 0..last {
            let is_floor = at == usize::from(WALL_FACES) && trough.floor(0.5).0 <= FLOOR_M;
            let inside = match (trough.path, trough.flare) {
                (Path::Bend, _) if at < 2 => kerb,
                (_, Flare::Belly(_)) if length % 2 == 0 => lining(ramp).mix(ramp[4], 0.4),
                _ if is_floor => lining(ramp).mix(ramp[4], 0.3),
                _ => lining(ramp),
            };
            let outside = if matches!(trough.path, Path::Bend) && at == 0 { kerb } else { ramp[3] };
            face([inner[0][at], inner[0][at + 1], inner[1][at + 1], inner[1][at]], inside);
            face([outer[0][at + 1], outer[0][at], outer[1][at], outer[1][at + 1]], outside);
            if length == 0 {
                face([inner[0][at + 1], inner[0][at], outer[0][at], outer[0][at + 1]], ramp[3]);
            }
            if length + 1 == lengths {
                face([inner[1][at], inner[1][at + 1], outer[1][at + 1], outer[1][at]], ramp[3]);
            }
        }
        face([outer[0][0], inner[0][0], inner[1][0], outer[1][0]], ramp[4]);
        face([inner[0][last], outer[0][last], outer[1][last], inner[1][last]], ramp[4]);
    }
    Shape::group(faces)
}

/// The part of a face where Z is not negative.
fn right_of_middle(corners: [Vec3; 4]) -> Shape {
    let mut kept = Vec::new();
    for (index, &from) in corners.iter().enumerate() {
        let to = corners[(index + 1) % corners.len()];
        kept.extend((from.z >= 0.0).then_some(from));
        kept.extend(((from.z < 0.0) != (to.z < 0.0)).then(|| from.lerp(to, from.z / (from.z - to.z))));
    }
    Shape::group((2..kept.len()).map(|last| Shape::triangle([kept[0], kept[last - 1], kept[last]])))
}

/// A bowl with a spiral painted in it.
fn bowl(profile: &[Vec2], ramp: &Ramp) -> Shape {
    let offset = |index: usize, side: f32| {
        let tangent = profile[(index + 1).min(profile.len() - 1)] - profile[index.saturating_sub(1)];
        profile[index] + tangent.normalize().perp() * SKIN_M * side
    };
    let outside: Vec<_> = (0..profile.len()).map(|index| offset(index, -1.0)).collect();
    let inside: Vec<_> = (0..profile.len()).rev().map(|index| offset(index, 1.0)).collect();
    let spun = |profile: &[Vec2]| Shape::lathe(profile, BOWL_SIDES).faceted();
    let rings = inside.windows(2).zip(0..).map(|(ring, twist)| {
        spun(ring).painted(|middle, _| {
            let sector = ((math::atan2(middle.z, middle.x) / math::TAU + 1.0) * BOWL_SIDES as f32) as i32;
            if (sector + twist) % 6 < 2 { ramp[4].mix(ramp[5], 0.4) } else { lining(ramp) }
        })
    });
    let rim = spun(&[outside[outside.len() - 1], inside[0]]).color(ramp[4]);
    Shape::group(rings.chain([spun(&outside).color(ramp[3]), rim]))
}

fn chequer(min: Vec3, max: Vec3) -> Shape {
    const SQUARES: IVec2 = ivec2(6, 3);
    let size = (max - min) / vec3(1.0, SQUARES.y as f32, SQUARES.x as f32);
    let square = |index: i32| {
        let (across, up) = (index % SQUARES.x, index / SQUARES.x);
        let corner = min + size * vec3(0.0, up as f32, across as f32);
        let color = if (across + up) % 2 == 0 { NIGHT[0] } else { Color::WHITE };
        Shape::cuboid_between(corner, corner + size).color(color)
    };
    Shape::group((0..SQUARES.x * SQUARES.y).map(square)).glowing()
}

fn rod(from: Vec3, to: Vec3, radius: f32, color: Color, is_ribbed: bool) -> Shape {
    let (axis, length) = ((to - from).normalize_or(Vec3::Y), from.distance(to));
    let ends = [(0.0, -1.0), (0.75, -0.66), (1.0, 0.0)].map(|(out, up)| vec2(out, up) * radius);
    let profile: Vec<_> =
        ends.into_iter().chain(ends.into_iter().rev().map(|it| vec2(it.x, length - it.y))).collect();
    let sides = if is_ribbed { 10 } else { 5 };
    let rib = |middle: Vec3, _| {
        let sector = ((math::atan2(middle.z, middle.x) / math::TAU + 1.01) * sides as f32) as i32;
        if is_ribbed && sector % 2 == 0 { color.mix(GREEN[4], 0.55) } else { color }
    };
    let pose = Pose::at(from).rotated(Quat::from_rotation_arc(Vec3::Y, axis));
    Shape::lathe(&profile, sides).faceted().painted(rib).posed(pose)
}
