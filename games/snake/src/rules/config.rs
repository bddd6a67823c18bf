//! What the options mean to the rules.

use isocade_engine::Options;

use super::{Arena, Field};

/// What stays fixed for a whole round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Config {
    pub field: Field,
    pub cells_per_second: u32,
    pub is_duel: bool,
}

impl Config {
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
