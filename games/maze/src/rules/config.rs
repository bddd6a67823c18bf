//! What the mode means to the rules, and what each level is made of.

use isocade_engine::Options;
use isocade_engine::prelude::*;

/// The level whose exit wins a classic game.
pub const LAST_LEVEL: u32 = 3;
pub const FIRST_SIZE: IVec2 = ivec2(20, 10);
pub const LARGEST_SIZE: IVec2 = ivec2(32, 16);
pub const MOST_ENEMIES: u32 = 12;
const FEWEST_LOOPS: u32 = 10;

#[derive(Clone, Copy, Debug, Default)]
pub struct Config {
    /// Whether boards grow, and enemies hunt.
    pub is_endless: bool,
}

/// What to dig.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    /// Even each way.
    pub size: IVec2,
    pub loops: u32,
    pub enemies: u32,
    pub traps: u32,
    pub stars: u32,
}

impl Config {
    pub fn chosen(options: &Options) -> Self {
        Self { is_endless: options.mode().is_endless }
    }

    pub fn recipe(self, level: u32) -> Recipe {
        let growth = if self.is_endless { level as i32 - 1 } else { 0 };
        let size = (FIRST_SIZE + 2 * ivec2(growth, growth / 2)).min(LARGEST_SIZE);
        let by_area =
            |first: u32| first * size.element_product() as u32 / FIRST_SIZE.element_product() as u32;
        let enemies = (level + 1).min(MOST_ENEMIES);
        Recipe { size, loops: by_area(FEWEST_LOOPS), enemies, traps: enemies, stars: by_area(3) }
    }
}
