//! Tracks and races, in metres, with no pixels.
//!
//! A [`Track`] is a checked list of [`Piece`]s, edited through a [`Workshop`]. Each kind of piece is described
//! once, by [`design`], as a few exact surfaces; the view tessellates them and the physics collides with them.
//! A [`Race`] rolls marbles over a track with rapier.

pub mod catalogue;
mod code;
mod contacts;
mod course;
pub mod design;
pub mod drama;
pub mod exchange;
mod fault;
pub mod fit;
pub mod form;
mod marble;
pub mod mishap;
pub mod outcome;
mod physics;
mod piece;
pub mod profile;
mod race;
pub mod ride;
pub mod route;
mod touch;
mod track;
pub mod trough;
pub mod tuning;
pub mod works;
mod workshop;

use std::collections::BTreeSet;
use std::mem::replace;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize, Serializer};

pub use course::wild_scenery;
pub use design::Support;
pub use fault::Fault;
pub use marble::{Fate, Marble};
pub use physics::{Physics, Resistance};
pub use piece::{End, Flow, Heading, Kind, Piece};
pub use profile::Profile;
pub use race::{Incident, PerMarble, Race, SavedRace};
pub use track::{Laid, Track};
pub use workshop::{Edit, Workshop};

use outcome::Outcome;
use tuning::PUZZLE_MARBLES;

/// What a player can do. Any move ends a race that is on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Move {
    Place(Piece),
    /// Puts the second piece in the place of the first.
    Shift(Piece, Piece),
    Remove(Piece),
    /// Removes all that the player may remove.
    Clear,
    /// Swaps the whole track for one from the library.
    Load(Track),
    /// Swaps the whole track for one from outside.
    Import(Track),
    /// Takes back an edit, given its inverse.
    Undo(Edit),
    Redo(Edit),
    /// Goes to the puzzle with this number, and the work that was left on it.
    OpenPuzzle(u32, Track),
    /// Goes to the player's own track.
    OpenSandbox,
    Start,
    /// Goes back to building.
    Stop,
}

#[derive(Clone, Debug)]
pub enum Event {
    /// This move edited the track. Its inverse comes with it, unless it changed nothing.
    Edited(Move, Option<Edit>),
    Refused(Fault),
    /// The player went to a grid, given as it was then, with whether they were on another before.
    Opened(Workshop, bool),
    Started,
    /// The player left a race.
    Stopped,
    Race(Incident),
    /// The puzzle with this number was solved for the first time.
    Solved(u32),
}

/// A track being built, and any race on it.
#[derive(Clone, Default, Deserialize)]
#[serde(try_from = "Record")]
pub struct Position {
    /// The grid that is open.
    pub workshop: Workshop,
    /// The sandbox's track, while the player is in a puzzle.
    pub shelved: Track,
    /// The race, until the player goes back to building.
    pub race: Option<Race>,
    /// Races started, so that each draws other lots.
    pub races: u32,
    seed: u64,
    /// How many marbles race outside puzzles.
    marbles: u32,
    /// The profile's, for the gold medal.
    solved: BTreeSet<u32>,
}

/// A position as a save holds it.
#[derive(Clone, Serialize, Deserialize)]
struct Record {
    pieces: Track,
    /// From 1; absent in the sandbox.
    puzzle: Option<u32>,
    shelved: Track,
    races: u32,
    race: Option<SavedRace>,
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (pieces, shelved) = (self.track().clone(), self.shelved.clone());
        let (puzzle, race) = (self.workshop.puzzle_number(), self.race.as_ref().map(Race::save));
        Record { pieces, puzzle, shelved, races: self.races, race }.serialize(serializer)
    }
}

impl TryFrom<Record> for Position {
    type Error = Invalid;

    fn try_from(Record { pieces, puzzle, shelved, races, race }: Record) -> Result<Self, Invalid> {
        let puzzle = puzzle.map(catalogue::stored_puzzle).transpose()?;
        let race = race.map(|race| Race::restore(&pieces, race)).transpose()?;
        let workshop = Workshop::new(pieces, puzzle).map_err(Invalid::because)?;
        Ok(Self { workshop, shelved, race, races, ..Self::default() })
    }
}

impl Rules for Position {
    type Move = Move;
    type Event = Event;
    type Profile = Profile;

    fn new(setup: &Setup, profile: &Profile) -> Self {
        let showpiece = (setup.options.number("track") as usize).checked_sub(1);
        let showpiece = showpiece.and_then(|index| catalogue::showpieces().get(index));
        let track = showpiece.cloned().unwrap_or_else(|| profile.own_track());
        let (workshop, shelved) = match catalogue::puzzle(setup.options.number("puzzle")) {
            Some(puzzle) => (profile.workshop(puzzle), track),
            None => (Workshop::sandbox(track), Track::default()),
        };
        Self { workshop, shelved, ..Self::default() }.set_up(setup, profile)
    }

