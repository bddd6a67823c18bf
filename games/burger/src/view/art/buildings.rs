//! The barn, the factory, the restaurant and the town.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::Shape;

use super::{block, drum, prism, several, slab};

/// The tops of the factory's chimneys, from its middle.
pub const CHIMNEYS: [Vec3; 2] = [vec3(-1.7, 3.9, -1.8), vec3(-0.4, 3.5, -2.1)];
/// The hub of the windmill's sails, from its foot.
pub const MILL_HUB: Vec3 = vec3(0.0, 2.2, 0.72);
/// Where the great burger turns, from the restaurant's middle.
pub const SIGN: Vec3 = vec3(0.6, 2.5, 0.0);

/// A pitched roof whose ridge runs along Z.
fn roof(half_width: f32, eaves: f32, ridge: f32, half_depth: f32, color: Color) -> Shape {
    let slope = [(0.0, ridge), (half_width, eaves), (half_width, eaves + 0.14), (0.0, ridge + 0.14)];
    prism(&slope.map(Vec2::from), [-half_depth, half_depth], color).paired()
}

fn gabled(half_width: f32, eaves: f32, ridge: f32, half_depth: f32, color: Color) -> Shape {
    let wall =
        [(-half_width, 0.0), (half_width, 0.0), (half_width, eaves), (0.0, ridge), (-half_width, eaves)];
    prism(&wall.map(Vec2::from), [-half_depth, half_depth], color)
}

/// A framed pane on a wall that faces +Z, centred on the vertical axis.
fn window(half_width: f32, y: [f32; 2]) -> Shape {
    Shape::group([
        slab(half_width + 0.06, [y[0] - 0.08, y[1] + 0.08], 0.04, PAPER),
        slab(half_width, y, 0.05, BLUE[3]),
        block([-half_width, 0.0], [(y[0] + y[1]) / 2.0, y[1]], [0.0, 0.06], BLUE[5]),
    ])
}

fn side_window(half_width: f32, y: [f32; 2]) -> Shape {
    window(half_width, y).turned_y(math::FRAC_PI_2)
}

/// Red and white canvas that slopes down towards +Z.
fn awning(stripes: u32, depth: f32) -> Shape {
    several(stripes, |n| {
        let (x, color) = ([n * 0.4, n * 0.4 + 0.4], if n % 2.0 == 0.0 { RED[3] } else { Color::WHITE });
        let hem = block(x, [-0.2, 0.0], [depth - 0.04, depth], color);
        let cloth = block(x, [-0.05, 0.0], [0.0, depth], color).with(hem);
        cloth.turned_x(0.35).at(stripes as f32 * -0.2, 0.0, 0.0)
    })
}

fn chimney(top: Vec3) -> Shape {
    let band = |n: f32| {
        let color = if n % 2.0 == 0.0 { RED[3] } else { PAPER };
        drum([0.34, 0.34], [top.y - 0.34 * (n + 1.0), top.y - 0.34 * n], color)
    };
    let stack = drum([0.42, 0.34], [0.0, top.y - 1.02], STONE[3]).with(several(3, band));
    stack.with(drum([0.24, 0.24], [top.y, top.y + 0.01], INK)).at(top.x, 0.0, top.z)
}

/// An opening in a wall that faces +Z, under a hood with warning stripes.
fn hatch(half_width: f32, height: f32) -> Shape {
    let stripe = |n: f32| {
        let left = (n / 3.5 - 1.0) * (half_width + 0.15);
        let color = if n % 2.0 == 0.0 { GOLD[3] } else { STONE[0] };
        block([left, left + (half_width + 0.15) / 3.5], [height, height + 0.22], [0.0, 0.5], color)
    };
    Shape::group([
        block([half_width, half_width + 0.15], [0.0, height], [0.0, 0.5], STONE[2]).paired(),
        block([-half_width, half_width], [0.0, height], [0.0, 0.03], INK),
        several(7, stripe),
    ])
}

fn sawtooth(n: f32) -> Shape {
    let left = -2.5 + n * 5.0 / 3.0;
    let right = left + 5.0 / 3.0;
    let slope = [(left, 2.1), (right, 2.75), (right, 2.83), (left, 2.18)];
    Shape::group([
        prism(&[vec2(left, 2.1), vec2(right, 2.1), vec2(right, 2.75)], [-1.4, 2.5], STONE[4]),
        prism(&slope.map(Vec2::from), [-1.45, 2.58], STONE[3]),
        several(5, |m| {
            block([right, right + 0.02], [2.3, 2.66], [m * 0.75 - 1.25, m * 0.75 - 0.65], TEAL[4]).glowing()
        }),
    ])
}

