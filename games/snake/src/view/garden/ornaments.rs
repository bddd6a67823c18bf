//! The garden's residents, in pixels.

use isocade_engine::palette::{BLUE, GOLD, GREEN, INK, PAPER, PINK, RED, SAND, STONE, WOOD};
use isocade_engine::prelude::*;

use crate::view::SHADOW;

/// Rows of symbols, and the colour of each symbol.
pub struct Ornament(&'static str, &'static [(char, Color)]);

pub const GNOME: Ornament = Ornament(
    "
    ........rR.....
    .......lrR.....
    ......lrrR.....
    ......lrrRR....
    .....lrrrrR....
    .....lrrrrRR...
    ....lrrrrrrR...
    ...lrrrrrrrRR..
    ...RRRRRRRRRR..
    ...wsksssksSg..
    ...wsssppssSg..
    ...wwwwppwwwg..
    ..bwwwwwwwwggB.
    .bbbwwwwwwwgBBB
    .bbbbwwwwwgbBBB
    .ssbbbwwwgbbBSS
    .ssbbbbwgbbbBSS
    ...ooooyyoooo..
    ...bbbbbbbbBB..
    ...bbbB..bbBB..
    ..ooooo..ooooo.
    ",
    &[
        ('l', RED[4]),
        ('r', RED[3]),
        ('R', RED[2]),
        ('s', SAND[4]),
        ('S', SAND[2]),
        ('p', RED[4]),
        ('k', INK),
        ('w', PAPER),
        ('g', STONE[4]),
        ('b', BLUE[3]),
        ('B', BLUE[2]),
        ('o', WOOD[2]),
        ('y', GOLD[4]),
    ],
);

pub const HEDGEHOG: Ornament = Ornament(
    "
    ........l.l.l.....
    ......llblblbl.l..
    .....lblbblbblbb..
    ....lbblbbBlbbBlb.
    ....sbbbBlbbBbbBB.
    ...sssSbbbBbblBbBB
    ..sskssbBlbbBbbBB.
    kssssssSbbBBbBBBBB
    .ssspssSSBBbBBBBB.
    ...sssSSSSSBBBBB..
    .....SS.....SS....
    ",
    &[
        ('l', WOOD[5]),
        ('b', WOOD[3]),
        ('B', WOOD[2]),
        ('s', SAND[4]),
        ('S', SAND[2]),
        ('p', PINK[4]),
        ('k', INK),
    ],
);

pub const FROG: Ornament = Ornament(
    "
    ..ww...ww..
    .gwkgggkwg.
    .ggggggggG.
    .gDgggggDG.
    ..gDDDDDG..
    .GglllllgG.
    gGglllllgGG
    gg.gg.gg.GG
    ",
    &[('w', PAPER), ('k', INK), ('l', GREEN[5]), ('g', GREEN[4]), ('G', GREEN[3]), ('D', GREEN[1])],
);

/// Stands `ornament` with its feet at `foot`.
pub fn place(image: &mut Image, Ornament(rows, legend): &Ornament, foot: Vec2) {
    let sprite = Image::from_art(rows, legend).outlined(INK);
    image.fill_ellipse(foot + vec2(2.0, -1.0), vec2(0.55 * sprite.width() as f32, 3.0), SHADOW);
    image.blit(&sprite, foot.as_ivec2() - ivec2(sprite.width() / 2, sprite.height()));
}
