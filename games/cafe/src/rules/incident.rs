//! What can happen on every third day. Players and scripts know these as events.

use serde::Serialize;

use super::{Money, Stock, Supply, Weather};

/// What a critic's visit wins or costs.
pub const CRITIC_POINTS: i32 = 6;
pub const GIFT_OF_MILK: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Incident {
    Discount,
    Crowd,
    Shortage,
    Roadworks,
    Heatwave,
    ColdSnap,
    Mice,
    Critic,
    Farmer,
    Musician,
    StrayCat,
    Breakdown,
    Wholesale,
    Wedding,
    Advert,
}

/// The terms of an incident that leaves a choice. Opening without accepting declines it.
#[derive(Clone, Copy, Debug)]
pub struct Offer {
    /// Negative if the café is paid.
    pub price: Money,
    pub takes: Stock,
    pub brings: Stock,
    pub reputation: i32,
}

impl Incident {
    pub const ALL: [Self; 15] = [
        Self::Discount,
        Self::Crowd,
        Self::Shortage,
        Self::Roadworks,
        Self::Heatwave,
        Self::ColdSnap,
        Self::Mice,
        Self::Critic,
        Self::Farmer,
        Self::Musician,
        Self::StrayCat,
        Self::Breakdown,
        Self::Wholesale,
        Self::Wedding,
        Self::Advert,
    ];

    pub fn offer(self) -> Option<Offer> {
        let free = Offer { price: Money::ZERO, takes: Stock::NONE, brings: Stock::NONE, reputation: 0 };
        let at = |euros| Offer { price: Money::euros(euros), ..free };
        Some(match self {
            Self::Musician => Offer { reputation: 3, ..at(50) },
            Self::StrayCat => Offer { reputation: 3, ..at(30) },
            Self::Breakdown => at(45),
            Self::Wholesale => Offer { brings: Stock::new(150, 0, 0), ..at(105) },
            Self::Wedding => Offer { takes: Stock::new(40, 20, 20), ..at(-110) },
            Self::Advert => Offer { reputation: 7, ..at(90) },
            _ => return None,
        })
    }

    pub(super) fn weather(self) -> Option<Weather> {
        match self {
            Self::Heatwave => Some(Weather::Heat),
            Self::ColdSnap => Some(Weather::Snow),
            _ => None,
        }
    }

    pub(super) fn price_percent(self, supply: Supply) -> u32 {
        match (self, supply) {
            (Self::Discount, _) => 70,
            (Self::Shortage, Supply::Coffee) => 200,
            _ => 100,
        }
    }

    pub(super) fn visitors_percent(self, is_accepted: bool) -> u32 {
        match self {
            Self::Crowd => 160,
            Self::Roadworks => 65,
            Self::Musician if is_accepted => 125,
            _ => 100,
        }
    }
}
