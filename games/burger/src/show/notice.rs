//! The lines of news that pass at the foot of the frame.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::layout::thing::Thing;
use crate::rules::{Crop, Dollars, Party, Purchase, Refusal, Rush, Trouble};

pub const NOTICE_TICKS: u32 = seconds(3.5);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Notice {
    Refused(Refusal),
    /// This purchase risks bankruptcy. Choosing it again while the notice shows makes it anyway.
    Rash(Purchase),
    Bought(Purchase),
    Billed(Dollars),
    Reward(Dollars),
    Seed(Crop),
    Rush(Rush),
    Struck(Trouble),
    Party(Party),
    Tipped(Dollars),
    LetDown,
    /// How the factory, the restaurant or a bus whose order is taken works.
    About(Thing),
}

impl Notice {
    pub fn ramp(self) -> &'static Ramp {
        match self {
            Self::Refused(_) | Self::Rash(_) | Self::Struck(_) | Self::LetDown => &RED,
            Self::Reward(_) | Self::Bought(_) | Self::Tipped(_) => &GREEN,
            Self::Party(_) | Self::About(Thing::Bus) => &TEAL,
            Self::Rush(_) => &ORANGE,
            Self::Billed(_) | Self::Seed(_) | Self::About(_) => &NIGHT,
        }
    }
}
