//! The rules of a play: choose a site, read its contract, and trade there for one day.

mod goods;
mod land;
mod outlet;
mod profile;
mod service;
mod site;
mod sites;
pub mod tuning;
mod validate;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use goods::{Dish, Farm, Good, Purchase};
pub use isocade_engine::stages::MAX_STARS;
pub use land::{Hand, Lot};
pub use outlet::Outlet;
pub use profile::{ALL_STARS, Profile, Record};
pub use service::{Bus, Order};
pub use site::{Cell, Site, Soil, Twist};
pub use sites::Stage;

const BRONZE_SITES: usize = 4;
const SILVER_STARS: u32 = 24;
const POINTS_PER_STAR: u32 = 1000;

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// Goes from the map to a site's contract.
    Visit(Stage),
    ShowMap,
    /// Signs the contract, which starts the clock.
    Sign,
    Trade(Deed),
}

/// What a player can do while the outlet is open. Lots count from 0, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deed {
    /// Shoos a lot's crows, or gathers what is ready on it.
    Tend(usize),
    Build(usize, Farm),
    Improve(usize),
    Buy(Purchase),
    /// Takes a dish off the menu, or puts it back.
    Toggle(Dish),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Money,
    /// There is no such thing to do here.
    Impossible,
}

/// Why a customer went by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Miss {
    Lacking(Good),
    QueueFull,
}

/// Something that happened on a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Visited,
    Signed,
    Did(Deed),
    Refused(Refusal),
    Ripened(usize),
    Gathered { lot: usize, good: Good, count: u32 },
    Ordered(Dish),
    Sold { order: Order, price: u32 },
    Missed(Dish, Miss),
    QuotaMet,
    ShiftBegan,
    Spoiled(u32),
    CrowsLanded,
    Undercut(Dish),
    BusCame,
    BusLeft { tip: u32 },
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Map,
    Contract,
    Trading,
    Closed,
}

/// Everything that decides a play, and so the lasting part of a save.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Position {
    pub phase: Phase,
    /// On the map, that of the site to offer.
    pub outlet: Outlet,
    /// The best days of all time, which open sites and earn medals.
    pub records: Profile,
    /// Whether the player has asked for the map after closing, so that the next play begins there.
    #[serde(skip)]
    is_leaving: bool,
}

impl Rules for Position {
    type Move = Move;
    type Event = Event;
    type Profile = Profile;

    fn new(setup: &Setup, profile: &Profile) -> Self {
        // A newcomer has nothing to choose between.
        let first = (profile.finished() == 0).then_some(Stage::FIRST);
        let chosen = Stage::try_from(setup.options.number("stage")).ok().or(first);
        Self {
            phase: if chosen.is_some() { Phase::Contract } else { Phase::Map },
            outlet: Outlet::new(chosen.unwrap_or_else(|| profile::frontier(profile))),
            is_leaving: false,
            records: profile.clone(),
        }
    }

    fn restart(&self, _: &Setup, profile: &Profile) -> Self {
        let (phase, stage) = if self.is_leaving || self.phase == Phase::Map {
            (Phase::Map, profile::frontier(profile))
        } else {
            (Phase::Contract, self.outlet.stage)
        };
        Self { phase, outlet: Outlet::new(stage), records: profile.clone(), is_leaving: false }
    }

    fn validated(mut self, _: &Setup, profile: &Profile) -> Result<Self, Invalid> {
        validate::check(&self.outlet)?;
        let is_on_time = match self.phase {
            Phase::Map | Phase::Contract => self.outlet.clock == 0,
            Phase::Trading => !self.outlet.is_closed(),
            Phase::Closed => self.outlet.is_closed(),
        };
        Invalid::unless(is_on_time, "the phase does not match the clock")?;
        self.records.absorb(profile);
        Ok(self)
    }

    fn play(&mut self, _: Seat, mv: Move, events: &mut Vec<Event>) {
        match (self.phase, mv) {
            (Phase::Map, Move::Visit(stage)) if self.is_open(stage) => {
                (self.phase, self.outlet) = (Phase::Contract, Outlet::new(stage));
                events.push(Event::Visited);
            }
            (Phase::Contract, Move::ShowMap) => self.phase = Phase::Map,
            (Phase::Closed, Move::ShowMap) => self.is_leaving = true,
            (Phase::Contract, Move::Sign) => {
                self.phase = Phase::Trading;
                events.push(Event::Signed);
            }
            (Phase::Trading, Move::Trade(deed)) => {
                if let Err(refusal) = self.outlet.attempt(deed, events) {
                    events.push(Event::Refused(refusal));
                }
            }
            _ => events.push(Event::Refused(Refusal::Impossible)),
        }
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        if self.phase != Phase::Trading {
            return;
        }
        self.outlet.tick(events);
        if self.outlet.is_closed() {
            self.phase = Phase::Closed;
            let record = Record { stars: self.outlet.stars(), cash: self.outlet.cash };
            self.records.enter(self.outlet.stage, record);
            events.push(Event::Closed);
        }
    }

    fn pinned_option(&self) -> Option<(&'static str, String)> {
        Some(("stage", self.outlet.stage.number().to_string()))
    }

    fn standing(&self) -> Standing {
        let (status, stars) = match (self.phase, self.outlet.stars()) {
            (Phase::Closed, 0) => (Status::Lost, 0),
            (Phase::Closed, stars) => (Status::Won, stars),
            _ => (Status::Playing, 0),
        };
        let total = self.records.stars();
        let medals = [self.records.finished() >= BRONZE_SITES, total >= SILVER_STARS, total == ALL_STARS];
        let ranking = if status == Status::Lost { Ranking::Unranked } else { Ranking::Ranked };
        Standing {
            ranking,
            ..Standing::new(status, self.outlet.cash + POINTS_PER_STAR * u32::from(stars), medals)
        }
    }
}

impl Position {
    /// Whether the map offers `stage`.
    pub fn is_open(&self, stage: Stage) -> bool {
        stage == self.outlet.stage || self.records.opens(stage)
    }
}
