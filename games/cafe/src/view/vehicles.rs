//! What is parked outside.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::Shape;

use super::furniture::{block, wire};

/// The rival, with its hatch open and a giant cup on its roof.
pub fn van() -> Shape {
    let wheel = Shape::cylinder(0.19, 0.08).color(STONE[0]).with(Shape::cylinder(0.09, 0.1).color(STONE[5]));
    let stripes = (0..6).map(|n| {
        let x = n as f32 * 0.2 - 0.9;
        block([x, 0.98, 0.4], [x + 0.2, 1.05, 0.66], [GOLD[4], PAPER][n % 2])
    });
    let cup = Shape::frustum(0.17, 0.25, 0.48).color(PAPER).with(Shape::group([
        Shape::frustum(0.205, 0.235, 0.18).at(0.0, 0.15, 0.0).color(PURPLE[3]),
        Shape::cylinder(0.27, 0.06).at(0.0, 0.48, 0.0).color(WOOD[1]),
    ]));
    let lid = Shape::cone(0.08, 0.07).at(0.0, 0.2, 0.0).color(STONE[2]);
    let lamps = [-0.26, 0.26].map(|z| Shape::sphere_with_sides(0.08, 6).at(1.0, 0.44, z).color(GOLD[5]));
    let cups =
        [-0.45, -0.27, -0.09].map(|x| Shape::frustum(0.035, 0.055, 0.12).at(x, 0.56, 0.53).color(PURPLE[2]));
    Shape::group(stripes.chain(cups)).with(Shape::group([
        Shape::bevelled(1.6, 1.0, 0.9, 0.1).at(-0.2, 0.16, 0.0).color(PURPLE[3]),
        Shape::bevelled(0.6, 0.48, 0.86, 0.1).at(0.7, 0.16, 0.0).color(PURPLE[4]),
        block([0.5, 0.7, -0.33], [0.62, 1.02, 0.33], BLUE[5]),
        block([-0.82, 0.55, 0.0], [0.22, 0.98, 0.46], ORANGE[4]).glowing(),
        block([-0.86, 0.5, 0.0], [0.26, 0.56, 0.6], WOOD[5]),
        block([0.98, 0.16, -0.42], [1.05, 0.25, 0.42], STONE[5]),
        Shape::group(lamps),
        wheel.turned_x(math::FRAC_PI_2).at(0.6, 0.19, 0.41).paired(),
        Shape::cylinder(0.08, 0.2).color(STONE[5]).with(lid).at(0.12, 0.56, 0.52),
        cup.at(-0.2, 1.16, 0.0),
    ]))
}

/// The barista's, with the morning's bread in its basket.
pub fn bicycle() -> Shape {
    Shape::group([
        Shape::torus(0.2, 0.025).turned_x(math::FRAC_PI_2).at(0.34, 0.22, 0.0).paired().color(STONE[0]),
        wire(0.025, &[(-0.34, 0.22), (-0.02, 0.22), (0.25, 0.52), (-0.14, 0.5), (-0.34, 0.22)], 0.0)
            .color(RED[3]),
        wire(0.025, &[(0.34, 0.22), (0.22, 0.66)], 0.0).color(RED[3]),
        block([-0.26, 0.54, -0.05], [-0.06, 0.6, 0.05], WOOD[1]),
        block([0.19, 0.64, -0.18], [0.24, 0.68, 0.18], STONE[4]),
        block([0.3, 0.48, -0.11], [0.52, 0.64, 0.11], SAND[3]),
        Shape::capsule(0.045, 0.34).at(0.42, 0.56, 0.0).color(ORANGE[4]),
    ])
}
