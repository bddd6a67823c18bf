//! What each link of the chain could do if the others kept up. The least of them is the bottleneck.

use isocade_engine::seconds;
use serde::{Deserialize, Serialize};

use super::tuning::*;
use super::{Crop, Position, Purchase, Role};

/// The time that a plot or a stall is reckoned to stand empty, and a cook to fetch a slab.
const TURNAROUND_TICKS: f32 = seconds(2.0) as f32;
/// Enough to walk to the counter and stand there a while.
const LONG_WAIT_TICKS: u32 = seconds(10.0);

/// A link of the chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Link {
    Fields,
    Pens,
    Factory,
    Kitchen,
    Customers,
}

impl Link {
    /// From field to counter.
    pub const ALL: [Self; 5] = [Self::Fields, Self::Pens, Self::Factory, Self::Kitchen, Self::Customers];

    /// The purchases that help when it is the bottleneck.
    pub fn remedies(self) -> &'static [Purchase] {
        match self {
            Self::Fields => &[Purchase::Plot, Purchase::Irrigation, Purchase::Slicer],
            Self::Pens => &[Purchase::Pen, Purchase::Feed, Purchase::Slicer],
            Self::Factory => &[Purchase::Speed, Purchase::Slicer],
            Self::Kitchen => &[Purchase::Hire(Role::Cook), Purchase::Speed],
            Self::Customers => &[Purchase::Adverts],
        }
    }
}

/// What holds the business back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holdup {
    /// This link is too small.
    Capacity(Link),
    /// The work of this role lies undone.
    Hands(Role),
}

impl Holdup {
    /// Where in the chain it is.
    pub fn link(self) -> Link {
        match self {
            Self::Capacity(link) => link,
            Self::Hands(role) => [Link::Fields, Link::Pens, Link::Kitchen][role as usize],
        }
    }

    pub fn is_eased_by(self, purchase: Purchase) -> bool {
        match self {
            Self::Capacity(link) => link.remedies().contains(&purchase),
            Self::Hands(role) => purchase == Purchase::Hire(role),
        }
    }
}

impl Position {
    /// An estimate in burgers a minute. Fields are reckoned to grow both crops by turns.
    pub fn capacity(&self, link: Link) -> f32 {
        let ticks = |work: u32, pace: u32| work as f32 / pace as f32;
        let slabs_per_tick = match link {
            Link::Fields => {
                let grain = Crop::Wheat.grain() + Crop::Soy.grain() + ROTATION_BONUS;
                let cycle = ticks(WHEAT_WORK + SOY_WORK, self.crop_pace()) + 2.0 * TURNAROUND_TICKS;
                self.plots.len() as f32 * grain as f32 / CALF_GRAIN as f32 / cycle
            }
            Link::Pens => {
                (self.pens.len() * STALLS) as f32 / (ticks(COW_WORK, self.cow_pace()) + TURNAROUND_TICKS)
            }
            Link::Factory => 1.0 / ticks(MINCE_WORK, self.machine_pace()),
            Link::Kitchen => {
                let grilling = ticks(GRILL_WORK * self.patties_per_slab(), self.machine_pace());
                self.crew(Role::Cook).count() as f32 / (grilling + TURNAROUND_TICKS)
            }
            Link::Customers => return self.demand(),
        };
        slabs_per_tick * (self.patties_per_slab() * seconds(60.0)) as f32
    }

    /// The link that holds the others back.
    pub fn bottleneck(&self) -> Link {
        let lower = |least, link| if self.capacity(link) < self.capacity(least) { link } else { least };
        Link::ALL.into_iter().fold(Link::Fields, lower)
    }

    /// If customers are kept waiting at an empty counter, the link that their burgers have yet to leave.
    pub fn shortage(&self) -> Option<Link> {
        let mut customers = self.queues.iter().flat_map(|queue| &queue.0);
        if self.burgers > 0 || !customers.any(|place| place.item.waited >= LONG_WAIT_TICKS) {
            return None;
        }
        Some(if self.factory.slabs.count() > 1 && !self.is_jammed() {
            Link::Kitchen
        } else if self.factory.cattle.count() > 1 || self.is_jammed() {
            Link::Factory
        } else if self.lacks_grain() {
            Link::Fields
        } else {
            Link::Pens
        })
    }

    fn lacks_grain(&self) -> bool {
        self.grain < CALF_GRAIN && (0..self.pens.len()).any(|pen| self.free_stall(pen).is_some())
    }

    /// Whether the next link is starved while work for `role` lies undone, which no upgrade would cure.
    pub fn lacks_hands(&self, role: Role) -> bool {
        match role {
            Role::Farmer => {
                let can_sow = self.can_spare_seed();
                let idle =
                    self.plots.iter().filter(|plot| (can_sow && plot.planting.is_none()) || plot.is_ripe());
                self.lacks_grain() && 2 * idle.count() >= self.plots.len()
            }
            Role::Rancher => {
                let can_rear = (0..self.pens.len()).any(|pen| self.can_rear(pen));
                (can_rear || self.adults().next().is_some()) && self.factory.meat() <= 1
            }
            Role::Cook => false,
        }
    }
}
