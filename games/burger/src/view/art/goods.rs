//! What passes down the chain: plants, grain, meat and burgers.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::Shape;

use super::{block, drum, several, slab};

pub const GRAIN_SIDE: f32 = 0.3;
pub const BURGER_HEIGHT: f32 = 0.37;

/// A burger of radius 0.25.
pub fn burger() -> Shape {
    let crown = [vec2(0.0, 0.22), vec2(0.25, 0.22), vec2(0.23, 0.3), vec2(0.14, 0.37), vec2(0.0, 0.385)];
    Shape::group([
        drum([0.21, 0.24], [0.0, 0.07], ORANGE[4]),
        drum([0.255, 0.255], [0.07, 0.15], WOOD[1]),
        drum([0.28, 0.25], [0.15, 0.22], GREEN[3]),
        Shape::lathe(&crown, 10).faceted().color(ORANGE[4]),
    ])
}

/// The same with all its trimmings, for signs and the cover.
pub fn show_burger() -> Shape {
    let round = |profile: &[Vec2], color| Shape::lathe(profile, 14).faceted().color(color);
    let layer = |radius: f32, low: f32, high: f32, color| {
        let (inner, middle) = (radius - 0.02, (low + high) / 2.0);
        let side = [(0.0, low), (inner, low), (radius, middle), (inner, high), (0.0, high)];
        round(&side.map(Vec2::from), color)
    };
    let crown = [(0.0, 0.25), (0.25, 0.25), (0.255, 0.29), (0.22, 0.35), (0.13, 0.395), (0.0, 0.41)];
    let seed = |n: f32| {
        let (radius, height) = [(0.2, 0.362), (0.12, 0.395), (0.165, 0.378)][n as usize % 3];
        slab(0.016, [0.0, 0.01], 0.009, SAND[5]).at(radius, height, 0.0).turned_y(n * 2.4)
    };
    let leaf =
        |n: f32| slab(0.05, [0.0, 0.02], 0.05, GREEN[3 + n as usize % 2]).turned_x(0.35).at(0.0, 0.225, 0.23);
    Shape::group([
        layer(0.25, 0.0, 0.08, ORANGE[4]),
        layer(0.265, 0.08, 0.165, WOOD[2]),
        slab(0.215, [0.16, 0.18], 0.215, GOLD[3]),
        layer(0.25, 0.18, 0.22, RED[3]),
        several(14, |n| leaf(n).turned_y(n * math::TAU / 14.0)),
        round(&crown.map(Vec2::from), ORANGE[4]),
        several(16, seed),
    ])
}

fn stalk(lean: f32, x: f32, z: f32) -> Shape {
    let ear =
        slab(0.06, [0.36, 0.58], 0.06, SAND[5]).with(slab(0.045, [0.5, 0.68], 0.065, Color::WHITE).glowing());
    slab(0.02, [0.0, 0.36], 0.02, STONE[4]).with(ear).turned_z(lean).at(x, 0.0, z)
}

/// One large ear of wheat, kernel by kernel.
fn ear() -> Shape {
    let kernel = |color| slab(0.045, [0.0, 0.16], 0.03, color);
    let pair = |n: f32| {
        let side = |lean: f32, color| kernel(color).turned_z(lean).at(0.0, 0.2 + 0.12 * n, 0.0);
        side(0.85, GOLD[4]).with(side(-0.85, GOLD[3]))
    };
    let stem = slab(0.022, [0.0, 0.6], 0.04, GOLD[2]);
    Shape::group([stem, several(3, pair), kernel(GOLD[4]).at(0.0, 0.56, 0.0)])
}

models! {
    pub SHEAF = [ear().turned_z(-0.45).at(-0.16, 0.0, 0.0)];
    pub GRAIN = [slab(GRAIN_SIDE / 2.0, [0.0, GRAIN_SIDE], GRAIN_SIDE / 2.0, GOLD[3])];
    pub MEAT = [
        slab(0.27, [0.0, 0.22], 0.35, RED[3]),
        block([-0.285, 0.285], [0.0, 0.23], [0.27, 0.37], RED[5]),
        block([-0.08, 0.08], [0.2, 0.235], [-0.18, -0.02], PAPER),
        block([-0.28, 0.12], [0.1, 0.228], [0.08, 0.13], RED[4]),
    ];
    pub PATTY = [drum([0.2, 0.2], [0.0, 0.09], Color::WHITE)];
    pub BURGER = [burger()];
    pub SHOW_BURGER = [show_burger()];
    /// Tinted from green to gold as it ripens.
    pub WHEAT = [stalk(0.14, -0.06, 0.05), stalk(-0.12, 0.07, -0.04).stretched(1.0, 0.88, 1.0)];
    pub SOY = [slab(0.16, [0.08, 0.26], 0.16, GREEN[3]), slab(0.1, [0.0, 0.4], 0.1, GREEN[4])];
    pub PODS = [
        block([0.14, 0.2], [0.12, 0.34], [-0.06, 0.04], GOLD[4]),
        block([-0.08, 0.02], [0.14, 0.36], [0.14, 0.2], GOLD[4]),
        slab(0.05, [0.4, 0.48], 0.05, GOLD[4]),
    ];
}
