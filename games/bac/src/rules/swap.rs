//! Changing the letter, and taking the change back.

use isocade_engine::seconds;

use super::lexicon::Letter;
use super::{Event, Phase, Position};

/// How far into the new round the old one can still be had back.
const REGRET_TICKS: u32 = seconds(8.0);

impl Position {
    /// Only a lone round can be started afresh: in a match, that would dodge a hard letter.
    pub fn can_change_letter(&self) -> bool {
        self.config.is_lone_round() && self.phase != Phase::Closed
    }

    /// Wipes a sheet that is being written. A marked one has a score, so what follows it is another play.
    pub(super) fn change_letter(&mut self) -> Option<Event> {
        if !self.can_change_letter() || !self.is_writing() {
            return None;
        }
        if !self.sheet().is_blank() {
            self.set_aside = Some(self.round.clone());
        }
        self.deal(Some(self.round.letter));
        Some(Event::Turned(self.phase))
    }

    /// The letter of the round that can be had back.
    pub fn letter_set_aside(&self) -> Option<Letter> {
        self.set_aside.as_ref().map(|round| round.letter)
    }

    pub(super) fn take_back(&mut self) -> Option<Event> {
        self.round = self.set_aside.take()?;
        Some(Event::Turned(self.phase))
    }

    /// The old round's clock runs on, or changing the letter would buy time to think.
    pub(super) fn age_set_aside(&mut self) {
        let (is_regretted, round_ticks) = (self.sheet().ticks_used < REGRET_TICKS, self.config.round_ticks);
        self.set_aside.take_if(|round| {
            round.sheets[0].ticks_used += 1;
            !is_regretted || round.sheets[0].ticks_used >= round_ticks
        });
    }
}
