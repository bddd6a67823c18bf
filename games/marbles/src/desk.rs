//! The transient state: the tool in hand, what is open, and what is being animated.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::aim::{Aim, Cursor};
use crate::effects::Effects;
use crate::lens::Lens;
use crate::profile::Name;
use crate::rules::mishap::Mishap;
use crate::rules::{Fault, Kind, Marble, Piece, Race, Track, Workshop};

/// How long a new piece takes to drop into place.
pub const DROP_TICKS: u32 = 16;
/// How long a finished marble hops for joy.
pub const HOP_TICKS: u32 = 44;
/// Positions kept of each marble, for its trail.
pub const TRAIL_TICKS: usize = 9;
/// How long the standings show before the result screen.
const STANDINGS_TICKS: u32 = seconds(2.2);
/// The result screen has room for this many marbles. A larger field is shown on a board first.
pub const RESULT_PLACES: usize = 4;
/// How long the podium shows before that board.
const PODIUM_TICKS: u32 = seconds(1.2);
/// The time that the board adds for each further marble.
const BOARD_ROW_TICKS: u32 = seconds(0.5);
/// How long a winner is celebrated. It is over before the result screen.
pub const CHEER_TICKS: u32 = STANDINGS_TICKS - 2;
/// How long the marker of the next cell pulses after the latest edit.
const PULSE_TICKS: u32 = seconds(6.0);

/// A line of help or of refusal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Notice {
    Fault(Fault),
    /// What a race lacks.
    Missing {
        spawner: bool,
        finish: bool,
    },
    Tool(Kind),
    Puzzle(u32),
    Climbs,
    Cleared,
    /// With whether the track that it replaced has gone to the library.
    Imported(bool),
    Kept,
    /// The track that was on the grid, or in a slot, has gone to the library.
    Replaced,
    /// The library asks for its oldest track to be deleted.
    Full,
}

impl Notice {
    fn ticks(&self) -> u32 {
        match self {
            Self::Tool(_) | Self::Kept | Self::Imported(false) => seconds(3.0),
            _ => seconds(5.0),
        }
    }

    pub fn is_refusal(&self) -> bool {
        matches!(self, Self::Fault(_) | Self::Missing { .. } | Self::Full)
    }
}

/// A page of the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tab {
    Showpieces,
    Puzzles,
    /// With the chosen card, and whether saving over it has been asked for once.
    Slots(usize, bool),
    /// With the chosen track, and whether deleting it has been asked for once.
    Recent(usize, bool),
    Share,
}

/// What takes the input instead of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Popup {
    /// The menu of a piece. It stays by the point where it opened.
    Piece(Piece, Vec3),
    /// The pad's focus is on the buttons round the grid.
    Toolbar,
    Library(Tab),
    /// The keyboard, for the name of a slot.
    Naming(usize, Name),
}

/// What is shown of one marble beyond its state.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Runner {
    /// Where it was on earlier ticks, latest first.
    pub trail: [Vec3; TRAIL_TICKS],
    /// Ticks since it finished, up to [`HOP_TICKS`].
    pub home_ticks: u32,
    /// Its place, from 0, refreshed slowly enough to read.
    pub place: u8,
    /// Its row of the standings, which slides to its place.
    pub row: f32,
}

/// The transient part of a save, with the edit history.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Desk {
    pub(crate) lens: Lens,
    pub(crate) tool: Kind,
    pub(crate) cursor: Cursor,
    /// What the finger, mouse or cursor would do now.
    pub(crate) aim: Option<Aim>,
    pub(crate) popup: Option<Popup>,
    pub(crate) bar_scroll_px: f32,
    /// With its age in ticks.
    pub(crate) notice: Option<(Notice, u32)>,
    /// The piece that is dropping into place, with its age in ticks.
    pub(crate) dropping: Option<(Piece, u32)>,
    /// Ticks since the latest edit, up to [`PULSE_TICKS`].
    pub(crate) pulse_ticks: u32,
    /// How many pieces have been placed. After each, a tap at the same spot means something else.
    pub(crate) placed: u32,
    /// Whether the held East button has been used with a direction.
    pub(crate) has_shifted: bool,
    pub(crate) is_hurried: bool,
    pub(crate) runners: Vec<Runner>,
    /// Ticks since the race ended, until the standings have been shown.
    pub(crate) over_ticks: u32,
    /// Ticks since the winner finished, up to [`CHEER_TICKS`].
    pub(crate) cheer_ticks: u32,
    /// What went wrong in the latest race, after the fingerprint of its track.
    pub(crate) mishap: Option<(u64, Mishap)>,
    pub(crate) effects: Effects,
}

