//! The next step for a newcomer, and for anyone whose farm has stalled.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::weak_link::BEGINNER_SALES;
use crate::layout::Places;
use crate::layout::thing::Thing;
use crate::rules::tuning::*;
use crate::rules::{Event, Measure, Party, Position, Purchase};

/// A tip that has been up for this long has been read.
const READING_TICKS: u32 = seconds(4.0);
/// Each chore is taught until it has been done often enough for two calves.
const TAUGHT_CALVES: u32 = 2;

/// One step, shown on the thing or the button that takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tip {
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

impl Tip {
    /// The thing to tap, if it is one in the scene.
    pub fn chore(self) -> Option<Thing> {
        match self {
            Self::Sow(it) | Self::Harvest(it) | Self::Rear(it) | Self::Ship(it) | Self::Clear(it) => Some(it),
            Self::Cater => Some(Thing::Bus),
            Self::Save(_) | Self::Follow | Self::Buy(_) => None,
        }
    }

    /// Where the player has to look for it.
    pub fn goal(self) -> Option<Thing> {
        if self == Self::Follow { Some(Thing::Restaurant) } else { self.chore() }
    }

    /// What it is stored as once seen. Warnings have no name, since they always show.
    fn name(self) -> Option<&'static str> {
        Some(match self {
            Self::Sow(_) => "sow",
            Self::Harvest(_) => "harvest",
            Self::Rear(_) => "rear",
            Self::Ship(_) => "ship",
            Self::Follow => "follow",
            Self::Buy(Purchase::Speed) => "speed",
            Self::Buy(Purchase::Hire(_)) => "hire",
            Self::Buy(_) => "adverts",
            Self::Cater => "cater",
            Self::Clear(_) | Self::Save(_) => return None,
        })
    }

    fn mark(self, seen: &mut Tips) {
        self.name().into_iter().for_each(|name| seen.mark(name));
    }
}

/// Chooses the tip, and notes those that the player has read or followed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Guide {
    pub tip: Timed<Tip>,
    /// The tips seen before this play. One that is first seen in it repeats until its step is learnt.
    known: Tips,
    has_seen_restaurant: bool,
    has_catered: bool,
}

impl Guide {
    pub fn new(seen: &Tips) -> Self {
        Self { known: seen.clone(), ..Self::default() }
    }

    /// Marks the tip if `event` is what it asks for.
    pub fn hear(&self, event: Event, seen: &mut Tips) {
        match (self.tip.value(), event) {
            (Some(tip @ Tip::Sow(_)), Event::Sown(_))
            | (Some(tip @ Tip::Harvest(_)), Event::Harvested { .. })
            | (Some(tip @ Tip::Rear(_)), Event::Reared(_))
            | (Some(tip @ Tip::Ship(_)), Event::Shipped(_))
            | (Some(tip @ Tip::Cater), Event::PartyAccepted) => tip.mark(seen),
            (Some(tip @ Tip::Buy(advised)), Event::Bought(bought, _)) if *advised == bought => tip.mark(seen),
            _ => {}
        }
    }

    /// One tick of trading.
    pub fn watch(&mut self, position: &Position, places: &Places, is_neglected: bool, seen: &mut Tips) {
        let sees_restaurant =
            places.screen.bounds.contains(places.camera.project(Thing::Restaurant.center()));
        self.has_seen_restaurant |= sees_restaurant && position.tally.shipped > 0;
        self.has_catered |= position.is_catering();
        if let Some((&tip, age)) = self.tip.get() {
            // While its thing is out of view, a tip only says which way to go.
            let is_whole = || tip.chore().and_then(|thing| places.marker_for(thing)).is_none();
            let is_read = (age.0 + 1).is_multiple_of(READING_TICKS) && is_whole();
            if is_read || (tip == Tip::Follow && sees_restaurant) {
                tip.mark(seen);
            }
        }
        self.tip.follow(self.next(position, is_neglected || position.spare_money() < 0));
    }

    fn is_news(&self, tip: Tip) -> bool {
        tip.name().is_some_and(|name| !self.known.has_seen(name))
    }

    fn next(&self, position: &Position, is_stalled: bool) -> Option<Tip> {
        let is_beginner = position.sold < BEGINNER_SALES;
        let chore = self.chore(position, is_stalled);
        // Anything else can interrupt the fields, but not what is nearer to a sale.
        let pressing = chore.filter(|chore| !matches!(chore, Tip::Sow(_) | Tip::Harvest(_)));
        let offer = |is_due: bool, tip| (is_due && self.is_news(tip)).then_some(tip);
        let cater = offer(!self.has_catered && position.party.is_some_and(Party::is_asking), Tip::Cater);
        let follow =
            offer(is_beginner && position.factory.meat() > 0 && !self.has_seen_restaurant, Tip::Follow);
        let advice = if is_beginner {
            plot_to_leave(position).map(Tip::Save)
        } else {
            first_purchase(position).map(Tip::Buy).filter(|&tip| self.is_news(tip))
        };
        pressing.or(cater).or(follow).or(chore).or(advice)
    }

    /// The chore nearest to a sale: among all of them if the player `is_stalled`, and else those not yet learnt.
    fn chore(&self, position: &Position, is_stalled: bool) -> Option<Tip> {
        let (tally, grain) = (position.tally, TAUGHT_CALVES * CALF_GRAIN);
        let tips = Thing::needy(position).filter_map(|thing| {
            let (steps_to_sale, tip, is_unlearnt) = match thing {
                Thing::Factory => (0, Tip::Clear(thing), false),
                Thing::Cow(_) => (1, Tip::Ship(thing), tally.shipped < TAUGHT_CALVES),
                Thing::Pen(_) => (2, Tip::Rear(thing), tally.reared < TAUGHT_CALVES),
                Thing::Plot(plot) if position.has_crows(plot) => (3, Tip::Clear(thing), false),
                Thing::Plot(plot) if position.plots[plot].is_ripe() => {
                    (4, Tip::Harvest(thing), tally.harvested < grain)
                }
                Thing::Plot(_) => (5, Tip::Sow(thing), tally.sown * WHEAT_YIELD < grain),
                _ => return None,
            };
            (is_stalled || (is_unlearnt && self.is_news(tip))).then_some((steps_to_sale, tip))
        });
        tips.min_by_key(|&(steps_to_sale, _)| steps_to_sale).map(|(_, tip)| tip)
    }
}

/// A bare plot, while its seed would take the money for the bill and a sale is on its way.
fn plot_to_leave(position: &Position) -> Option<Thing> {
    let is_poor =
        !position.can_spare_seed() && (position.cows().next().is_some() || position.factory.meat() > 0);
    let bare = position.plots.iter().position(|plot| plot.planting.is_none());
    bare.filter(|_| is_poor).map(Thing::Plot)
}

/// What the goal asks for, if it is the first use of its button and is safe to buy.
fn first_purchase(position: &Position) -> Option<Purchase> {
    let goal = position.goal()?;
    let is_first =
        goal.target == 1 && matches!(goal.measure, Measure::Speed | Measure::Adverts | Measure::Trades);
    position.goal_purchase().filter(|&it| is_first && position.affords(it) && !position.is_rash(it))
}
