//! The colours of a sky and of the island in it.

use isocade_engine::palette::{BLUE, GREEN, PINK, PURPLE, Ramp, TEAL};
use isocade_engine::prelude::*;

/// What stands behind the clouds.
#[derive(Clone, Copy)]
pub enum Heavens {
    Rainbow,
    /// A sun at this place in the frame.
    Sun(Vec2),
    /// A moon there, among stars.
    Moon(Vec2),
}

pub struct Theme {
    /// From the top down.
    pub sky: [Color; 8],
    pub heavens: Heavens,
    /// The light behind the island.
    pub glow: Color,
    /// A cloud's shadow, body and light.
    pub cloud: [Color; 3],
    /// What far clouds fade to.
    pub haze: Color,
    /// Shadow, body and light, of a light tile and a dark one.
    pub turf: [[Color; 3]; 2],
    /// The turf's edges, and the hedge.
    pub grass: Ramp,
    pub rock: Ramp,
    pub blossom: Ramp,
    /// Whether plants follow a ragged shore, and not only the board's far edges.
    pub is_wild: bool,
}

pub const fn colors<const N: usize>(hex: [u32; N]) -> [Color; N] {
    let (mut colors, mut index) = ([Color::WHITE; N], 0);
    while index < N {
        colors[index] = Color::hex(hex[index]);
        index += 1;
    }
    colors
}

/// The classic game's.
pub const MEADOW: Theme = Theme {
    sky: colors([0x2a5cd1, 0x3072e3, 0x3b8ef5, 0x45a8fa, 0x52c2fb, 0x66d8f8, 0x86eaf4, 0xb0f6f0]),
    heavens: Heavens::Rainbow,
    glow: TEAL[5],
    cloud: colors([0xc6dcfc, 0xe6f3ff, 0xffffff]),
    haze: BLUE[4],
    turf: [
        [Color::hex(0x6cc94e), GREEN[4], Color::hex(0xb6ec72)],
        [Color::hex(0x2f9c4a), GREEN[3], Color::hex(0x68cb50)],
    ],
    grass: GREEN,
    rock: PURPLE,
    blossom: PINK,
    is_wild: false,
};
