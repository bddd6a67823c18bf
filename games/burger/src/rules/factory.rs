//! The conveyor that brings cows, the mincer, and the conveyor that takes slabs to the kitchen.

use serde::{Deserialize, Serialize};

use super::tuning::*;
use super::{Event, Line, Position, Stall, Trouble};

/// One cow's worth of meat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slab;

/// All the meat between the pens and the kitchen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Factory {
    /// Cows on their way in, each with the stall that it left.
    pub cattle: Line<Stall>,
    /// The work done on the cow inside, if there is one.
    pub mincing: Option<u32>,
    /// Slabs on their way out.
    pub slabs: Line<Slab>,
}

impl Factory {
    /// The meat that no cook has taken yet. A cow counts from the moment that it is sent.
    pub fn meat(&self) -> u32 {
        (self.cattle.count() + self.slabs.count()) as u32 + u32::from(self.mincing.is_some())
    }

    /// Whether there is room for another cow.
    pub fn takes_cattle(&self) -> bool {
        self.cattle.count() < CATTLE_ROOM
    }
}

impl Position {
    /// The pace of the mincer and the grills.
    pub fn machine_pace(&self) -> u32 {
        PLAIN_PACE + SPEED_PACE * self.levels.speed
    }

    /// Whether the factory has broken down.
    pub fn is_jammed(&self) -> bool {
        self.trouble() == Some(Trouble::Jam)
    }

    /// Whether the mincer is turning.
    pub fn is_mincing(&self) -> bool {
        !self.is_jammed() && self.factory.mincing.is_some_and(|work| work < MINCE_WORK)
    }

    pub(super) fn run_factory(&mut self, events: &mut Vec<Event>) {
        let pace = if self.is_jammed() { 0 } else { self.machine_pace() };
        let factory = &mut self.factory;
        factory.cattle.advance(CATTLE_SPEED, CATTLE_SPACING);
        factory.slabs.advance(SLAB_SPEED, SLAB_SPACING);
        factory.mincing = match factory.mincing {
            None => factory.cattle.take().map(|_| 0),
            Some(MINCE_WORK..) if factory.slabs.count() < SLAB_ROOM => {
                factory.slabs.join(Slab, SLAB_RUN);
                events.push(Event::Minced);
                None
            }
            Some(work) => Some((work + pace).min(MINCE_WORK)),
        };
    }
}
