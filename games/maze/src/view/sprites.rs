//! The pixel art. Each picture is outlined when it is first used.

use std::sync::LazyLock;

use isocade_engine::palette::{BLUE, GOLD, GREEN, INK, PAPER, PURPLE, RED, SAND, STONE, WOOD};
use isocade_engine::prelude::*;

const LEGEND: [(char, Color); 29] = [
    ('k', INK),
    ('w', PAPER),
    ('d', RED[1]),
    ('r', RED[2]),
    ('R', RED[3]),
    ('h', RED[4]),
    ('s', SAND[5]),
    ('S', SAND[3]),
    ('b', BLUE[2]),
    ('B', BLUE[3]),
    ('n', WOOD[1]),
    ('N', WOOD[3]),
    ('y', GOLD[2]),
    ('g', GOLD[3]),
    ('G', GOLD[5]),
    ('0', STONE[0]),
    ('1', STONE[1]),
    ('2', STONE[2]),
    ('3', STONE[3]),
    ('4', STONE[4]),
    ('e', GREEN[1]),
    ('f', GREEN[2]),
    ('F', GREEN[3]),
    ('l', GREEN[4]),
    ('L', GREEN[5]),
    ('u', PURPLE[1]),
    ('p', PURPLE[2]),
    ('P', PURPLE[3]),
    ('q', PURPLE[4]),
];

pub struct Sprites {
    /// From the front, the back and the right, without boots.
    pub hero: [Image; 3],
    pub boot: Image,
    pub lantern: Image,
    /// Two frames each of a slime, a skeleton and a bat.
    pub monsters: [[Image; 2]; 3],
    pub star: Image,
    pub trap: Image,
    pub sprung_trap: Image,
    pub bomb: Image,
    pub hourglass: Image,
    pub sconce: Image,
    pub bones: Image,
}

/// The pictures are in one text file, in the order of the fields above, each under a `#` heading.
pub static SPRITES: LazyLock<Sprites> = LazyLock::new(|| {
    let mut pictures = include_str!("../../assets/sprites.txt").split('#').skip(1);
    let mut next = || {
        let rows = pictures.next().and_then(|picture| picture.split_once('\n')).map_or("", |(_, rows)| rows);
        Image::from_art(rows, &LEGEND).outlined(INK)
    };
    Sprites {
        hero: [next(), next(), next()],
        boot: next(),
        lantern: next(),
        monsters: [[next(), next()], [next(), next()], [next(), next()]],
        star: next(),
        trap: next(),
        sprung_trap: next(),
        bomb: next(),
        hourglass: next(),
        sconce: next(),
        bones: next(),
    }
});

/// Draws `sprite` with the middle of its bottom edge at `foot`.
pub fn stand(image: &mut Image, sprite: &Image, foot: Vec2) {
    image.blit(sprite, corner(sprite, foot));
}

/// The top left corner of a sprite that stands at `foot`.
pub fn corner(sprite: &Image, foot: Vec2) -> IVec2 {
    foot.round().as_ivec2() - ivec2(sprite.width() / 2, sprite.height())
}