impl Desk {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            lens: Lens::default(),
            tool: Kind::Spawner,
            cursor: Cursor::default(),
            aim: None,
            popup: None,
            bar_scroll_px: 0.0,
            notice: None,
            dropping: None,
            pulse_ticks: 0,
            placed: 0,
            has_shifted: false,
            is_hurried: false,
            runners: Vec::new(),
            over_ticks: 0,
            cheer_ticks: 0,
            mishap: None,
            effects: Effects::new(seed),
        }
    }

    /// Turns to another track.
    pub(crate) fn open(&mut self, workshop: &Workshop) {
        let track = workshop.track();
        let is_useful = |&kind: &Kind| {
            workshop.stock(kind) != Some(0) && (kind != Kind::Spawner || track.count(kind) == 0)
        };
        self.tool = Kind::ALL.into_iter().find(is_useful).unwrap_or(Kind::Straight);
        (self.popup, self.aim, self.dropping, self.bar_scroll_px, self.pulse_ticks) =
            (None, None, None, 0.0, 0);
        self.notice = workshop.puzzle().map(|puzzle| (Notice::Puzzle(puzzle.number), 0));
        self.lens.frame(track);
        self.lens.cut();
        self.cursor = Cursor::at_next_slot(track, self.tool, Piece::cell_at(self.lens.focus()));
    }

    /// Turns to a race.
    pub(crate) fn watch(&mut self, race: &Race, track: &Track) {
        let runner = |(number, marble): (usize, &Marble)| Runner {
            trail: [marble.position; TRAIL_TICKS],
            home_ticks: if marble.time().is_some() { HOP_TICKS } else { 0 },
            place: number as u8,
            row: number as f32,
        };
        self.runners = race.marbles().iter().enumerate().map(runner).collect();
        (self.popup, self.aim, self.notice, self.is_hurried, self.over_ticks) = (None, None, None, false, 0);
        (self.cheer_ticks, self.mishap) = (if race.finished() > 0 { CHEER_TICKS } else { 0 }, None);
        self.lens.enter_race(track, race.marbles()[race.standings()[0]].position);
    }

    pub(crate) fn say(&mut self, notice: Notice) {
        self.notice = Some((notice, 0));
    }

    /// Says that the track just opened was imported, and where the one before it went if that was being said.
    pub(crate) fn announce_import(&mut self) {
        self.say(Notice::Imported(matches!(self.notice, Some((Notice::Replaced, _)))));
    }

    pub(crate) fn begin_tick(&mut self) {
        self.lens.begin_tick();
        self.effects.tick();
        self.notice =
            self.notice.take().map(|(notice, age)| (notice, age + 1)).filter(|(it, age)| *age < it.ticks());
        self.dropping =
            self.dropping.map(|(piece, age)| (piece, age + 1)).filter(|&(_, age)| age < DROP_TICKS);
        self.pulse_ticks = PULSE_TICKS.min(self.pulse_ticks + 1);
    }

    /// Counts a tick since the end of the race.
    pub(crate) fn linger(&mut self) {
        self.over_ticks = self.standings_ticks().min(self.over_ticks + 1);
    }

    /// Goes on to the result screen at once.
    pub(crate) fn skip_standings(&mut self) {
        (self.over_ticks, self.cheer_ticks) = (self.standings_ticks(), CHEER_TICKS);
    }

    fn standings_ticks(&self) -> u32 {
        STANDINGS_TICKS + self.board_rows() * BOARD_ROW_TICKS
    }

    /// The marbles that only the board can show. With no finisher there is nothing to rank.
    fn board_rows(&self) -> u32 {
        if self.cheer_ticks > 0 { self.runners.len().saturating_sub(RESULT_PLACES) as u32 } else { 0 }
    }

    pub(crate) fn has_shown_standings(&self) -> bool {
        self.over_ticks >= self.standings_ticks()
    }

    /// How long the board of a large field has been up, while it is.
    pub(crate) fn board_age(&self) -> Option<u32> {
        self.over_ticks
            .checked_sub(PODIUM_TICKS)
            .filter(|_| self.board_rows() > 0 && !self.has_shown_standings())
    }

    pub(crate) fn share_of_standings_left(&self) -> f32 {
        1.0 - math::progress(self.over_ticks as f32, PODIUM_TICKS as f32, self.standings_ticks() as f32)
    }

    pub(crate) fn is_pulsing(&self) -> bool {
        self.pulse_ticks < PULSE_TICKS
    }

    pub(crate) fn is_still(&self) -> bool {
        self.lens.is_still() && self.effects.is_still() && self.notice.is_none() && !self.is_pulsing()
    }
}
