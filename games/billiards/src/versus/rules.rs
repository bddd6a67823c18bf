//! The rules: a [`Round`], and the computers that play the seats with nobody in them.

mod computer;
mod funnel;
mod round;
pub mod sight;
pub mod tuning;
mod validate;

use isocade_engine::party::{Contest, Lineup, SEATS, Strength};
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::computer::Computer;
pub use self::round::{Event, Move, Round};
use self::tuning::MEDAL_JACKPOTS;

/// The lasting part of a save.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Position {
    pub round: Round,
    computers: [Computer; SEATS],
    /// For the computers' whims and slips.
    random: Random,
    #[serde(skip)]
    pub lineup: Lineup,
}

impl Contest for Position {
    fn between(lineup: Lineup, seed: u64) -> Self {
        let random = Random::new(seed, "computers");
        Self { round: Round::new(seed), computers: Default::default(), random, lineup }
    }
}

impl Rules for Position {
    type Move = Move;
    type Event = Event;
    type Profile = ();

    fn new(setup: &Setup, _: &()) -> Self {
        Self::between(Lineup::of(&setup.options), setup.seed)
    }

    fn validated(self, setup: &Setup, _: &()) -> Result<Self, Invalid> {
        self.round.validate()?;
        Ok(Self { lineup: Lineup::of(&setup.options), ..self })
    }

    fn play(&mut self, seat: Seat, mv: Move, events: &mut Vec<Event>) {
        if let Some(seat) = self.lineup.person(seat) {
            self.round.play(seat, mv, events);
        }
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        for (seat, computer) in self.computers.iter_mut().enumerate() {
            if let Some(strength) = self.lineup.0[seat]
                && let Some(mv) = computer.decide(&self.round, seat, strength, &mut self.random)
            {
                self.round.play(seat, mv, events);
            }
        }
        self.round.tick(events);
    }

    fn standing(&self) -> Standing {
        let Self { round, lineup, .. } = self;
        let mut cues = lineup.people().map(|(seat, _)| &round.cues[seat]);
        let is_alone_against_hard =
            lineup.0 == [None, Some(Strength::Hard), Some(Strength::Hard), Some(Strength::Hard)];
        let medals = [
            cues.clone().any(|cue| cue.has_sunk_leader),
            cues.any(|cue| cue.jackpots >= MEDAL_JACKPOTS),
            round.is_over() && is_alone_against_hard && round.leader() == Some(0),
        ];
        lineup.standing(round.points(), round.is_over(), medals)
    }
}
