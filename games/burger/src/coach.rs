//! What the player most needs to know: the next step for a beginner, and what holds the business back.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::tuning::*;
use crate::rules::{Business, Measure, Party, Purchase, Role, Stage};
use crate::thing::Thing;

/// Those whose work the player can do instead.
const HANDS: [Role; 2] = [Role::Farmer, Role::Rancher];
/// Work has to lie undone for this long before it is named, so that the advice does not flicker.
const NEGLECT_TICKS: u32 = seconds(8.0);
/// A shortage is blamed on one stage for this long, for the same reason.
const SHORTAGE_TICKS: u32 = seconds(6.0);
/// Each chore is taught until it has been done often enough for two calves.
const TAUGHT_CALVES: u32 = 2;
/// After this many sales, the player knows the chain.
const BEGINNER_SALES: u32 = 5;

/// One step, shown as a tip on the thing or the button that takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lesson {
    Sow(Thing),
    Harvest(Thing),
    Rear(Thing),
    Ship(Thing),
    /// Crows to shoo, or a factory to repair.
    Clear(Thing),
    /// This plot is better left bare until a sale.
    Save(Thing),
    /// The first cow is on its way to a restaurant that is out of sight.
    Follow,
    Buy(Purchase),
    /// A bus party waits, and no order was ever taken.
    Cater,
}

impl Lesson {
    /// The thing to tap, if it is one in the scene.
    pub fn chore(self) -> Option<Thing> {
        match self {
            Self::Sow(thing)
            | Self::Harvest(thing)
            | Self::Rear(thing)
            | Self::Ship(thing)
            | Self::Clear(thing) => Some(thing),
            Self::Cater => Some(Thing::Bus),
            Self::Save(_) | Self::Follow | Self::Buy(_) => None,
        }
    }

    /// Where the player has to look for it.
    pub fn goal(self) -> Option<Thing> {
        if self == Self::Follow { Some(Thing::Restaurant) } else { self.chore() }
    }
}

/// What holds the business back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holdup {
    /// This stage is too small.
    Capacity(Stage),
    /// The work of this role lies undone.
    Hands(Role),
}

impl Holdup {
    /// Where in the chain it is.
    pub fn stage(self) -> Stage {
        match self {
            Self::Capacity(stage) => stage,
            Self::Hands(role) => [Stage::Fields, Stage::Pens, Stage::Kitchen][role as usize],
        }
    }