models! {
    pub BARN = [
        gabled(1.3, 1.4, 2.3, 1.5, RED[3]),
        roof(1.5, 1.26, 2.3, 1.65, STONE[2]),
        block([-0.66, 0.66], [0.0, 1.16], [1.5, 1.53], PAPER),
        block([0.04, 0.57], [0.06, 1.07], [1.5, 1.55], RED[2]).paired(),
        slab(0.04, [-0.55, 0.55], 0.02, PAPER).turned_z(0.45).at(0.3, 0.56, 1.56).paired(),
        block([1.2, 1.32], [0.0, 1.4], [1.4, 1.52], PAPER).paired(),
        block([-0.24, 0.24], [1.42, 1.86], [1.5, 1.53], PAPER),
        block([-0.17, 0.17], [1.48, 1.8], [1.5, 1.55], GOLD[3]),
        several(3, |n| side_window(0.18, [0.6, 0.95]).at(1.3, 0.0, n * 0.9 - 0.9)),
    ];
    pub SILO = [
        several(5, |n| drum([0.75, 0.75], [n * 0.5, n * 0.5 + 0.44], STONE[5])),
        drum([0.72, 0.72], [0.0, 2.5], STONE[3]),
        drum([0.84, 0.55], [2.5, 2.9], TEAL[3]),
        drum([0.55, 0.0], [2.9, 3.15], TEAL[3]),
        slab(0.11, [-0.7, 0.5], 0.11, TEAL[3]).turned_z(1.15).at(1.1, 2.05, 0.0),
        several(8, |n| block([-0.14, 0.14], [n * 0.3 + 0.2, n * 0.3 + 0.25], [0.72, 0.8], STONE[1])),
    ];
    pub MILL = [
        drum([0.85, 0.55], [0.0, 2.1], SAND[5]),
        drum([0.88, 0.82], [0.0, 0.35], STONE[3]),
        drum([0.72, 0.0], [2.1, 2.9], RED[3]),
        block([-0.2, 0.2], [0.0, 0.7], [0.5, 0.86], WOOD[2]),
    ];
    pub SAILS = [several(4, |n| {
        let sail = slab(0.04, [0.0, 1.45], 0.04, WOOD[2]).with(block([0.04, 0.4], [0.35, 1.45], [0.0, 0.03], PAPER));
        sail.turned_z(n * math::FRAC_PI_2)
    })];
    pub FACTORY = [
        slab(2.5, [0.0, 2.1], 2.5, STONE[4]),
        slab(2.54, [0.0, 0.4], 2.54, STONE[2]),
        slab(2.56, [1.95, 2.08], 2.56, BLUE[3]),
        several(3, sawtooth),
        Shape::group(CHIMNEYS.map(chimney)),
        hatch(0.62, 1.62).at(0.0, 0.0, 2.52),
        hatch(0.5, 1.0).turned_y(math::FRAC_PI_2).at(2.52, 0.0, 0.0),
        window(0.42, [0.9, 1.55]).at(-1.65, 0.0, 2.5),
        side_window(0.4, [0.9, 1.55]).at(2.5, 0.0, 1.6),
        side_window(0.4, [0.9, 1.55]).at(2.5, 0.0, -1.6),
    ];
    pub COG = [
        drum([0.36, 0.36], [0.0, 0.1], Color::WHITE).turned_x(math::FRAC_PI_2),
        drum([0.12, 0.12], [0.0, 0.14], STONE[1]).turned_x(math::FRAC_PI_2),
        several(4, |n| block([-0.09, 0.09], [-0.5, 0.5], [0.0, 0.09], Color::WHITE).turned_z(n * math::PI / 4.0)),
    ];
    pub TANK = [
        drum([0.8, 0.8], [0.0, 1.5], STONE[5]),
        drum([0.82, 0.82], [0.9, 1.15], BLUE[3]),
        drum([0.8, 0.25], [1.5, 1.8], STONE[4]),
        block([-0.1, 0.1], [1.25, 1.45], [0.0, 2.0], ORANGE[3]),
    ];
    pub RESTAURANT = [
        slab(3.0, [0.0, 1.9], 1.5, SAND[5]),
        slab(3.03, [0.0, 0.35], 1.53, RED[2]),
        slab(3.15, [1.8, 2.2], 1.65, RED[3]),
        slab(3.17, [1.92, 2.04], 1.67, GOLD[3]),
        slab(2.95, [2.2, 2.21], 1.45, RED[4]),
        drum([0.75, 0.6], [2.2, 2.5], PAPER).at(SIGN.x, 0.0, SIGN.z),
        block([-2.5, -1.6], [2.2, 2.6], [-0.7, 0.3], STONE[4]),
        drum([0.3, 0.3], [2.6, 2.63], STONE[1]).at(-2.05, 0.0, -0.2),
        awning(15, 0.5).at(0.0, 1.78, 1.6),
        several(4, |n| window(0.48, [0.7, 1.3]).at(n * 1.4 - 2.1, 0.0, 1.5)),
        several(2, |n| side_window(0.45, [0.6, 1.4]).at(3.0, 0.0, n * 1.3 - 0.65)),
    ];
    pub BOOTH = [
        slab(0.42, [0.0, 0.6], 0.55, RED[3]),
        slab(0.55, [0.6, 0.68], 0.6, PAPER),
        block([-0.42, -0.32], [0.6, 1.45], [-0.55, 0.55], SAND[5]),
        block([-0.42, 0.42], [0.6, 1.45], [-0.55, -0.47], SAND[5]),
        block([-0.1, 0.2], [0.68, 0.92], [0.0, 0.3], STONE[2]),
        slab(0.5, [1.45, 1.62], 0.62, GOLD[3]),
        awning(3, 0.5).turned_y(math::FRAC_PI_2).at(0.45, 1.5, 0.0),
    ];
    /// Its walls take a tint.
    pub HOUSE = [
        gabled(0.85, 1.2, 1.85, 0.9, Color::WHITE),
        block([-0.55, -0.15], [0.0, 0.7], [0.9, 0.93], WOOD[2]),
    ];
    pub HOUSE_TRIM = [
        roof(1.0, 1.08, 1.85, 1.02, RED[2]),
        block([0.3, 0.55], [1.4, 2.1], [-0.5, -0.25], STONE[3]),
        window(0.17, [0.5, 0.88]).at(0.38, 0.0, 0.9),
        several(2, |n| side_window(0.16, [0.5, 0.85]).at(0.85, 0.0, n * 0.8 - 0.4)),
    ];
}
