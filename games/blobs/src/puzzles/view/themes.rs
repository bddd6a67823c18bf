//! A mood for each chapter. No turf is red, blue or gold, which belong to the blobs and their moves.

use isocade_engine::palette::{GREEN, NIGHT, ORANGE, PINK, PURPLE, RED, Ramp, STONE, TEAL, WOOD};
use isocade_engine::prelude::*;

use crate::puzzles::rules::Chapter;
use crate::view::theme::{Heavens, MEADOW, Theme, colors};

const fn theme(
    sky: [u32; 8],
    heavens: Heavens,
    cloud: [u32; 3],
    grass: [u32; 6],
    rock: Ramp,
    blossom: Ramp,
) -> Theme {
    let (sky, cloud, grass) = (colors(sky), colors(cloud), colors(grass));
    let turf = [[grass[3], grass[4], grass[5]], [grass[2], grass[3], grass[4]]];
    Theme { sky, heavens, glow: sky[7], cloud, haze: sky[4], turf, grass, rock, blossom, is_wild: true }
}

static THEMES: [Theme; Chapter::ALL.len()] = [
    Theme { is_wild: true, ..MEADOW },
    // Mint, at dawn.
    theme(
        [0x6a6fd6, 0x8a7fe0, 0xb08ce2, 0xd89ad8, 0xf7abc6, 0xffc2b8, 0xffd9b4, 0xffeec4],
        Heavens::Sun(vec2(0.16, 0.72)),
        [0xf3bfd6, 0xffe0e4, 0xfff6f0],
        [0x123f4a, 0x1a6660, 0x2f9c7e, 0x55c79a, 0x8ce6b4, 0xc8f9d4],
        PINK,
        PURPLE,
    ),
    // Sand, over a lagoon.
    theme(
        [0x0f7fa8, 0x1295b6, 0x18abc0, 0x2bc0c4, 0x4cd4c8, 0x78e4cc, 0xaaf0d2, 0xe4fbd8],
        Heavens::Sun(vec2(0.87, 0.5)),
        [0xb4e8e6, 0xdcf8f2, 0xffffff],
        [0x5c3d44, 0x94684f, 0xc19a70, 0xddbf94, 0xf2dfb8, 0xfff5dc],
        TEAL,
        GREEN,
    ),
    // Moss, in autumn.
    theme(
        [0x9c4a5c, 0xb85a56, 0xd26f4e, 0xe68a4a, 0xf3a650, 0xfac060, 0xfdd67e, 0xffe9a8],
        Heavens::Sun(vec2(0.84, 0.62)),
        [0xf0b98a, 0xfcdcac, 0xfff2d4],
        [0x2c3030, 0x485430, 0x6c7f36, 0x8fa243, 0xb4c25c, 0xd9de88],
        WOOD,
        ORANGE,
    ),
    // Snow.
    theme(
        [0x4a5c9e, 0x5a70b0, 0x6e88c0, 0x86a0ce, 0x9fb8dc, 0xb8cee8, 0xd2e2f2, 0xeef4fa],
        Heavens::Sun(vec2(0.13, 0.5)),
        [0xc4d2ec, 0xe4ecfa, 0xffffff],
        [0x3c4878, 0x6878ac, 0xa2b4da, 0xc8d8f0, 0xeaf2fc, 0xffffff],
        NIGHT,
        TEAL,
    ),
    // Flagstones, after a storm.
    theme(
        [0x1e2c48, 0x263c58, 0x305068, 0x3e6878, 0x528486, 0x6ea294, 0x94c0a2, 0xc8e0b4],
        Heavens::Rainbow,
        [0x5e7c90, 0x86a4ae, 0xb8d0cc],
        [0x2b2a45, 0x4a4c68, 0x72768e, 0x9498ac, 0xb8bcc8, 0xdcdee2],
        STONE,
        RED,
    ),
    // Sugar, at sunset.
    theme(
        [0x3a1e78, 0x5a2488, 0x842c92, 0xb23a90, 0xdc5284, 0xf67474, 0xff9e6c, 0xffd080],
        Heavens::Sun(vec2(0.15, 0.68)),
        [0xc8609c, 0xf08ca4, 0xffc4b0],
        [0x452264, 0x744498, 0xa878c8, 0xc8a0e0, 0xe4c8f4, 0xf8e8ff],
        PINK,
        TEAL,
    ),
    // Moonlight.
    theme(
        [0x100c2c, 0x16123c, 0x1c1a50, 0x242464, 0x2e3278, 0x3a448c, 0x4c5ca2, 0xa8b8e8],
        Heavens::Moon(vec2(0.86, 0.48)),
        [0x3c4088, 0x585ea8, 0x8890cc],
        [0x0c2038, 0x123c50, 0x1c6068, 0x2a8480, 0x44a898, 0x80d4b8],
        NIGHT,
        PURPLE,
    ),
];

pub fn of(chapter: Chapter) -> &'static Theme {
    &THEMES[chapter as usize]
}
