//! The pixel art. Each size of it is made and outlined when it is first used.

use std::sync::LazyLock;

use isocade_engine::palette::{BLUE, GOLD, GREEN, INK, PAPER, PURPLE, RED, SAND, STONE, WOOD};
use isocade_engine::prelude::*;

/// The hero and the monsters are this much larger than their art, where cells are small.
const STATURE: f32 = 1.25;

pub const LEGEND: [(char, Color); 29] = [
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
    /// What to multiply the distances within a figure by.
    pub zoom: f32,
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
    pub sconce: Image,
    pub bones: Image,
    pub bomb_icon: Image,
    pub hourglass_icon: Image,
}

impl Sprites {
    pub fn small() -> &'static Self {
        static SMALL: LazyLock<Sprites> = LazyLock::new(|| Sprites::load(1));
        &SMALL
    }

    /// Twice the size of the art, for tall phones.
    pub fn large() -> &'static Self {
        static LARGE: LazyLock<Sprites> = LazyLock::new(|| Sprites::load(2));
        &LARGE
    }

    fn load(zoom: i32) -> Self {
        let icon = |name| doubled(&art(name)).outlined(INK);
        let figure = |name| if zoom > 1 { icon(name) } else { art(name).outlined(INK) };
        let actor = |name| if zoom > 1 { icon(name) } else { enlarged(&art(name)).outlined(INK) };
        Self {
            zoom: zoom as f32,
            hero: ["hero, front", "hero, back", "hero, side"].map(actor),
            boot: actor("boot"),
            lantern: actor("lantern"),
            monsters: [
                ["slime, tall", "slime, squat"].map(actor),
                ["skeleton, jaw shut", "skeleton, jaw open"].map(actor),
                ["bat, wings up", "bat, wings down"].map(actor),
            ],
            star: figure("star"),
            trap: figure("trap, set"),
            sprung_trap: figure("trap, sprung"),
            bomb: figure("bomb"),
            sconce: figure("sconce"),
            bones: figure("bones"),
            bomb_icon: icon("bomb"),
            hourglass_icon: icon("hourglass"),
        }
    }
}

/// The pictures are in one text file, each under a `#` heading.
fn art(name: &str) -> Image {
    let pictures = include_str!("../../assets/sprites.txt").split("# ");
    let rows = pictures.filter_map(|it| it.split_once('\n')).find(|&(heading, _)| heading == name);
    Image::from_art(rows.map_or("", |(_, rows)| rows), &LEGEND)
}

/// Something that stands on a wall.
pub fn ornament(name: &str, zoom: i32) -> Image {
    if zoom > 1 { doubled(&art(name)) } else { art(name) }.outlined(INK)
}

/// Larger by [`STATURE`], and as symmetrical as it was.
fn enlarged(art: &Image) -> Image {
    let (fine, size) = (doubled(art), (art.size().as_vec2() * STATURE / 2.0).round().as_ivec2() * 2);
    let source = |at: i32, from: i32, to: i32| (2 * at + 1) * from / (2 * to);
    let mut large = Image::new(size.x, size.y);
    for y in 0..size.y {
        let row = fine.row(source(y, fine.height(), size.y));
        for (x, pixel) in (0..).zip(large.row_mut(y)) {
            *pixel = row[source(x, fine.width(), size.x) as usize];
        }
    }
    large
}

/// Scale2x: twice the size, with diagonals kept smooth, so that its pixels stay as fine as the scenery's.
fn doubled(art: &Image) -> Image {
    let at = |x: i32, y: i32| {
        let is_inside = (0..art.width()).contains(&x) && (0..art.height()).contains(&y);
        if is_inside { art.row(y)[x as usize] } else { Color::CLEAR.pixel() }
    };
    let mut large = Image::new(2 * art.width(), 2 * art.height());
    for row in 0..large.height() {
        for (column, pixel) in (0..).zip(large.row_mut(row)) {
            let (x, y, dx, dy) = (column / 2, row / 2, column % 2 * 2 - 1, row % 2 * 2 - 1);
            let (beside, over) = (at(x + dx, y), at(x, y + dy));
            let is_diagonal = beside == over && beside != at(x, y - dy) && over != at(x - dx, y);
            *pixel = if is_diagonal { beside } else { at(x, y) };
        }
    }
    large
}

/// Draws `sprite` with the middle of its bottom edge at `foot`.
pub fn stand(image: &mut Image, sprite: &Image, foot: Vec2) {
    image.blit(sprite, corner(sprite, foot));
}

/// The top left corner of a sprite that stands at `foot`.
pub fn corner(sprite: &Image, foot: Vec2) -> IVec2 {
    foot.round().as_ivec2() - ivec2(sprite.width() / 2, sprite.height())
}
