//! Fences, machines, furniture and greenery.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::Shape;

use super::goods::show_burger;
use super::{block, drum, several, slab};
use crate::layout::site::{BELT_HEIGHT, PEN_SIDE, PLOT_SIDE};

pub const SOIL_HEIGHT: f32 = 0.14;
pub const GRILL_HEIGHT: f32 = 0.5;

/// One side of a pen, along X.
fn fence() -> Shape {
    let half = PEN_SIDE / 2.0;
    let posts = several(5, |n| slab(0.06, [0.0, 0.52], 0.06, PAPER).at(n - half, 0.0, 0.0));
    let rails = several(2, |n| slab(half, [0.14 + 0.2 * n, 0.23 + 0.2 * n], 0.025, SAND[5]));
    posts.with(rails).at(0.0, 0.0, half)
}

/// A conveyor from the origin to `length` along +Z.
pub fn conveyor(length: f32, half_width: f32) -> Shape {
    let leg = |n: f32| slab(0.06, [0.0, 0.25], 0.06, STONE[1]).at(half_width, 0.0, 0.3 + n * 1.2).paired();
    Shape::group([
        block([-half_width, half_width], [0.22, BELT_HEIGHT], [0.0, length], STONE[1]),
        block([half_width, half_width + 0.1], [0.2, BELT_HEIGHT + 0.04], [0.0, length], GOLD[3]).paired(),
        several((length / 1.2).ceil() as u32, leg),
    ])
}

