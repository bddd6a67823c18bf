//! The colours of each depth, and the table that lights them.

use isocade_engine::palette::{
    BLUE, GOLD, GREEN, INK, NIGHT, ORANGE, PURPLE, RED, Ramp, SAND, STONE, TEAL, WOOD,
};
use isocade_engine::prelude::*;

use super::sprites;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Crypt,
    Cistern,
    Forge,
}

/// What a pixel of scenery is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Floor,
    Wall,
    Moss,
    Cloth,
    Brass,
    /// It shines by itself.
    Liquid,
}

/// In a byte, one of the sprites' colours, or else a material and one of its sixteen tones.
#[derive(Clone, Copy, Debug, Default)]
pub struct Texel(pub u8);

impl Texel {
    /// The values that are kept for the sprites' colours.
    const PAINTS: u8 = 32;

    /// For a pixel of a sprite, unless it is clear.
    pub fn painted(pixel: u32) -> Option<Self> {
        if pixel == 0 {
            return None;
        }
        sprites::colors().position(|color| color.pixel() == pixel).map(|index| Self(index as u8))
    }
}

impl Material {
    const ALL: [Self; 6] = [Self::Floor, Self::Wall, Self::Moss, Self::Cloth, Self::Brass, Self::Liquid];

    pub fn tone(self, tone: i32) -> Texel {
        Texel(Texel::PAINTS + 16 * self as u8 + tone.clamp(0, 15) as u8)
    }
}

/// A byte of light picks one of eight levels by its top three bits.
pub const LEVEL_SHIFT: u8 = 5;
/// The red, green and blue gain of each level: from cold gloom to the heart of a flame.
const LEVELS: [[f32; 3]; 8] = [
    [0.42, 0.42, 0.62],
    [0.56, 0.55, 0.76],
    [0.70, 0.68, 0.87],
    [0.84, 0.80, 0.94],
    [0.95, 0.88, 0.94],
    [1.04, 0.96, 0.93],
    [1.13, 1.04, 0.92],
    [1.22, 1.12, 0.92],
];

/// The pixel for each texel at each level of light.
pub type Shades = [[u32; 8]; 256];

#[derive(Debug, PartialEq)]
pub struct Theme {
    pub depth: Depth,
    wall: &'static Ramp,
    /// How far the wall's colour is from plain stone.
    wall_tint: f32,
    moss: &'static Ramp,
    cloth: &'static Ramp,
    pub liquid: &'static Ramp,
    liquid_glow: f32,
}

/// A flooded crypt, an overgrown cistern and a forge.
const THEMES: [Theme; 3] = [
    Theme {
        depth: Depth::Crypt,
        wall: &BLUE,
        wall_tint: 0.5,
        moss: &GREEN,
        cloth: &RED,
        liquid: &TEAL,
        liquid_glow: 1.15,
    },
    Theme {
        depth: Depth::Cistern,
        wall: &TEAL,
        wall_tint: 0.8,
        moss: &GREEN,
        cloth: &PURPLE,
        liquid: &BLUE,
        liquid_glow: 1.0,
    },
    Theme {
        depth: Depth::Forge,
        wall: &NIGHT,
        wall_tint: 0.85,
        moss: &ORANGE,
        cloth: &RED,
        liquid: &ORANGE,
        liquid_glow: 1.6,
    },
];

fn sample(ramp: &Ramp, tone: f32) -> Color {
    let place = (tone / 3.0).clamp(0.0, 4.999);
    ramp[place as usize].mix(ramp[place as usize + 1], place.fract())
}

impl Theme {
    pub fn of(level: u32) -> &'static Self {
        &THEMES[(level as usize - 1) % THEMES.len()]
    }

    pub fn shades(&self) -> Box<Shades> {
        let mut shades = Box::new([[0; 8]; 256]);
        for (shades, color) in shades.iter_mut().zip(sprites::colors()) {
            *shades = std::array::from_fn(|level| lit(color, level.max(4)).pixel());
        }
        for material in Material::ALL {
            for tone in 0..16 {
                shades[usize::from(material.tone(tone).0)] =
                    std::array::from_fn(|level| self.shade(material, tone as f32, level).pixel());
            }
        }
        shades
    }

    pub fn shade(&self, material: Material, tone: f32, level: usize) -> Color {
        let plain = match material {
            Material::Floor => {
                sample(&SAND, tone).mix(sample(&WOOD, tone), 0.25).mix(sample(&STONE, tone), 0.15)
            }
            Material::Wall => sample(&STONE, tone).mix(sample(self.wall, tone), self.wall_tint),
            Material::Moss => sample(self.moss, tone),
            Material::Cloth => sample(self.cloth, tone),
            Material::Brass => sample(&GOLD, tone),
            Material::Liquid => {
                let strength = self.liquid_glow * (0.55 + 0.12 * level as f32);
                let glow = sample(self.liquid, 1.3 * tone + 0.7 * level as f32 - 2.0);
                return INK.mix(glow, strength.min(1.0));
            }
        };
        lit(plain, level)
    }
}

fn lit(plain: Color, level: usize) -> Color {
    let gain = |channel: usize| (f32::from(plain.channels()[channel]) * LEVELS[level][channel]) as u8;
    Color::rgb(gain(0).max(10), gain(1).max(8), gain(2).max(22))
}
