//! Where everything stands, in tiles. The strip runs across the picture, along +X and -Z at once.

use isocade_engine::prelude::*;
use isocade_engine::raster::solid::Camera;

use crate::rules::tuning::*;
use crate::rules::{Lane, Role, Stall};

/// In strip pixels, which are frame pixels at the usual zoom: the whole site, a tile, and the world's origin.
pub const STRIP_WIDTH: f32 = 1340.0;
pub const TILE_WIDTH: f32 = 40.0;
const ORIGIN: Vec2 = vec2(20.0, 200.0);

/// Where the field lane and the ranch lane meet.
pub const CROSSROADS: Vec3 = vec3(4.5, 0.0, -5.75);
pub const GRAIN_STORE: Vec3 = vec3(5.1, 0.0, -7.3);
pub const WINDMILL: Vec3 = vec3(6.0, 0.0, -12.6);
pub const PLOT_SIDE: f32 = 2.0;
pub const PEN_SIDE: f32 = 4.0;
pub const PENS: [Vec3; 3] = [vec3(10.6, 0.0, -3.2), vec3(8.6, 0.0, -8.3), vec3(13.0, 0.0, -8.3)];
pub const FACTORY: Vec3 = vec3(16.2, 0.0, -16.0);
pub const POND: Vec3 = vec3(20.3, 0.0, -10.2);
pub const BELT_HEIGHT: f32 = 0.4;
/// From where cows board to just inside the factory.
pub const CATTLE_BELT: [Vec3; 2] = [vec3(16.2, BELT_HEIGHT, -6.3), vec3(16.2, BELT_HEIGHT, -12.9)];
/// From just inside the factory, round a corner, to the kitchen.
pub const SLAB_BELT: [Vec3; 3] =
    [vec3(18.3, BELT_HEIGHT, -16.0), vec3(22.4, BELT_HEIGHT, -16.0), vec3(22.4, BELT_HEIGHT, -26.9)];
pub const PRESS: Vec3 = vec3(20.7, 0.0, -16.0);
pub const RESTAURANT: Vec3 = vec3(26.0, 0.0, -29.6);
const KITCHEN: Vec3 = vec3(23.2, 0.0, -27.2);
/// The middle of the counter's top.
pub const COUNTER: Vec3 = vec3(26.4, 0.62, -24.3);
pub const TABLES: [Vec3; 3] = [vec3(24.9, 0.0, -21.6), vec3(25.1, 0.0, -18.9), vec3(25.0, 0.0, -16.2)];
pub const ROAD_X: f32 = 30.5;
/// In a lane of its own, across the road.
pub const BUS_STOP: Vec3 = vec3(33.6, 0.0, -27.4);

/// The camera that sees the whole strip from its left end, with `scale` frame pixels to a strip pixel.
pub fn camera(scale: f32) -> Camera {
    Camera::isometric(TILE_WIDTH * scale).panned(vec2(ORIGIN.x * scale, ORIGIN.y).round().as_ivec2())
}

/// How far along the strip `point` lies.
pub fn strip_x(point: Vec3) -> f32 {
    ORIGIN.x + (point.x - point.z) * TILE_WIDTH / 2.0
}

pub fn plot(index: usize) -> Vec3 {
    CROSSROADS + vec3(if index.is_multiple_of(2) { 1.45 } else { -1.45 }, 0.0, PLOT_ROWS[index / 2])
}

/// The left, right and far corners of a pen, which leaves its middle free to be tapped.
pub fn stall(stall: Stall) -> Vec3 {
    PENS[stall.pen()] + [vec3(-1.0, 0.0, 1.1), vec3(1.1, 0.0, -1.0), vec3(-1.05, 0.0, -1.05)][stall.corner()]
}

pub fn grill(index: usize) -> Vec3 {
    KITCHEN + vec3(GRILLS[index], 0.0, 0.85)
}

/// The depot of a role, and the way that its lane runs from there.
pub fn lane(role: Role) -> (Vec3, Vec3) {
    match role {
        Role::Farmer => (CROSSROADS, Vec3::Z),
        Role::Rancher => (CROSSROADS, Vec3::X),
        Role::Cook => (KITCHEN, Vec3::X),
    }
}

/// The point `distance` tiles back from where a lane is served.
pub fn queue(lane: Lane, distance: f32) -> Vec3 {
    match lane {
        Lane::Counter => vec3(27.2, 0.0, -23.3 + distance),
        Lane::DriveThrough => vec3(ROAD_X, 0.0, -25.2 - distance),
    }
}

/// The point `distance` tiles along `path`, and the way that the path runs there.
pub fn along(path: &[Vec3], mut distance: f32) -> (Vec3, Vec3) {
    let mut reached = (path[0], Vec3::Z);
    for leg in path.windows(2) {
        let (length, heading) = (leg[0].distance(leg[1]), (leg[1] - leg[0]).normalize_or(Vec3::Z));
        reached = (leg[0] + heading * distance.min(length), heading);
        distance -= length;
        if distance <= 0.0 {
            break;
        }
    }
    reached
}
