//! The short animations. Each is only a kind, a place and an age.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::layout::thing::Thing;
use crate::rules::{Dollars, Lane};

pub const POKE_TICKS: u32 = seconds(0.35);
/// From paying to getting up from the table.
pub const MEAL_TICKS: u32 = seconds(15.0);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Flourish {
    /// A thing bounces and flashes.
    Poke(Thing),
    /// Money floats up.
    Cash(Dollars),
    /// Cubes of grain jump out of a plot, and fly to the store unless a farmer has them.
    Grain {
        count: u32,
        carried: bool,
    },
    Dust,
    Sparkle,
    /// Crows scatter.
    Crows,
    /// A burger is tossed on to the counter.
    Toss,
    /// A burger is thrown from the counter to the bus.
    Throw,
    /// The bus drives on.
    Departure,
    /// A customer takes a burger to a seat on the terrace, eats it and leaves.
    Meal {
        look: u8,
        seat: u8,
    },
    /// A customer leaves.
    Exit {
        lane: Lane,
        look: u8,
        is_fed: bool,
    },
}

impl Flourish {
    pub fn ticks(self) -> u32 {
        match self {
            Self::Poke(_) => POKE_TICKS,
            Self::Toss => seconds(0.4),
            Self::Dust | Self::Sparkle | Self::Throw => seconds(0.6),
            Self::Departure => seconds(3.5),
            Self::Cash(_) | Self::Grain { .. } | Self::Crows => seconds(1.0),
            Self::Exit { .. } => seconds(6.5),
            Self::Meal { .. } => MEAL_TICKS + seconds(6.5),
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Effect {
    pub flourish: Flourish,
    pub at: Vec3,
    pub age: u32,
}
