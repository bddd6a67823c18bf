//! The rules. Thieves choose until the beat, and then everyone moves at once.

mod beat;
pub mod computer;
mod guards;
mod position;
mod validate;
mod vault;

use isocade_engine::party::{Contest, Lineup, SEATS};
use isocade_engine::prelude::*;

pub use self::position::{
    ALARM_BEAT, BEATS, CHEST_GOLD, Event, GUARDS, Guard, Kind, Move, Position, REST_BEATS, Thief,
};
pub use self::vault::{CENTER, GATES, HOMES, SIZE, VAULTS, Vault};

const OPENING_COINS: usize = 3;
const BRONZE_HAUL: u32 = 15;
const SILVER_THEFTS: u32 = 5;

impl Contest for Position {
    fn between(lineup: Lineup, seed: u64) -> Self {
        let mut random = Random::new(seed, "heist");
        let (vault, first_gate) = (random.below(VAULTS as u32) as u8, random.below(2) as usize);
        let gate = |index: usize| GATES[(first_gate + index) % GATES.len()];
        let mut position = Self {
            vault,
            beat: 0,
            age: 0,
            thieves: HOMES.map(Thief::new),
            guards: std::array::from_fn(|index| Guard { cell: gate(index), next: gate(index) }),
            gold: Default::default(),
            chest: CENTER,
            crown: CENTER,
            random,
            lineup,
        };
        // Mirrored, so that every corner has the same start.
        for _ in 0..OPENING_COINS {
            let cell = position.coin_place();
            HOMES.iter().for_each(|home| *position.gold_mut((*home - cell).abs()) = 1);
        }
        position.plan_guards(position.guards);
        position
    }
}

impl Rules for Position {
    type Move = Move;
    type Event = Event;
    type Profile = ();

    fn new(setup: &Setup, (): &()) -> Self {
        Self::between(Lineup::of(&setup.options), setup.seed)
    }

    fn validated(self, setup: &Setup, (): &()) -> Result<Self, Invalid> {
        self.check()?;
        Ok(Self { lineup: Lineup::of(&setup.options), ..self })
    }

    fn play(&mut self, seat: Seat, mv: Move, events: &mut Vec<Event>) {
        if let Some(seat) = self.lineup.person(seat).filter(|_| !self.is_over()) {
            self.choose(seat, mv, events);
        }
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        if self.is_over() {
            return;
        }
        self.age += 1;
        self.play_computers(events);
        if self.age >= self.beat_ticks() {
            self.strike_beat(events);
        }
    }

    fn standing(&self) -> Standing {
        let points = self.points();
        let is_ahead = |seat: usize| (0..SEATS).all(|other| other == seat || points[other] < points[seat]);
        let mut medals = [false; 3];
        for (seat, _) in self.lineup.people() {
            let thief = &self.thieves[seat];
            medals[0] |= thief.best_haul >= BRONZE_HAUL;
            medals[1] |= thief.thefts >= SILVER_THEFTS;
            medals[2] |= self.is_over() && is_ahead(seat) && thief.has_crown && !thief.was_caught;
        }
        self.lineup.standing(points, self.is_over(), medals)
    }
}
