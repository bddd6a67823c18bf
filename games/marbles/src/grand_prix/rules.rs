//! The rules: three heats on one circuit. Before each, every seat places a piece; in each, it has one nudge.

pub mod circuit;
pub mod computer;
mod race;
mod racer;
pub mod tuning;

use isocade_engine::party::{Contest, Lineup, SEATS, Strength};
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::circuit::Circuit;
use self::computer::Driver;
pub use self::race::{Event, Kind, Move, Phase, Piece, Race};
pub use self::racer::{Gait, Racer};
use self::tuning::{HEATS, MEDAL_CATCHES};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Position {
    #[serde(skip)]
    pub lineup: Lineup,
    pub race: Race,
    drivers: [Driver; SEATS],
    random: Random,
}

impl Contest for Position {
    fn between(lineup: Lineup, seed: u64) -> Self {
        let mut random = Random::new(seed, "grand-prix");
        Self { lineup, race: Race::new(Circuit::new(seed), &mut random), drivers: Default::default(), random }
    }
}

impl Rules for Position {
    type Move = Move;
    type Event = Event;
    type Profile = ();

    fn new(setup: &Setup, (): &()) -> Self {
        Self::between(Lineup::of(&setup.options), setup.seed)
    }

    fn validated(mut self, setup: &Setup, (): &()) -> Result<Self, Invalid> {
        (self.lineup, self.race.circuit) = (Lineup::of(&setup.options), Circuit::new(setup.seed));
        self.race.validate()?;
        self.drivers.iter().try_for_each(Driver::validate)?;
        Ok(self)
    }

    fn play(&mut self, seat: Seat, mv: Move, events: &mut Vec<Event>) {
        if let Some(seat) = self.lineup.person(seat) {
            self.race.play(seat, mv, events);
        }
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        let Self { lineup, race, drivers, random } = self;
        if race.phase == Phase::Over {
            return;
        }
        for (seat, (driver, strength)) in drivers.iter_mut().zip(lineup.0).enumerate() {
            let Some(strength) = strength else { continue };
            let (lean, acts) = driver.decide(race, seat, strength, random);
            race.play(seat, Move::Lean(lean), events);
            if acts {
                race.play(seat, Move::Act, events);
            }
        }
        race.tick(random, events);
    }

    fn standing(&self) -> Standing {
        let any =
            |feat: fn(&Racer) -> bool| self.lineup.people().any(|(seat, _)| feat(&self.race.racers[seat]));
        let medals = [
            any(|racer| racer.wins > 0),
            any(|racer| racer.catches >= MEDAL_CATCHES),
            any(|racer| racer.wins == HEATS) && self.lineup.0.contains(&Some(Strength::Hard)),
        ];
        // Medals wait for the end, since their banner would hide the track.
        let is_over = self.race.phase == Phase::Over;
        self.lineup.standing(self.race.points(), is_over, medals.map(|it| it && is_over))
    }
}
