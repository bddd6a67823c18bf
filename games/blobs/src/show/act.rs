//! One blob's part in the show, and its timing.

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Side};

/// From the start of a clone to the moment that the halves part.
pub const OOZE_TICKS: u32 = 15;
/// From the start of a jump to its landing.
pub const LEAP_TICKS: u32 = 21;
/// How long a new colour takes to fill a blob.
pub const FILL_TICKS: u32 = 10;
/// How long jelly goes on wobbling.
pub const WOBBLE_TICKS: u32 = 28;

/// What a blob can be doing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deed {
    /// Growing out of its parent.
    Ooze {
        from: Cell,
    },
    /// Being that parent.
    Strain {
        toward: Cell,
    },
    Leap {
        from: Cell,
    },
    /// Taking the colour of a neighbour that has just landed.
    Turn {
        by: Cell,
    },
    Jiggle,
    /// Shaking its head.
    Refuse,
    /// Coming back, after an undo.
    Appear,
    /// Going, after an undo.
    Vanish(Side),
}

impl Deed {
    /// The ticks until its climax, after which only a wobble is left.
    pub fn climax_ticks(self) -> u32 {
        match self {
            Self::Ooze { .. } | Self::Strain { .. } => OOZE_TICKS,
            Self::Leap { .. } => LEAP_TICKS,
            Self::Turn { .. } | Self::Vanish(_) => FILL_TICKS,
            Self::Jiggle | Self::Refuse | Self::Appear => 0,
        }
    }
}

/// A deed at a place and time.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Act {
    pub cell: Cell,
    pub deed: Deed,
    /// On the show's clock. It may lie ahead.
    pub start: u32,
    /// Its place in a ripple of conversions, from 0.
    pub order: u8,
}

impl Act {
    pub fn climax(&self) -> u32 {
        self.start + self.deed.climax_ticks()
    }
}
