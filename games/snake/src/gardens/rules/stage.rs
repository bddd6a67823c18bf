//! The order of the levels: five gardens of eight.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::Level;

static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    Level::parse_all(include_str!("../../../assets/gardens.levels")).expect("the levels are tested")
});

isocade_engine::numbered_stages!("the level", Garden::ALL.len() * Garden::LEVELS);

impl Stage {
    pub fn garden(self) -> Garden {
        Garden::ALL[self.index() / Garden::LEVELS]
    }

    pub fn level(self) -> &'static Level {
        &LEVELS[self.index()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Garden {
    Orchard,
    Kitchen,
    Patio,
    Winter,
    Moonlit,
}

impl Garden {
    pub const ALL: [Self; 5] = [Self::Orchard, Self::Kitchen, Self::Patio, Self::Winter, Self::Moonlit];
    pub const LEVELS: usize = 8;

    pub fn stages(self) -> impl Iterator<Item = Stage> + Clone {
        Stage::all().filter(move |stage| stage.garden() == self)
    }

    /// The garden `offset` places on, if there is one.
    pub fn beside(self, offset: isize) -> Option<Self> {
        Self::ALL.get((self as usize).checked_add_signed(offset)?).copied()
    }
}
