//! The rules: a round of pool against the clock, and in practice the shots that can be taken back.
//!
//! [`physics`] moves balls under any constants. A [`Round`] is played on it, and forecasts a shot by playing it.

mod forecast;
pub mod physics;
mod pot;
mod profile;
mod racks;
mod round;
mod shot;
pub mod tuning;
mod validate;

use isocade_engine::glam::DVec2;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::forecast::{Fate, Forecast};
use self::physics::Impact;
pub use self::pot::Pot;
pub use self::profile::Profile;
pub use self::racks::LAST_TABLE;
pub use self::round::{CUE, Kind, Outcome, Round};
pub use self::shot::{Shot, Spin};
use self::tuning::{MAX_UNDOS, SILVER_TICKS};
pub(crate) use self::validate::validate_places;

/// The id of the mode that has a clock.
pub const TIMED: &str = "timed";

/// What a player can do.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Move {
    /// Strikes the cue ball, if the balls are at rest.
    Shoot(Shot),
    /// Takes back the latest shot, in practice.
    Undo,
}

/// Something to show or sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The cue struck the ball that lay here.
    Struck(Shot, DVec2),
    Impact(Impact),
    /// The red bomb that just fell in the hole here earned these points.
    Scored(u32, DVec2),
    /// The cue ball just fell in the hole here, and it cost time.
    Penalty(DVec2),
    /// The cue ball is back.
    Respotted,
    /// The round is decided.
    Ended(Outcome),
    /// The latest shot was taken back.
    Undone,
    /// A move could not be made.
    Refused,
}

/// The lasting part of a save.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Position {
    pub round: Round,
    /// In practice, the round before each of the latest shots, oldest first.
    history: Vec<Round>,
    /// Where the balls will stop, which is what the next shot is aimed from.
    #[serde(skip)]
    pub settled: Round,
}

impl Position {
    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }
}

impl Rules for Position {
    type Move = Move;
    type Event = Event;
    type Profile = Profile;

    fn new(Setup { options, .. }: &Setup, _: &Profile) -> Self {
        let round = Round::new(options.number("table"), options.mode().id == TIMED);
        Self { settled: round.settled(), round, history: Vec::new() }
    }

    fn validated(self, Setup { options, .. }: &Setup, _: &Profile) -> Result<Self, Invalid> {
        let is_timed = options.mode().id == TIMED;
        Invalid::range("the length of history", self.history.len(), 0, if is_timed { 0 } else { MAX_UNDOS })?;
        for round in self.history.iter().chain([&self.round]) {
            round.validate()?;
            Invalid::unless(round.table == options.number("table"), "table disagrees with the options")?;
            Invalid::unless(round.ticks_left.is_some() == is_timed, "ticks_left disagrees with the mode")?;
        }
        Ok(Self { settled: self.round.settled(), ..self })
    }

    fn play(&mut self, _: Seat, mv: Move, events: &mut Vec<Event>) {
        let Self { round, history, settled } = self;
        match mv {
            Move::Shoot(shot) if round.is_ready() && shot.is_possible() => {
                if round.ticks_left.is_none() {
                    history.drain(..history.len().saturating_sub(MAX_UNDOS - 1));
                    history.push(round.clone());
                }
                round.shoot(shot, &mut |event| events.push(event));
            }
            Move::Shoot(_) => return events.push(Event::Refused),
            Move::Undo => {
                let Some(earlier) = history.pop() else { return events.push(Event::Refused) };
                *round = earlier;
                events.push(Event::Undone);
            }
        }
        *settled = round.settled();
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.round.tick(&mut |event| events.push(event));
    }

    fn standing(&self) -> Standing {
        let round = &self.round;
        let status = match round.outcome {
            None => Status::Playing,
            Some(Outcome::Cleared) => Status::Won,
            Some(Outcome::TimeUp | Outcome::BlackBomb) => Status::Lost,
        };
        let spare = round.ticks_left.filter(|_| status == Status::Won);
        let medals =
            spare.map_or([false; 3], |ticks| [true, ticks >= SILVER_TICKS, round.table == LAST_TABLE]);
        let can_carry_on = round.is_lost() && self.can_undo();
        let stake = if round.is_lost() && !can_carry_on { Stake::Nothing } else { Stake::Play };
        Standing { stake, can_carry_on, ..Standing::new(status, round.score, medals) }
    }
}