    pub fn is_eased_by(self, purchase: Purchase) -> bool {
        match self {
            Self::Capacity(stage) => stage.remedies().contains(&purchase),
            Self::Hands(role) => purchase == Purchase::Hire(role),
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Coach {
    /// With its age.
    pub lesson: Option<(Lesson, u32)>,
    /// For each of [`HANDS`]: rises while their work lies undone, and falls otherwise.
    neglect_ticks: [u32; 2],
    neglected: Option<Role>,
    /// The stage that keeps a queue waiting, and the ticks until that is judged again.
    #[serde(default)]
    shortage: Option<(Stage, u32)>,
    has_seen_restaurant: bool,
    has_catered: bool,
}

impl Coach {
    /// One tick of trading.
    pub fn watch(&mut self, business: &Business, sees_restaurant: bool) {
        self.has_seen_restaurant |= sees_restaurant && business.tally.shipped > 0;
        self.has_catered |= business.is_catering();
        for (ticks, role) in self.neglect_ticks.iter_mut().zip(HANDS) {
            *ticks = if business.lacks_hands(role) { *ticks + 1 } else { ticks.saturating_sub(1) };
            if *ticks >= NEGLECT_TICKS {
                (*ticks, self.neglected) = (NEGLECT_TICKS, self.neglected.or(Some(role)));
            } else if *ticks == 0 && self.neglected == Some(role) {
                self.neglected = None;
            }
        }
        self.shortage = match self.shortage {
            Some((stage, ticks @ 1..)) => Some((stage, ticks - 1)),
            _ => business.shortage().map(|stage| (stage, SHORTAGE_TICKS)),
        };
        self.lesson = self.next_lesson(business).map(|lesson| match self.lesson {
            Some((shown, age)) if shown == lesson => (lesson, age.saturating_add(1)),
            _ => (lesson, 0),
        });
    }

    /// Nothing for a beginner, whom it would only tempt to spend the rent.
    pub fn holdup(&self, business: &Business) -> Option<Holdup> {
        let holdup = || match (self.neglected, business.bottleneck(), self.shortage) {
            (Some(role), ..) => Holdup::Hands(role),
            // More customers are no use while some go unserved.
            (None, Stage::Customers, Some((stage, _))) | (None, stage, _) => Holdup::Capacity(stage),
        };
        (business.sold >= BEGINNER_SALES).then(holdup)
    }

    fn next_lesson(&self, business: &Business) -> Option<Lesson> {
        let is_beginner = business.sold < BEGINNER_SALES;
        let chore = chore(business, self.neglected.is_some() || business.spare_money() < 0);
        // Anything else can interrupt the fields, but not what is nearer to a sale.
        let pressing = chore.filter(|chore| !matches!(chore, Lesson::Sow(_) | Lesson::Harvest(_)));
        let cater = !self.has_catered && business.party.is_some_and(Party::is_asking);
        let follow = is_beginner && business.factory.meat() > 0 && !self.has_seen_restaurant;
        let advice = if is_beginner {
            plot_to_leave(business).map(Lesson::Save)
        } else {
            first_purchase(business).map(Lesson::Buy)
        };
        pressing.or(cater.then_some(Lesson::Cater)).or(follow.then_some(Lesson::Follow)).or(chore).or(advice)
    }
}

/// The chore nearest to a sale: among all of them if the player `is_stalled`, and else those not yet learnt.
fn chore(business: &Business, is_stalled: bool) -> Option<Lesson> {
    let (tally, grain) = (business.tally, TAUGHT_CALVES * CALF_GRAIN);
    let lessons = Thing::needy(business).filter_map(|thing| {
        let (steps_to_sale, lesson, is_new) = match thing {
            Thing::Factory => (0, Lesson::Clear(thing), false),
            Thing::Cow(_) => (1, Lesson::Ship(thing), tally.shipped < TAUGHT_CALVES),
            Thing::Pen(_) => (2, Lesson::Rear(thing), tally.reared < TAUGHT_CALVES),
            Thing::Plot(plot) if business.has_crows(plot.into()) => (3, Lesson::Clear(thing), false),
            Thing::Plot(plot) if business.plots[usize::from(plot)].is_ripe() => {
                (4, Lesson::Harvest(thing), tally.harvested < grain)
            }
            Thing::Plot(_) => (5, Lesson::Sow(thing), tally.sown * WHEAT_YIELD < grain),
            _ => return None,
        };
        (is_stalled || is_new).then_some((steps_to_sale, lesson))
    });
    lessons.min_by_key(|&(steps_to_sale, _)| steps_to_sale).map(|(_, lesson)| lesson)
}

/// A bare plot, while its seed would take the money for the bill and a sale is on its way.
fn plot_to_leave(business: &Business) -> Option<Thing> {
    let is_poor =
        !business.can_spare_seed() && (business.cows().next().is_some() || business.factory.meat() > 0);
    let bare = business.plots.iter().position(|plot| plot.planting.is_none());
    bare.filter(|_| is_poor).map(|plot| Thing::Plot(plot as u8))
}

/// What the goal asks for, if it is the first use of its button and is safe to buy.
fn first_purchase(business: &Business) -> Option<Purchase> {
    let goal = business.goal()?;
    let is_first =
        goal.target == 1 && matches!(goal.measure, Measure::Speed | Measure::Adverts | Measure::Trades);
    business
        .goal_purchase()
        .filter(|&purchase| is_first && business.affords(purchase) && !business.is_rash(purchase))
}
