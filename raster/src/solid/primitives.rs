//! The ready-made shapes. Those with a height stand on the origin; round ones are centred on it.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Vec2, Vec3, vec2, vec3};

use super::Shape;
use super::shape::Corner;

/// Enough for a round outline up to about 50 pixels across; use a lathe for more or fewer.
const SIDES: u32 = 16;

impl Shape {
    /// One flat triangle.
    pub fn triangle(corners: [Vec3; 3]) -> Self {
        let [a, b, c] = corners;
        Self::quad([a, b, c, c])
    }

    /// Four corners, anticlockwise from the one where a texture has its bottom left.
    pub fn quad(corners: [Vec3; 4]) -> Self {
        const UVS: [Vec2; 4] = [Vec2::Y, Vec2::ONE, Vec2::X, Vec2::ZERO];
        let mut shape = Self::default();
        shape.push_quad(
            std::array::from_fn(|i| Corner { position: corners[i], normal: Vec3::ZERO, uv: UVS[i] }),
            false,
        );
        shape
    }

    /// A level rectangle round the origin, facing up.
    pub fn plane(width: f32, depth: f32) -> Self {
        let (x, z) = (width / 2.0, depth / 2.0);
        Self::quad([vec3(-x, 0.0, z), vec3(x, 0.0, z), vec3(x, 0.0, -z), vec3(-x, 0.0, -z)])
    }

    /// A box that stands on the origin.
    pub fn cuboid(width: f32, height: f32, depth: f32) -> Self {
        Self::cuboid_between(vec3(-width / 2.0, 0.0, -depth / 2.0), vec3(width / 2.0, height, depth / 2.0))
    }

    /// A box between two opposite corners.
    pub fn cuboid_between(from: Vec3, to: Vec3) -> Self {
        // A corner's number has a bit for each of X, Y and Z.
        const FACES: [[usize; 4]; 6] =
            [[4, 5, 7, 6], [5, 1, 3, 7], [1, 0, 2, 3], [0, 4, 6, 2], [6, 7, 3, 2], [0, 1, 5, 4]];
        let ends = [from.min(to), from.max(to)];
        let corner = |i: usize| vec3(ends[i & 1].x, ends[i >> 1 & 1].y, ends[i >> 2].z);
        Self::group(FACES.map(|face| Self::quad(face.map(corner))))
    }

    /// A box that stands on the origin, with its upright and top edges cut back by `bevel` to catch the light.
    pub fn bevelled(width: f32, height: f32, depth: f32, bevel: f32) -> Self {
        let (x, z) = (width / 2.0 - bevel, depth / 2.0 - bevel);
        let ring = |y: f32, out: f32| {
            let (far_x, far_z) = (x + out, z + out);
            [
                (-x, far_z),
                (x, far_z),
                (far_x, z),
                (far_x, -z),
                (x, -far_z),
                (-x, -far_z),
                (-far_x, -z),
                (-far_x, z),
            ]
            .map(|(x, z)| vec3(x, y, z))
        };
        let rings = [ring(0.0, bevel), ring(height - bevel, bevel), ring(height, 0.0)];
        let walls = rings.windows(2).flat_map(|pair| {
            (0..8).map(|i| Self::quad([pair[0][i], pair[0][(i + 1) % 8], pair[1][(i + 1) % 8], pair[1][i]]))
        });
        let [base, _, top] = rings;
        let underside =
            [[3, 2, 1, 0], [7, 4, 3, 0], [7, 6, 5, 4]].map(|face| Self::quad(face.map(|i| base[i])));
        Self::group(walls.chain(underside)).with(Self::quad([top[0], top[1], top[4], top[5]]))
    }

    /// A sphere of 352 triangles round the origin. [`Pass::sphere`](super::Pass::sphere) draws an exact one.
    pub fn sphere(radius: f32) -> Self {
        Self::sphere_with_sides(radius, SIDES)
    }

    /// A sphere with `sides` faces round its equator. 8 suit a detail a few pixels across.
    pub fn sphere_with_sides(radius: f32, sides: u32) -> Self {
        let profile: Vec<_> =
            arc(Vec2::ZERO, radius, -FRAC_PI_2, PI, (sides.saturating_mul(3) / 4).clamp(2, 256)).collect();
        Self::lathe(&profile, sides)
    }

    /// An ellipsoid round the origin, from its radius on each axis.
    pub fn ellipsoid(x: f32, y: f32, z: f32) -> Self {
        Self::sphere(1.0).stretched(x, y, z)
    }

    /// The top half of a sphere, standing on the origin.
    pub fn dome(radius: f32) -> Self {
        let profile: Vec<_> =
            [Vec2::ZERO].into_iter().chain(arc(Vec2::ZERO, radius, 0.0, FRAC_PI_2, 5)).collect();
        Self::lathe(&profile, SIDES)
    }

    /// A cylinder that stands on the origin.
    pub fn cylinder(radius: f32, height: f32) -> Self {
        Self::frustum(radius, radius, height)
    }

    /// A cone that stands on the origin.
    pub fn cone(radius: f32, height: f32) -> Self {
        Self::frustum(radius, 0.0, height)
    }

    /// A tapered cylinder that stands on the origin.
    pub fn frustum(bottom_radius: f32, top_radius: f32, height: f32) -> Self {
        Self::lathe(
            &[Vec2::ZERO, vec2(bottom_radius, 0.0), vec2(top_radius, height), vec2(0.0, height)],
            SIDES,
        )
    }

    /// A pill that stands on the origin; `height` includes its round ends.
    pub fn capsule(radius: f32, height: f32) -> Self {
        let bottom = arc(vec2(0.0, radius), radius, -FRAC_PI_2, FRAC_PI_2, 4);
        let top = arc(vec2(0.0, (height - radius).max(radius)), radius, 0.0, FRAC_PI_2, 4);
        Self::lathe(&bottom.chain(top).collect::<Vec<_>>(), 12)
    }

    /// A level ring round the origin; `radius` reaches the middle of the tube.
    pub fn torus(radius: f32, tube_radius: f32) -> Self {
        let mut profile = Self::circle(tube_radius, 8);
        profile.push(profile[0]);
        profile.iter_mut().for_each(|point| point.x += radius);
        Self::lathe(&profile, SIDES)
    }

    /// A round pipe through the points of `path`: limbs, aerials, handles.
    pub fn tube(radius: f32, path: &[Vec3]) -> Self {
        Self::sweep(&Self::circle(radius, 8), path)
    }

    /// The corners of a regular polygon, as an outline or a profile.
    pub fn circle(radius: f32, sides: u32) -> Vec<Vec2> {
        let sides = sides.clamp(3, 256);
        arc(Vec2::ZERO, radius, 0.0, TAU, sides).take(sides as usize).collect()
    }
}

/// `steps + 1` points, anticlockwise from the angle `start`.
fn arc(center: Vec2, radius: f32, start: f32, sweep: f32, steps: u32) -> impl Iterator<Item = Vec2> {
    // Rounding would leave a pinhole where an arc meets the axis of a lathe.
    let tidy = |value: f32| if value.abs() < 1e-6 { 0.0 } else { value };
    (0..=steps).map(move |step| {
        center + Vec2::from_angle(start + sweep * step as f32 / steps as f32).map(tidy) * radius
    })
}
