//! Who is ahead, and who has won.

use std::cmp::Reverse;

use isocade_engine::{Status, TICKS_PER_SECOND};

use super::Contest;

impl Contest {
    pub fn total(&self, seat: usize) -> u32 {
        self.rounds().map(|round| round.sheets[seat].points()).sum()
    }

    pub fn seconds_used(&self, seat: usize) -> u32 {
        self.rounds().map(|round| round.sheets[seat].ticks_used).sum::<u32>() / TICKS_PER_SECOND
    }

    /// The seat with the most points or, among equals, the quickest; nobody if that too is shared.
    pub fn leader(&self) -> Option<usize> {
        let seats = 0..self.settings.seats().into();
        let standing = |seat: &usize| (self.total(*seat), Reverse(self.seconds_used(*seat)));
        let best = seats.clone().max_by_key(standing)?;
        (seats.filter(|seat| standing(seat) == standing(&best)).count() == 1).then_some(best)
    }

    pub fn status(&self) -> Status {
        match self.leader() {
            _ if !self.is_decided() => Status::Playing,
            None => Status::Draw,
            Some(seat) if self.rival_at(seat).is_some() => Status::Lost,
            Some(_) => Status::Won,
        }
    }
}
