//! One puzzle's grid, the verdict on a run of it, and the stars that it earns.

pub mod goal;
mod profile;
pub mod search;
pub mod stages;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize, Serializer};

use self::goal::Miss;
pub use self::profile::{MOST_STARS, Profile, Stars};
use self::stages::{STAGES, Stage};
use crate::rules::{self as classic, Event, Move, Race, SavedRace, Track, Workshop};

const POINTS_PER_STAR: u32 = 100;
/// Each star is worth this much more for each step along the map.
const POINTS_PER_STAGE: u32 = 10;
/// The puzzles to solve for the bronze medal: the first row of the map.
const APPRENTICE_STAGES: usize = 9;

/// A puzzle being worked on, and any run of it.
#[derive(Clone, Deserialize)]
#[serde(try_from = "Record")]
pub struct Position {
    pub stage: &'static Stage,
    pub grid: classic::Position,
    /// The best so far, which opens the map and decides the medals.
    pub stars: Stars,
}

/// A position as a save holds it.
#[derive(Clone, Serialize, Deserialize)]
struct Record {
    stage: u32,
    pieces: Track,
    race: Option<SavedRace>,
    stars: Stars,
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (pieces, race) = (self.grid.track().clone(), self.grid.race.as_ref().map(Race::save));
        Record { stage: self.stage.number(), pieces, race, stars: self.stars.clone() }.serialize(serializer)
    }
}

impl TryFrom<Record> for Position {
    type Error = Invalid;

    fn try_from(Record { stage, pieces, race, stars }: Record) -> Result<Self, Invalid> {
        let stage = stages::stored(stage)?;
        let race = race.map(|race| Race::restore(&pieces, race)).transpose()?;
        let is_fed = |race: &Race| race.is_in_file() && race.marbles().len() == stage.feed().len();
        Invalid::unless(race.as_ref().is_none_or(is_fed), "the run does not have the puzzle's marbles")?;
        let workshop = Workshop::new(pieces, Some(&stage.puzzle)).map_err(Invalid::because)?;
        Ok(Self { stage, grid: classic::Position::on(workshop, race), stars })
    }
}

impl Rules for Position {
    /// `OpenPuzzle` takes the number of a stage. There is no sandbox to open or import into.
    type Move = Move;
    /// `Solved` comes with every run that meets the goal.
    type Event = Event;
    type Profile = Profile;

    fn new(setup: &Setup, profile: &Profile) -> Self {
        let stage =
            stages::stage(setup.options.number("stage")).unwrap_or_else(|| profile.stars.next_stage());
        let workshop = Workshop::new(profile.work(stage), Some(&stage.puzzle))
            .expect("work on a puzzle is checked as it is read and as it is edited");
        Self { stage, grid: classic::Position::on(workshop, None), stars: profile.stars.clone() }
    }

    /// The same run would end the same way, so a restart goes back to building.
    fn restart(&self, _: &Setup, _: &Profile) -> Self {
        let grid = classic::Position::on(self.grid.workshop.clone(), None);
        Self { stage: self.stage, grid, stars: self.stars.clone() }
    }

    fn validated(mut self, _: &Setup, profile: &Profile) -> Result<Self, Invalid> {
        self.stars.unite(&profile.stars);
        Ok(self)
    }

    fn play(&mut self, seat: Seat, mv: Move, events: &mut Vec<Event>) {
        match mv {
            Move::OpenPuzzle(number, work) => {
                events.extend(stages::stage(number).map(|it| self.open(it, work)))
            }
            Move::OpenSandbox | Move::Import(_) => {}
            mv => self.grid.play(seat, mv, events),
        }
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        let Some(race) = self.grid.race.as_mut().filter(|race| !race.is_over()) else { return };
        race.tick(&mut |incident| events.push(Event::Race(incident)));
        if let Some(Ok(stars)) = self.verdict() {
            self.stars.raise(self.stage, stars);
            events.push(Event::Solved(self.stage.number()));
        }
    }

    fn pinned_option(&self) -> Option<(&'static str, String)> {
        Some(("stage", self.stage.number().to_string()))
    }

    fn standing(&self) -> Standing {
        let unranked = |status, stake| Standing {
            ranking: Ranking::Unranked,
            stake,
            can_carry_on: status == Status::Lost,
            ..Standing::new(status, 0, [false; 3])
        };
        match self.verdict() {
            None => unranked(Status::Playing, Stake::Kept),
            Some(Err(_)) => unranked(Status::Lost, Stake::Nothing),
            Some(Ok(stars)) => {
                let score = stars * (POINTS_PER_STAR + POINTS_PER_STAGE * self.stage.number());
                let (solved, is_perfect) = (self.stars.solved(), self.stars.total() == MOST_STARS);
                let medals = [solved >= APPRENTICE_STAGES, solved == STAGES, is_perfect];
                Standing { stake: Stake::Nothing, ..Standing::new(Status::Won, score, medals) }
            }
        }
    }
}

impl Position {
    /// How many pieces the player has added.
    pub fn used(&self) -> u32 {
        self.stage.used(self.grid.track())
    }

    /// Once a run is over, its stars or what it missed.
    pub fn verdict(&self) -> Option<Result<u32, Miss>> {
        let race = self.grid.race.as_ref().filter(|race| race.is_over())?;
        Some(self.stage.goal.judge(race).map(|()| self.stage.stars_for(self.used())))
    }

    pub fn has_missed(&self) -> bool {
        matches!(self.verdict(), Some(Err(_)))
    }

    /// The puzzle after this one, if the player may go there.
    pub fn next_stage(&self) -> Option<&'static Stage> {
        stages::stage(self.stage.number() + 1).filter(|&next| self.stars.has_opened(next))
    }

    fn open(&mut self, stage: &'static Stage, work: Track) -> Event {
        let is_other = stage.number() != self.stage.number();
        let work = if is_other { work } else { self.grid.track().clone() };
        Workshop::new(work, Some(&stage.puzzle)).map_or_else(Event::Refused, |workshop| {
            (self.stage, self.grid) = (stage, classic::Position::on(workshop.clone(), None));
            Event::Opened(workshop, is_other)
        })
    }
}
