//! The colours and markings of a snake.

use fearless_simd::{f32x8, i32x8, prelude::*};
use isocade_engine::palette::{BLUE, GOLD, ORANGE, PINK, PURPLE, RED, Ramp, TEAL};
use isocade_engine::prelude::*;

use crate::view::SUN;

/// The side of one tile of a [`Skin::texture`]. A power of two, so that a mask repeats it.
const TILE: i32 = 64;
/// How many angles to the sun a texture holds a tile for.
const ANGLES: i32 = 15;
/// The length of one repeat of the markings.
const REPEAT_CELLS: f32 = 1.25;
/// Shifts the markings so that the back of the skull falls between two of them.
const PHASE_CELLS: f32 = 0.5;

/// Two snakes differ in pattern as well as colour.
#[derive(Clone, Copy, Debug)]
enum Pattern {
    Diamonds,
    Chevrons,
}

#[derive(Clone, Copy, Debug)]
pub struct Skin {
    pub ground: Ramp,
    pub marking: Ramp,
    pub outline: Color,
    pattern: Pattern,
}

/// One for each player.
pub const SKINS: [Skin; 2] = [
    Skin {
        ground: [ORANGE[1], ORANGE[2], GOLD[2], GOLD[3], GOLD[4], GOLD[5]],
        marking: [RED[0], RED[1], ORANGE[1], ORANGE[2], ORANGE[3], ORANGE[4]],
        outline: palette::WOOD[0],
        pattern: Pattern::Diamonds,
    },
    Skin {
        ground: [BLUE[1], BLUE[2], BLUE[3], BLUE[4], BLUE[5], TEAL[5]],
        marking: [PURPLE[0], PURPLE[1], PURPLE[1], PURPLE[2], PURPLE[3], PINK[5]],
        outline: palette::NIGHT[0],
        pattern: Pattern::Chevrons,
    },
];

impl Skin {
    pub const TEXTURE_SIZE: IVec2 = ivec2(TILE * ANGLES, TILE);

    /// In one colour, with quiet markings.
    pub fn of(ramp: &Ramp) -> Self {
        let [a, b, c, d, e, f] = *ramp;
        let (ground, marking) = ([b, c, d, d.mix(e, 0.5), e, f], [a, b, c, c.mix(d, 0.8), d, e]);
        Self { ground, marking, outline: palette::INK, pattern: Pattern::Chevrons }
    }

    /// The colour where a round surface has the slope `sunward`, and is `rim` (0 to 1) of the way to its edge.
    pub fn shade(&self, sunward: f32, rim: f32, marked: f32) -> Color {
        let shader = Self::shader(sunward, rim);
        let ground = shader(&self.ground);
        if marked > 0.0 { ground.mix(shader(&self.marking), marked) } else { ground }
    }

    /// Gives the [`shade`](Self::shade) of a ramp.
    fn shader(sunward: f32, rim: f32) -> impl Fn(&Ramp) -> Color {
        let light = 0.6 * sunward + 0.8 * (1.0 - rim * rim).max(0.0).sqrt();
        let gloss = math::progress(light, 0.9, 1.0);
        let level = (0.6 + 2.9 * light + 1.2 * gloss).clamp(0.0, 4.99);
        // Each shade holds for a while and then hurries to the next: banded, but with no crawling edges.
        let shade = level as u8;
        let blend = math::ease_in_out((level - f32::from(shade)) * 2.0 - 0.5);
        move |ramp| ramp[usize::from(shade)].mix(ramp[usize::from(shade) + 1], blend)
    }

    /// Paints one lit repeat of the body for each angle to the sun, so that drawing only looks colours up.
    /// `image` must be of [`TEXTURE_SIZE`](Self::TEXTURE_SIZE).
    pub fn texture(&self, image: &mut Image) {
        let centered = |index: i32, count: i32| (2 * index + 1) as f32 / count as f32 - 1.0;
        let across = |x: i32| centered(x % TILE, TILE);
        let shades = (0..Self::TEXTURE_SIZE.x).map(|x| {
            [&self.ground, &self.marking].map(Self::shader(centered(x / TILE, ANGLES) * across(x), across(x)))
        });
        let marks = (0..TILE * TILE).map(|index| self.marked(centered(index / TILE, TILE), across(index)));
        let (shades, marks): (Vec<_>, Vec<_>) = (shades.collect(), marks.collect());
        for (y, marks) in (0..).zip(marks.chunks(TILE as usize)) {
            for (tile, shades) in image.row_mut(y).chunks_mut(TILE as usize).zip(shades.chunks(TILE as usize))
            {
                for ((pixel, [ground, marking]), &mark) in tile.iter_mut().zip(shades).zip(marks) {
                    *pixel = ground.mix(*marking, mark).pixel();
                }
            }
        }
    }

    /// How far a point of one repeat, from -1 to 1 each way, is in the markings.
    fn marked(&self, along: f32, across: f32) -> f32 {
        let depth = match self.pattern {
            Pattern::Diamonds => {
                let diamond = along.abs() + across.abs();
                (0.82 - diamond).min(diamond - 0.14).max(diamond - 1.66)
            }
            Pattern::Chevrons => 0.38 - (along - 0.8 * across.abs() + 0.35).abs(),
        };
        math::progress(depth, -0.06, 0.06)
    }
}

/// The tile of a texture for a stretch of body whose flank faces `side`.
#[derive(Clone, Copy)]
pub struct Tile<'a> {
    pixels: &'a [u32],
}

impl<'a> Tile<'a> {
    pub fn new(texture: &'a Image, side: Vec2) -> Self {
        let angle = (((side.dot(SUN) + 1.0) / 2.0 * ANGLES as f32) as i32).clamp(0, ANGLES - 1);
        Self { pixels: &texture.pixels()[(angle * TILE) as usize..] }
    }

    /// The pixels `along` cells from the head, and `across` the body from -1 to 1.
    #[inline(always)]
    pub fn pixels<S: Simd>(self, along: f32x8<S>, across: f32x8<S>) -> i32x8<S> {
        let row: i32x8<S> = ((along + PHASE_CELLS) * (TILE as f32 / REPEAT_CELLS)).to_int();
        let column: i32x8<S> = ((across + 1.0) * (TILE / 2) as f32).to_int();
        let mut pixels = ((row & (TILE - 1)) * (TILE * ANGLES) + column.max(0).min(TILE - 1)).to_array();
        for pixel in &mut pixels {
            *pixel = self.pixels[*pixel as usize] as i32;
        }
        i32x8::load_array(along.simd, pixels)
    }
}
