//! The rules of an outing: the player goes from level to level, until they leave a garden by its last.

mod attempt;
mod board;
mod hedgehog;
mod level;
mod profile;
mod stage;
mod validate;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use attempt::{Attempt, HEDGEHOG_TICKS, STEP_TICKS};
pub use board::{Board, Way};
pub use hedgehog::Hedgehog;
pub use isocade_engine::stages::MAX_STARS;
pub use level::{Beat, FIELD, Item, Level, Lock, Tile};
pub use profile::{Profile, Run};
pub use stage::{Garden, Stage};

use crate::rules::Cell;

const BRONZE_LEVELS: usize = 8;
const SILVER_STARS: u32 = 60;
pub const ALL_STARS: u32 = Stage::COUNT as u32 * MAX_STARS as u32;

/// What a player can do.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Move {
    /// Sets off, queues a turn, or stops if it is the way back.
    Steer(Direction),
    Stop,
    /// Begins the level again.
    Retry,
    /// Goes on from a level that has been finished.
    Next,
    ShowMap,
    /// Begins a level from the map.
    Open(Stage),
}

/// Something that happened on a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A level has been opened.
    Entered,
    Retried,
    Steered(Direction),
    /// The snake cannot go the way that it was steered.
    Refused,
    /// The player has stopped the snake.
    Stopped,
    /// Something harmless has stopped it.
    Bumped,
    Stepped,
    Took(Item),
    /// The head has gone down a molehill.
    Dived,
    Surfaced,
    /// A pot has been pushed on to this cell.
    Pushed(Cell),
    /// The pot on this cell has found a saucer.
    Planted(Cell),
    BasketOpened,
    HedgehogsWalked,
    Ended(Fate),
    /// The run that has just ended is the level's best yet.
    Improved,
    GardenLeft,
}

/// How an attempt ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    /// In the basket.
    Home,
    Bitten,
    Pricked,
    /// With no way left to go.
    Stuck,
    /// Too few pots can still reach a saucer.
    Potbound,
    /// The clock ran out.
    Asleep,
}

/// Everything that decides an outing, and so the lasting part of a save.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Position {
    /// The level in play, or on the map the one to offer.
    pub stage: Stage,
    /// `None` on the map.
    pub attempt: Option<Attempt>,
    /// The best runs of all time, which open levels and earn medals.
    pub records: Profile,
    /// The best runs of this outing, which make its score.
    pub outing: Profile,
    pub is_over: bool,
}

impl Rules for Position {
    type Move = Move;
    type Event = Event;
    type Profile = Profile;

    fn new(setup: &Setup, profile: &Profile) -> Self {
        let chosen = Stage::try_from(setup.options.number("stage")).ok();
        // A newcomer has nothing to choose between.
        let opened = chosen.or((profile.finished() == 0).then_some(Stage::FIRST));
        Self {
            stage: opened.unwrap_or_else(|| profile::frontier(profile)),
            attempt: opened.map(|stage| Attempt::new(stage.level())),
            records: profile.clone(),
            outing: Profile::default(),
            is_over: false,
        }
    }

    fn restart(&self, setup: &Setup, profile: &Profile) -> Self {
        let fresh = Self::new(setup, profile);
        match (self.is_over, &fresh.attempt) {
            (true, Some(_)) => fresh,
            (true, None) => Self { stage: self.stage.next().unwrap_or(fresh.stage), ..fresh },
            (false, _) => {
                let attempt = self.attempt.as_ref().map(|_| Attempt::new(self.stage.level()));
                Self { stage: self.stage, attempt, ..fresh }
            }
        }
    }

    fn validated(mut self, _: &Setup, profile: &Profile) -> Result<Self, Invalid> {
        validate::check(&self)?;
        self.records.absorb(profile);
        Ok(self)
    }

    fn play(&mut self, _: Seat, mv: Move, events: &mut Vec<Event>) {
        if self.is_over {
            return;
        }
        let level = self.stage.level();
        let is_open = matches!(mv, Move::Open(stage) if self.is_open(stage));
        match (mv, &mut self.attempt) {
            (Move::Steer(direction), Some(attempt)) => attempt.steer(level, direction, events),
            (Move::Stop, Some(attempt)) => attempt.stop(events),
            (Move::Retry, Some(attempt)) => {
                *attempt = Attempt::new(level);
                events.push(Event::Retried);
            }
            (Move::Next, Some(Attempt { fate: Some(Fate::Home), .. })) => self.go_on(events),
            (Move::ShowMap, _) => self.attempt = None,
            (Move::Open(stage), None) if is_open => self.enter(stage, events),
            _ => events.push(Event::Refused),
        }
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        let Some(attempt) = self.attempt.as_mut().filter(|attempt| attempt.fate.is_none()) else { return };
        attempt.tick(self.stage.level(), events);
        if let Some(run) = attempt.run(self.stage.level()) {
            self.outing.enter(self.stage, run);
            events.extend(self.records.enter(self.stage, run).then_some(Event::Improved));
        }
    }

    fn pinned_option(&self) -> Option<(&'static str, String)> {
        let first = self.outing.iter().next().map_or(self.stage, |(stage, _)| stage);
        Some(("stage", first.number().to_string()))
    }

    fn lap(&self) -> Option<Lap> {
        let attempt = self.attempt.as_ref()?;
        let score = attempt.run(self.stage.level()).map(Run::merit);
        Some(Lap { stage: Some(self.stage.number()), is_at_start: !attempt.has_begun(), score })
    }

    fn standing(&self) -> Standing {
        let (status, stake) =
            if self.is_over { (Status::Won, Stake::Nothing) } else { (Status::Playing, Stake::Run) };
        let stars = self.records.stars();
        let medals = [self.records.finished() >= BRONZE_LEVELS, stars >= SILVER_STARS, stars == ALL_STARS];
        Standing { stake, ..Standing::new(status, self.score(), medals) }
    }
}

impl Position {
    pub fn score(&self) -> u32 {
        profile::points(&self.outing)
    }

    /// Whether the map offers `stage`.
    pub fn is_open(&self, stage: Stage) -> bool {
        stage == self.stage || self.records.opens(stage)
    }

    fn enter(&mut self, stage: Stage, events: &mut Vec<Event>) {
        (self.stage, self.attempt) = (stage, Some(Attempt::new(stage.level())));
        events.push(Event::Entered);
    }

    fn go_on(&mut self, events: &mut Vec<Event>) {
        match self.stage.next().filter(|next| next.garden() == self.stage.garden()) {
            Some(next) => self.enter(next, events),
            None => {
                self.is_over = true;
                events.push(Event::GardenLeft);
            }
        }
    }
}
