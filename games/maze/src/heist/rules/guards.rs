//! The monsters. Each settles its step a beat ahead, and keeps to it.

use isocade_engine::party::SEATS;

use super::position::{Event, GUARDS, Guard, Kind, Position};
use super::vault::HOMES;
use crate::rules::{Cell, steps_between};

/// Hunters are as fast as thieves, so they must sometimes stray, or none could be shaken off.
const PURSUIT_CHANCE: f32 = 0.7;
/// More than any walk, so that a monster turns round only in a dead end.
const TURNING_COST: u32 = 100;

impl Position {
    pub(super) fn move_guards(&mut self, events: &mut Vec<Event>) {
        let before = self.guards;
        for (kind, guard) in self.guards_at(self.beat) {
            self.guards[kind as usize].cell = guard.next;
            events.extend((kind.arrival() == self.beat).then_some(Event::GuardFell(guard.next)));
        }
        self.plan_guards(before);
    }

    /// Gives each its next cell. They stood as `before` until this beat.
    pub(super) fn plan_guards(&mut self, before: [Guard; GUARDS]) {
        for (kind, guard) in self.guards_at(self.beat) {
            if kind == Kind::Slime && self.beat.is_multiple_of(2) {
                continue;
            }
            let quarry = self.quarry(kind).filter(|_| self.random.chance(PURSUIT_CHANCE));
            let next = self.cheapest(&|position, cell| {
                let is_free = || position.guards_at(position.beat + 1).all(|(_, other)| other.next != cell);
                (steps_between(guard.cell, cell) == 1 && is_free()).then(|| {
                    let turning = if cell == before[kind as usize].cell { TURNING_COST } else { 0 };
                    turning + quarry.map_or(0, |quarry| position.vault().steps(quarry, cell))
                })
            });
            self.guards[kind as usize].next = next.unwrap_or(guard.cell);
        }
    }

    fn quarry(&mut self, kind: Kind) -> Option<Cell> {
        let scents = match kind {
            Kind::Slime => return None,
            Kind::Skeleton => self.points(),
            Kind::Bat => self.thieves.map(|thief| thief.sack),
            Kind::Minotaur => self.thieves.map(|thief| u32::from(thief.has_crown)),
        };
        let abroad = (0..SEATS).filter(|&seat| scents[seat] > 0 && self.thieves[seat].cell != HOMES[seat]);
        let seat = abroad.max_by_key(|&seat| (scents[seat], self.random.bits()))?;
        Some(self.thieves[seat].cell)
    }
}
