//! The places and people that have a picture.

use isocade_engine::prelude::*;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    Dunes,
    City,
    Market,
    Residency,
    Den,
    Harvester,
    Erg,
    Storm,
    Worm,
    Pass,
    Sietch,
    Cistern,
    Garden,
    Cell,
    Store,
}

impl Place {
    /// How hard the wind blows there, from 0 to 1.
    pub fn wind(self) -> f32 {
        match self {
            Self::Residency | Self::Den | Self::Sietch | Self::Cistern | Self::Cell | Self::Store => 0.0,
            Self::City | Self::Market | Self::Garden => 0.3,
            Self::Dunes | Self::Harvester | Self::Erg | Self::Worm | Self::Pass => 0.55,
            Self::Storm => 1.0,
        }
    }
}

/// In the order of `art/portraits.svg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Person {
    Ouzel,
    Dorrec,
    Aubin,
    Nim,
    Vorsk,
    Tamsa,
    Idrass,
    Bahira,
}

impl Person {
    pub fn name(self) -> Text {
        Text::same(["Ouzel", "Dorrec", "Aubin", "Nim", "Vorsk", "Tamsa", "Idrass", "Bahira"][self as usize])
    }
}
