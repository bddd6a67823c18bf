//! The options, and what each level is made of.

use isocade_engine::Options;
use isocade_engine::prelude::*;

/// The level whose exit wins a classic game.
pub const LAST_LEVEL: u32 = 3;
pub const FIRST_SIZE: IVec2 = ivec2(20, 10);
pub const LARGEST_SIZE: IVec2 = ivec2(32, 16);
pub const MOST_ENEMIES: u32 = 12;
const FEWEST_LOOPS: u32 = 10;

pub const OPTIONS: &[GameOption] = &[
    GameOption::choice(
        "mode",
        Text::same("Mode"),
        &[
            Choice::new("classic", "Three levels", "Trois niveaux"),
            Choice::new("endless", "Endless", "Sans fin"),
        ],
        "classic",
    ),
    GameOption::choice(
        "view",
        Text::new("View", "Vue"),
        &[Choice::new("dungeon", "Dungeon", "Donjon"), Choice::new("ascii", "ASCII", "ASCII")],
        "dungeon",
    ),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Classic,
    /// Boards grow, and enemies hunt.
    Endless,
}

/// How the window shows the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Dungeon,
    Ascii,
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

impl Mode {
    pub fn chosen(options: &Options) -> Self {
        if options.get("mode") == "endless" { Self::Endless } else { Self::Classic }
    }

    pub fn recipe(self, level: u32) -> Recipe {
        let growth = if self == Self::Endless { level as i32 - 1 } else { 0 };
        let size = (FIRST_SIZE + 2 * ivec2(growth, growth / 2)).min(LARGEST_SIZE);
        let by_area =
            |first: u32| first * size.element_product() as u32 / FIRST_SIZE.element_product() as u32;
        let enemies = (level + 1).min(MOST_ENEMIES);
        Recipe { size, loops: by_area(FEWEST_LOOPS), enemies, traps: enemies, stars: by_area(3) }
    }
}

impl View {
    pub fn chosen(options: &Options) -> Self {
        if options.get("view") == "ascii" { Self::Ascii } else { Self::Dungeon }
    }
}