    /// The track is kept. After a race that was won, the next starts at once.
    fn restart(&self, setup: &Setup, profile: &Profile) -> Self {
        let (workshop, shelved) = (self.workshop.clone(), self.shelved.clone());
        let mut next = Self { workshop, shelved, ..Self::default() }.set_up(setup, profile);
        if self.status() == Status::Won {
            next.play(Seat::Any, Move::Start, &mut Vec::new());
        }
        next
    }

    fn validated(self, setup: &Setup, profile: &Profile) -> Result<Self, Invalid> {
        Ok(self.set_up(setup, profile))
    }

    fn import(document: serde_json::Value, setup: &Setup, profile: &Profile) -> Result<Self, Invalid> {
        let track = profile.receive(&exchange::from_document(&document).map_err(Invalid::because)?);
        Ok(Self { workshop: Workshop::sandbox(track), ..Self::default() }.set_up(setup, profile))
    }

    fn play(&mut self, _: Seat, mv: Move, events: &mut Vec<Event>) {
        // A change of grid says for itself that the race is gone.
        if self.race.take().is_some() && !matches!(mv, Move::OpenPuzzle(..) | Move::OpenSandbox) {
            events.push(Event::Stopped);
        }
        let edited = |inverse| Event::Edited(mv.clone(), inverse);
        let event = match &mv {
            &Move::Place(piece) => self.workshop.place(piece).map(Some).map(edited),
            &Move::Shift(old, new) => self.workshop.change(old, Some(new)).map(Some).map(edited),
            &Move::Remove(piece) => self.workshop.change(piece, None).map(Some).map(edited),
            Move::Clear => self.workshop.clear().map(edited),
            Move::Load(track) | Move::Import(track) => self.workshop.load(track).map(edited),
            Move::Undo(edit) | Move::Redo(edit) => self.workshop.edit(edit).map(Some).map(edited),
            Move::OpenPuzzle(number, work) => {
                let Some(puzzle) = catalogue::puzzle(*number) else { return };
                Workshop::new(work.clone(), Some(puzzle)).map(|next| self.open(next))
            }
            Move::OpenSandbox => Ok(self.open(Workshop::sandbox(self.shelved.clone()))),
            Move::Start => self.start_race(),
            Move::Stop => return,
        };
        events.push(event.unwrap_or_else(Event::Refused));
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        let Some(race) = self.race.as_mut().filter(|race| !race.is_over()) else { return };
        race.tick(&mut |incident| events.push(Event::Race(incident)));
        if let Some(number) = self.workshop.puzzle_number()
            && self.status() == Status::Won
            && self.solved.insert(number)
        {
            events.push(Event::Solved(number));
        }
    }

    fn standing(&self) -> Standing {
        let playing = Standing::new(Status::Playing, 0, [false; 3]);
        let playing = Standing { ranking: Ranking::Unranked, stake: Stake::Kept, ..playing };
        self.outcome().map_or(playing, |outcome| outcome.standing(&self.solved))
    }
}

impl Position {
    /// One grid, with no sandbox behind it.
    pub fn on(workshop: Workshop, race: Option<Race>) -> Self {
        Self { workshop, race, ..Self::default() }
    }

    /// Fills in what a save leaves out.
    fn set_up(self, setup: &Setup, profile: &Profile) -> Self {
        let (marbles, solved) = (setup.options.number("marbles"), profile.solved.clone());
        Self { seed: setup.seed, marbles, solved, ..self }
    }

    /// The track on the open grid.
    pub fn track(&self) -> &Track {
        self.workshop.track()
    }

    /// The race, once it is over.
    pub fn outcome(&self) -> Option<Outcome<'_>> {
        let race = self.race.as_ref().filter(|race| race.is_over())?;
        Some(Outcome { race, workshop: &self.workshop })
    }

    pub fn status(&self) -> Status {
        self.outcome().map_or(Status::Playing, Outcome::status)
    }

    /// Goes to the grid of `next`. One that is open already stays as it is.
    fn open(&mut self, next: Workshop) -> Event {
        let is_other = next.puzzle_number() != self.workshop.puzzle_number();
        if is_other {
            let left = replace(&mut self.workshop, next);
            match (left.puzzle(), self.workshop.puzzle()) {
                (None, _) => self.shelved = left.track().clone(),
                (_, None) => self.shelved = Track::default(),
                _ => {}
            }
        }
        Event::Opened(self.workshop.clone(), is_other)
    }

    fn start_race(&mut self) -> Result<Event, Fault> {
        let (track, puzzle) = (self.track(), self.workshop.puzzle());
        let count = if puzzle.is_some() { PUZZLE_MARBLES } else { self.marbles };
        self.race = Some(match self.workshop.feed() {
            Some(feed) => Race::in_file(track, feed)?,
            None => Race::new(track, count, self.seed ^ u64::from(self.races) << 32)?,
        });
        self.races = self.races.wrapping_add(1);
        Ok(Event::Started)
    }
}
