//! Who is ahead, who has won, and what that earns.

use std::cmp::Reverse;

use isocade_engine::{Status, TICKS_PER_SECOND, seconds};

use super::{Level, Position, Sheet};

const SILVER_TICKS: u32 = seconds(45.0);

impl Position {
    pub fn total(&self, seat: usize) -> u32 {
        self.rounds().map(|round| round.sheets[seat].points()).sum()
    }

    pub fn seconds_used(&self, seat: usize) -> u32 {
        self.rounds().map(|round| round.sheets[seat].ticks_used).sum::<u32>() / TICKS_PER_SECOND
    }

    /// The seat with the most points or, among equals, the quickest; nobody if that too is shared.
    pub fn leader(&self) -> Option<usize> {
        let standing = |seat: &usize| (self.total(*seat), Reverse(self.seconds_used(*seat)));
        let best = self.seats().max_by_key(standing)?;
        (self.seats().filter(|seat| standing(seat) == standing(&best)).count() == 1).then_some(best)
    }

    pub(super) fn status(&self) -> Status {
        match self.is_decided().then(|| self.leader()) {
            None => Status::Playing,
            Some(None) => Status::Draw,
            Some(Some(seat)) if self.rival_at(seat).is_some() => Status::Lost,
            Some(Some(_)) => Status::Won,
        }
    }

    /// Medals and gold letters are for one person, and for full sheets that owe nothing to a vouched word.
    pub(super) fn is_faultless(&self, sheet: &Sheet) -> bool {
        self.config.people == 1 && sheet.is_full() && !sheet.is_vouched
    }

    pub(super) fn medals(&self, status: Status) -> [bool; 3] {
        let faultless = self.rounds().map(|round| &round.sheets[0]).filter(|sheet| self.is_faultless(sheet));
        let quickest = faultless.map(|sheet| sheet.ticks_used).min();
        let is_great_match = self.config.rival == Some(Level::Hard) && self.config.rounds > 1;
        [
            quickest.is_some(),
            quickest.is_some_and(|ticks| ticks <= SILVER_TICKS),
            is_great_match && status == Status::Won && !self.is_vouched(),
        ]
    }
}