models! {
    pub SOIL = [
        slab(PLOT_SIDE / 2.0, [0.0, 0.08], PLOT_SIDE / 2.0, WOOD[2]),
        several(4, |n| slab(0.13, [0.08, SOIL_HEIGHT], 0.9, WOOD[3]).at(n * 0.46 - 0.69, 0.0, 0.0)),
    ];
    pub PEN = [
        several(4, |n| fence().turned_y(n * math::FRAC_PI_2)),
        slab(0.5, [0.0, 0.26], 0.24, WOOD[3]).at(0.75, 0.0, 0.9),
        slab(0.43, [0.2, 0.3], 0.17, GOLD[4]).at(0.75, 0.0, 0.9),
    ];
    pub PALLET = [several(5, |n| slab(0.75, [0.0, 0.1], 0.12, WOOD[4]).at(0.0, 0.0, n * 0.31 - 0.62))];
    pub SIGNPOST = [
        slab(0.04, [0.0, 0.5], 0.04, WOOD[2]),
        slab(0.36, [0.42, 0.92], 0.05, PAPER),
        slab(0.19, [0.62, 0.72], 0.06, GREEN[2]),
        slab(0.05, [0.49, 0.85], 0.06, GREEN[2]),
    ];
    pub SPRINKLER = [slab(0.04, [0.0, 0.75], 0.04, STONE[4]), slab(0.1, [0.7, 0.84], 0.1, BLUE[3])];
    pub SACK = [
        Shape::bevelled(0.42, 0.5, 0.36, 0.09).color(SAND[4]),
        slab(0.09, [0.5, 0.62], 0.09, SAND[3]),
        block([-0.11, 0.11], [0.14, 0.32], [0.17, 0.19], GREEN[2]),
    ];
    pub BALE = [slab(0.42, [0.0, 0.42], 0.28, GOLD[4]), block([0.16, 0.22], [0.0, 0.43], [-0.29, 0.29], GOLD[2]).paired()];
    pub CRATE = [slab(0.3, [0.0, 0.56], 0.3, WOOD[4]), slab(0.31, [0.22, 0.32], 0.31, WOOD[3])];
    pub TRACTOR = [
        block([-0.28, 0.28], [0.3, 0.72], [-0.6, 0.8], BLUE[3]),
        block([-0.3, 0.3], [0.72, 1.15], [-0.55, 0.05], BLUE[5]),
        block([-0.38, 0.38], [1.15, 1.24], [-0.65, 0.15], PAPER),
        block([0.1, 0.18], [0.7, 1.15], [0.5, 0.58], STONE[1]),
        block([-0.2, 0.2], [0.38, 0.64], [0.8, 0.82], STONE[4]),
        Shape::group([(0.44, -0.35), (0.25, 0.6)].map(|(radius, z)| {
            let hub = drum([radius / 2.0; 2], [0.0, 0.24], GOLD[3]);
            drum([radius; 2], [0.0, 0.22], STONE[0]).with(hub).turned_z(-math::FRAC_PI_2).at(0.28, radius, z).paired()
        })),
    ];
    pub TREE = [
        slab(0.12, [0.0, 0.6], 0.12, WOOD[2]),
        Shape::bevelled(1.2, 0.8, 1.2, 0.2).at(0.0, 0.5, 0.0).color(GREEN[3]),
        Shape::bevelled(0.8, 0.45, 0.8, 0.16).at(0.0, 1.28, 0.0).color(GREEN[4]),
    ];
    pub APPLES = [(0.3, 0.9, 0.6), (-0.25, 0.72, 0.6), (0.6, 0.8, -0.1), (-0.1, 1.45, 0.4)]
        .map(|(x, y, z)| slab(0.06, [0.0, 0.12], 0.06, RED[3]).at(x, y, z));
    pub PINE = [
        slab(0.1, [0.0, 0.4], 0.1, WOOD[2]),
        several(3, |n| drum([0.7 - 0.16 * n, 0.22 - 0.11 * n], [0.3 + 0.5 * n, 1.0 + 0.5 * n], GREEN[2].mix(TEAL[3], 0.3))),
    ];
    pub BUSH = [
        Shape::bevelled(0.7, 0.45, 0.6, 0.14).color(GREEN[3]),
        Shape::bevelled(0.45, 0.3, 0.45, 0.1).at(0.4, 0.0, 0.2).color(GREEN[3]),
    ];
    pub PRESS = [
        block([-0.3, 0.3], [0.0, 1.6], [-0.72, -0.54], BLUE[3]),
        block([-0.12, 0.12], [0.0, 1.6], [0.54, 0.68], BLUE[3]),
        slab(0.36, [1.5, 1.85], 0.76, BLUE[3]),
        drum([0.2, 0.2], [1.85, 2.1], STONE[4]),
    ];
    pub RAM = [slab(0.08, [0.2, 0.95], 0.08, STONE[5]), slab(0.3, [0.0, 0.2], 0.36, ORANGE[3])];
    pub BLADE = [
        drum([0.4, 0.4], [0.0, 0.04], STONE[5]).turned_x(math::FRAC_PI_2),
        drum([0.12, 0.12], [0.0, 0.08], RED[3]).turned_x(math::FRAC_PI_2),
        several(3, |n| block([-0.35, 0.35], [-0.35, 0.35], [0.0, 0.03], STONE[4]).turned_z(n * math::PI / 6.0)),
    ];
    pub SLICER = [block([-0.75, -0.55], [0.0, 1.35], [-0.12, 0.12], RED[3]), block([-0.75, 0.1], [1.1, 1.35], [-0.14, -0.02], RED[3])];
    pub GRILL = [
        slab(0.48, [0.0, GRILL_HEIGHT - 0.04], 0.32, STONE[4]),
        slab(0.43, [0.4, GRILL_HEIGHT], 0.27, STONE[0]),
        block([-0.36, 0.36], [0.16, 0.3], [0.32, 0.33], ORANGE[3]).glowing(),
    ];
    pub COUNTER = [slab(1.9, [0.0, 0.54], 0.42, RED[3]), slab(1.91, [0.2, 0.32], 0.43, GOLD[3]), slab(2.0, [0.54, 0.62], 0.52, STONE[5])];
    pub HEAT_LAMP = [
        slab(0.035, [0.0, 1.25], 0.035, STONE[2]),
        block([-0.03, 0.03], [1.2, 1.26], [0.0, 0.4], STONE[2]),
        drum([0.24, 0.08], [1.0, 1.24], RED[3]).at(0.0, 0.0, 0.4),
        drum([0.1, 0.16], [0.9, 1.0], GOLD[5]).at(0.0, 0.0, 0.4).glowing(),
    ];
    pub TABLE = [
        slab(0.04, [0.0, 0.45], 0.04, STONE[2]),
        drum([0.42, 0.42], [0.42, 0.48], PAPER),
        drum([0.16, 0.16], [0.0, 0.26], RED[3]).at(0.68, 0.0, 0.0).paired(),
    ];
    pub PARASOL = [
        slab(0.03, [0.0, 1.4], 0.03, STONE[4]),
        drum([0.85, 0.0], [1.3, 1.7], PAPER).painted(|middle, _| {
            let sector = (math::atan2(middle.x, middle.z) / math::TAU * 10.0 + 10.0) as u32;
            if sector.is_multiple_of(2) { GOLD[3] } else { PAPER }
        }),
    ];
    pub BILLBOARD = [
        block([0.6, 0.72], [0.0, 1.0], [-0.1, 0.0], STONE[2]).paired(),
        slab(1.1, [0.9, 2.2], 0.06, PAPER),
        slab(1.0, [1.0, 2.1], 0.07, TEAL[3]),
        show_burger().stretched(2.0, 2.0, 0.6).at(-0.35, 1.12, 0.1),
        several(3, |n| block([0.3, 0.9 - 0.12 * n], [1.75 - 0.26 * n, 1.88 - 0.26 * n], [0.0, 0.08], GOLD[4])),
    ];
    pub STREET_LAMP = [
        slab(0.045, [0.0, 1.9], 0.045, STONE[2]),
        block([-0.5, 0.05], [1.85, 1.95], [-0.08, 0.08], STONE[2]),
        block([-0.5, -0.2], [1.77, 1.85], [-0.07, 0.07], GOLD[5]).glowing(),
    ];
    pub BOLT = [super::prism(
        &[(0.22, 1.0), (-0.32, 0.42), (-0.04, 0.42), (-0.2, -0.05), (0.34, 0.58), (0.06, 0.58)].map(Vec2::from),
        [-0.07, 0.07],
        GOLD[4],
    ).glowing()];
}
