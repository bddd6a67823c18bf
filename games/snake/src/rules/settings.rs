//! The options, and what they mean to the rules.

use isocade_engine::Options;
use isocade_engine::prelude::*;

use super::{Arena, Field};

const SPEEDS: &[Choice] = &[
    Choice::new("slow", "Slow", "Lente"),
    Choice::new("normal", "Normal", "Normale"),
    Choice::new("fast", "Fast", "Rapide"),
];
const FIELDS: &[Choice] =
    &[Choice::new("40x30", "40 × 30", "40 × 30"), Choice::new("20x15", "20 × 15", "20 × 15")];
const ARENAS: &[Choice] = &[
    Choice::new("classic", "Hedge", "Haie"),
    Choice::new("wrap", "Wrap-round", "Sans bords"),
    Choice::new("walls", "Walls", "Murets"),
];
const PLAYERS: &[Choice] = &[Choice::new("1", "Solo", "Solo"), Choice::new("2", "Duel", "Duel")];

pub const OPTIONS: &[GameOption] = &[
    GameOption::choice("speed", Text::new("Speed", "Vitesse"), SPEEDS, "normal"),
    GameOption::choice("field", Text::new("Field", "Terrain"), FIELDS, "40x30")
        .suggesting(Device::Touch, "20x15"),
    GameOption::choice("arena", Text::new("Arena", "Arène"), ARENAS, "classic"),
    GameOption::choice("players", Text::new("Players", "Joueurs"), PLAYERS, "1"),
];

/// What stays fixed for a whole round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub field: Field,
    pub cells_per_second: u32,
    pub is_duel: bool,
}

impl Settings {
    pub fn chosen(options: &Options) -> Self {
        let size = if options.get("field") == "20x15" { Field::SMALL } else { Field::LARGE };
        let arena = match options.get("arena") {
            "wrap" => Arena::Wrap,
            "walls" => Arena::Walls,
            _ => Arena::Classic,
        };
        let cells_per_second = match options.get("speed") {
            "slow" => 5,
            "fast" => 12,
            _ => 8,
        };
        Self { field: Field { size, arena }, cells_per_second, is_duel: options.number("players") == 2 }
    }
}
