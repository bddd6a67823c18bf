//! The rules: eight generated racks on one clock, with a perk to pick after each.
//!
//! A [`Rack`] is the classic round with what this mode adds to it. The clock counts seconds, but a fuse counts
//! shots. So nothing blows while the player aims, and the line stays true.

mod bomb;
mod deal;
mod payout;
mod perk;
mod rack;
mod rest;
mod sight;
pub mod tuning;
mod validate;

use isocade_engine::glam::DVec2;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::bomb::{Bomb, Charge};
pub use self::deal::{Feature, LAST_RACK};
pub use self::perk::{Offer, Perk, Perks};
pub use self::rack::{Rack, Tally};
use self::tuning::{BRONZE_RACKS, SILVER_CLEAN_RACKS};
use crate::rules::{self as table, Outcome, Shot};

/// What a player can do.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Move {
    /// Strikes the cue ball, if the balls are at rest.
    Shoot(Shot),
    /// Takes a perk that is on offer, and so starts the next rack.
    Pick(Perk),
}

/// Something to show or sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// What could also happen in the classic game.
    Table(table::Event),
    /// What happened here put time on the clock.
    Wound { seconds: u32, at: DVec2, is_bank: bool },
    /// Every fuse is a shot shorter.
    Burnt,
    /// The bomb that lay here blew, and took time off the clock.
    Blew { seconds: u32, at: DVec2 },
    /// A frost bomb fell in the hole here.
    Froze(DVec2),
    /// A chained bomb fell in the hole `from`, and its mate at `to` went out.
    Shorted { from: DVec2, to: DVec2 },
    /// The bomb here became two.
    Split(DVec2),
    /// A shutter moved to the pocket whose mouth is here.
    Shut(DVec2),
    /// This perk has just done its work.
    Helped(Perk),
    /// The next rack is on the table.
    Dealt,
}

/// The lasting part of a save.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Position {
    pub rack: Rack,
    /// The rack as it will stand when all has stopped, which is what the next shot is aimed from.
    #[serde(skip)]
    pub settled: Rack,
    /// The perks to choose from once this rack is clear.
    #[serde(skip)]
    offer: Offer,
    #[serde(skip)]
    seed: u64,
}

impl Position {
    /// A run that has come to `rack`.
    pub fn at(rack: Rack, seed: u64) -> Self {
        let offer = Perk::offer(seed, rack.number(), &rack.perks);
        Self { settled: rack.settled(), rack, offer, seed }
    }

    /// The perks that can be picked now; none during a rack.
    pub fn offer(&self) -> &[Perk] {
        if self.rack.is_cleared() && self.rack.number() < LAST_RACK { &self.offer } else { &[] }
    }

    pub fn racks_cleared(&self) -> u32 {
        self.rack.number() - u32::from(!self.rack.is_cleared())
    }
}

impl Rules for Position {
    type Move = Move;
    type Event = Event;
    type Profile = ();

    fn new(setup: &Setup, _: &()) -> Self {
        Self::at(Rack::deal(setup.seed, 1, Perks::new()), setup.seed)
    }

    fn validated(self, setup: &Setup, _: &()) -> Result<Self, Invalid> {
        self.rack.validate()?;
        Ok(Self::at(self.rack, setup.seed))
    }

    fn play(&mut self, _: Seat, mv: Move, events: &mut Vec<Event>) {
        match mv {
            Move::Shoot(shot) if self.rack.round.is_ready() && shot.is_possible() => {
                self.rack.shoot(shot, &mut |event| events.push(event));
                self.settled = self.rack.settled();
            }
            Move::Pick(perk) if self.offer().contains(&perk) => {
                *self = Self::at(self.rack.next(self.seed, perk), self.seed);
                events.extend([Event::Dealt, Event::Helped(perk)]);
            }
            _ => events.push(Event::Table(table::Event::Refused)),
        }
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.rack.tick(&mut |event| events.push(event));
    }

    fn standing(&self) -> Standing {
        let (Rack { round, tally, .. }, cleared) = (&self.rack, self.racks_cleared());
        let medals = [cleared >= BRONZE_RACKS, tally.clean_racks >= SILVER_CLEAN_RACKS, cleared == LAST_RACK];
        let (status, stake) = match round.outcome {
            Some(Outcome::Cleared) if cleared == LAST_RACK => (Status::Won, Stake::Play),
            None | Some(Outcome::Cleared) => (Status::Playing, Stake::Play),
            Some(_) => (Status::Lost, Stake::Nothing),
        };
        Standing { stake, ..Standing::new(status, round.score, medals) }
    }
}
