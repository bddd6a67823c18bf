//! What is painted on the balls: stencilled digits, a skull, and the cue ball's dot.

use isocade_engine::palette::{PAPER, RED};
use isocade_engine::prelude::*;

use crate::rules::tuning::MAX_REDS;

const DIGIT: IVec2 = ivec2(8, 10);
/// One to nine, with the bridges that hold a stencil together.
const DIGITS: &str = "
    ...##... .##.###. .##.###. ....###. ###.###. ..#.###. ###.#### .##..##. .##..##.
    .####... ###..### ##...### ..#.###. ###.###. .##..... ###.#### ###..### ###..###
    .####... ##...### .....### .##.###. ##...... ###..... ......## ###..### ###..###
    ..###... .....### .....##. .##.###. ###.##.. ###.##.. ....#... .##..##. ###..###
    ..###... ....###. ...#.#.. ##..###. ###.###. ###.###. ....###. ..#..#.. ###..###
    ..###... ..#.##.. .....### ##..###. .....### ###..### ...###.. .##..##. .###.###
    ..###... .###.... .....### ###.#### .....### ###..### ...###.. ###..### ..##.###
    ........ ###..... ##...### ###.#### ##...### ###..### ..###... ###..### .....###
    .######. ###.#### ###..### ....###. ###..### ###..### ..###... ###..### .....##.
    .######. ###.#### .##.###. ....###. .##.###. .##..##. ..###... .##..##. .###.#..
";
const SKULL: &str = "
    ..######..
    .########.
    ##########
    #...##...#
    #...##...#
    ##.####.##
    ####..####
    .########.
    ..#.##.#..
    ..#.##.#..
";

/// The decals for balls of one size, with a texel to a pixel.
#[derive(Default)]
pub struct Decals {
    /// For red bombs, from number 1.
    pub numbers: [Image; MAX_REDS],
    /// For black bombs.
    pub skull: Image,
    /// For the cue ball, so that its spin shows.
    pub dot: Image,
}

impl Decals {
    /// For balls that are `diameter` pixels across.
    pub fn new(diameter: i32) -> Self {
        let centered = |art: &Image, size: IVec2, skip: i32| {
            let mut decal = Image::new(diameter, diameter);
            let place = decal.bounds().centered(size.x, size.y);
            decal.set_clip(place);
            decal.blit(art, place.origin() - ivec2(skip, 0));
            decal
        };
        let [digits, skull] = [DIGITS, SKULL].map(|art| Image::from_art(art, &[('#', PAPER)]));
        let mut dot = Image::new(diameter, diameter);
        dot.fill_circle(Vec2::splat(diameter as f32 / 2.0), 2.0, RED[3]);
        Self {
            numbers: std::array::from_fn(|index| centered(&digits, DIGIT, index as i32 * (DIGIT.x + 1))),
            skull: centered(&skull, skull.size(), 0),
            dot,
        }
    }
}
