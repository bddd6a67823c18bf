//! What money buys.

use serde::{Deserialize, Serialize};

use super::tuning::STARTING_PLOTS;
use super::{Dollars, Event, Pen, Plot, Position, Refusal, Role, Worker};

/// Something that can be bought, a level at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Purchase {
    Hire(Role),
    Plot,
    /// Faster crops.
    Irrigation,
    Pen,
    /// Faster cows.
    Feed,
    /// A faster mincer and faster grills.
    Speed,
    /// One more patty from each slab.
    Slicer,
    /// More customers.
    Adverts,
    /// Room for more burgers on the counter.
    Lamps,
    /// More patient customers.
    Terrace,
}

impl Purchase {
    pub const STAFF: [Self; 3] =
        [Self::Hire(Role::Farmer), Self::Hire(Role::Rancher), Self::Hire(Role::Cook)];
    /// The upgrades other than speed, in the order of the chain.
    pub const UPGRADES: [Self; 8] = [
        Self::Plot,
        Self::Irrigation,
        Self::Pen,
        Self::Feed,
        Self::Slicer,
        Self::Lamps,
        Self::Adverts,
        Self::Terrace,
    ];

    /// Everything on sale.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::STAFF.into_iter().chain(Self::UPGRADES).chain([Self::Speed])
    }

    /// The price of each level.
    pub fn prices(self) -> &'static [Dollars] {
        match self {
            Self::Hire(Role::Farmer | Role::Rancher) => &[60, 140, 260],
            Self::Hire(Role::Cook) => &[100, 280, 560],
            Self::Plot => &[50, 110, 200, 320],
            Self::Irrigation => &[180, 380, 700],
            Self::Pen => &[180, 520],
            Self::Feed => &[150, 360, 700],
            Self::Speed => &[60, 160, 320, 560, 900],
            Self::Slicer => &[450, 1200],
            Self::Adverts => &[80, 200, 420, 750, 1200],
            Self::Lamps => &[120, 340],
            Self::Terrace => &[140, 380],
        }
    }
}

/// The level of each upgrade that is not a count of something else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Levels {
    pub irrigation: u32,
    pub feed: u32,
    pub speed: u32,
    pub slicer: u32,
    pub adverts: u32,
    pub lamps: u32,
    pub terrace: u32,
}

impl Position {
    /// How many times `purchase` has been made.
    pub fn level(&self, purchase: Purchase) -> u32 {
        match purchase {
            Purchase::Hire(role) => self.staff[1..].iter().filter(|it| it.role == role).count() as u32,
            Purchase::Plot => (self.plots.len() - STARTING_PLOTS) as u32,
            Purchase::Pen => self.pens.len() as u32 - 1,
            Purchase::Irrigation => self.levels.irrigation,
            Purchase::Feed => self.levels.feed,
            Purchase::Speed => self.levels.speed,
            Purchase::Slicer => self.levels.slicer,
            Purchase::Adverts => self.levels.adverts,
            Purchase::Lamps => self.levels.lamps,
            Purchase::Terrace => self.levels.terrace,
        }
    }

    /// The price of the next level, if there is one.
    pub fn price(&self, purchase: Purchase) -> Option<Dollars> {
        purchase.prices().get(self.level(purchase) as usize).copied()
    }

    /// Whether the next level can be bought now.
    pub fn affords(&self, purchase: Purchase) -> bool {
        self.price(purchase).is_some_and(|price| price <= self.money)
    }

    pub(super) fn buy(&mut self, purchase: Purchase, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let price = self.price(purchase).ok_or(Refusal::SoldOut)?;
        self.spend(price)?;
        match purchase {
            Purchase::Hire(role) => self.staff.push(Worker::new(role)),
            Purchase::Plot => self.plots.push(Plot::default()),
            Purchase::Pen => self.pens.push(Pen::default()),
            Purchase::Irrigation => self.levels.irrigation += 1,
            Purchase::Feed => self.levels.feed += 1,
            Purchase::Speed => self.levels.speed += 1,
            Purchase::Slicer => self.levels.slicer += 1,
            Purchase::Adverts => self.levels.adverts += 1,
            Purchase::Lamps => self.levels.lamps += 1,
            Purchase::Terrace => self.levels.terrace += 1,
        }
        events.push(Event::Bought(purchase, price));
        Ok(())
    }
}
