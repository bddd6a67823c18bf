//! Going from one track to another, and keeping each in the profile.

use isocade_engine::prelude::*;

use crate::Marbles;
use crate::desk::{Notice, Popup, Tab};
use crate::rules::catalogue::Puzzle;
use crate::rules::{Track, Workshop};

impl Marbles {
    /// Goes to the grid of `puzzle`, or of the sandbox, as the player left it.
    pub(super) fn go_to(&mut self, puzzle: Option<&'static Puzzle>) {
        self.stop_race();
        match (self.workshop.puzzle(), puzzle) {
            (Some(open), Some(puzzle)) if open.number == puzzle.number => {}
            (Some(_), Some(puzzle)) => self.workshop = self.profile.workshop(puzzle),
            (None, Some(puzzle)) => {
                self.shelved = self.track().clone();
                self.workshop = self.profile.workshop(puzzle);
            }
            (Some(_), None) => self.workshop = Workshop::sandbox(std::mem::take(&mut self.shelved)),
            (None, None) => {}
        }
        self.desk.open(&self.workshop);
    }

    /// Puts `track` on the grid of `puzzle`, or of the sandbox. Undo or the library brings the old one back.
    pub(super) fn load(&mut self, puzzle: Option<&'static Puzzle>, track: &Track, tick: &mut Tick) {
        self.go_to(puzzle);
        if let Err(fault) = self.workshop.load(track) {
            return self.refuse(fault, tick);
        }
        tick.sound("place");
        self.desk.open(&self.workshop);
        if self.profile.replace(puzzle, track) {
            self.desk.say(Notice::Replaced);
        }
    }

    /// Ends a tick. The shell may drop a play's save at any time, so the profile is never an edit behind.
    pub(crate) fn keep_work(&mut self, tick: &mut Tick) {
        self.profile.update(self.workshop.puzzle(), self.workshop.track());
        if self.race.is_none() && self.profile.take_overflow() {
            let oldest = self.profile.recent().len() - 1;
            (self.desk.popup, self.desk.aim) = (Some(Popup::Library(Tab::Recent(oldest, true))), None);
            self.desk.say(Notice::Full);
        }
        self.profile.store(tick);
    }
}
