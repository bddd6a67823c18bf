//! What a builder should be told next. Each hint goes once the player has done what it says.

use crate::Marbles;
use crate::aim::slots;
use crate::rules::mishap::{self, Mishap};
use crate::rules::{End, Kind};

/// Whoever has placed this many pieces has understood the arrow.
const ARROW_PIECES: usize = 3;
/// A first track is long enough to end once it has this many.
const ENOUGH_PIECES: usize = 6;
/// The builder of a longer track needs no coaching.
const COACHED_PIECES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    PlaceSpawner,
    /// Put a piece on the slot of this end.
    Continue(End),
    /// Take this from the bar: a finish, or something that gives speed.
    Take(Kind),
    Race,
    /// What went wrong in the latest race on this very track.
    Mend(Mishap),
}

impl Marbles {
    pub(crate) fn hint(&self) -> Option<Hint> {
        let (track, tool) = (self.track(), self.desk.tool);
        if self.race.is_some() || self.desk.popup.is_some() {
            return None;
        }
        if let Some((_, mishap)) = self.desk.mishap.filter(|&(raced, _)| raced == track.fingerprint()) {
            return Some(Hint::Mend(mishap));
        }
        let (count, is_first) = (track.pieces().len(), self.races == 0);
        if self.workshop.puzzle().is_some() || count > COACHED_PIECES {
            return None;
        }
        if track.count(Kind::Spawner) == 0 {
            return (count == 0 && tool == Kind::Spawner).then_some(Hint::PlaceSpawner);
        }
        if track.count(Kind::Finish) > 0 {
            return is_first.then_some(Hint::Race);
        }
        let end = slots(track).next()?;
        let wanted = match (mishap::is_tiring(track, end), end.level) {
            (true, 0) => Kind::Booster,
            (true, _) => Kind::Ramp,
            _ if is_first && count < ARROW_PIECES => return Some(Hint::Continue(end)),
            _ if is_first && (ENOUGH_PIECES..ENOUGH_PIECES + 2).contains(&count) => Kind::Finish,
            _ => return None,
        };
        (tool != wanted && tool != Kind::Finish).then_some(Hint::Take(wanted))
    }

    /// Whether a notice or a hint has the strip above the bar, which holds one thing at a time.
    pub(crate) fn is_strip_taken(&self) -> bool {
        self.desk.notice.is_some() || matches!(self.hint(), Some(Hint::Take(_)))
    }
}
