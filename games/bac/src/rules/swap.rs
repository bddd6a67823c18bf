//! Changing the letter, and taking the change back.

use isocade_engine::seconds;

use super::{Contest, Phase};
use crate::lexicon::Letter;

/// How far into the new round the old one can still be had back.
const REGRET_TICKS: u32 = seconds(8.0);

impl Contest {
    /// Only a lone round can be started afresh: in a match, that would dodge a hard letter.
    pub fn can_change_letter(&self) -> bool {
        self.settings.is_lone_round() && self.phase != Phase::Closed
    }

    /// Wipes a sheet that is being written. A marked one has a score, so what follows it is another play.
    pub fn change_letter(&mut self) {
        if !self.can_change_letter() || !self.is_writing() {
            return;
        }
        if !self.sheet().is_blank() {
            self.set_aside = Some(self.round.clone());
        }
        self.deal(Some(self.round.letter));
    }

    /// The letter of the round that can be had back.
    pub fn letter_set_aside(&self) -> Option<Letter> {
        self.set_aside.as_ref().map(|round| round.letter)
    }

    pub fn take_back(&mut self) {
        if let Some(round) = self.set_aside.take() {
            self.round = round;
        }
    }

    /// The old round's clock runs on, or changing the letter would buy time to think.
    pub(super) fn age_set_aside(&mut self) {
        let (is_regretted, round_ticks) = (self.sheet().ticks_used < REGRET_TICKS, self.settings.round_ticks);
        self.set_aside.take_if(|round| {
            round.sheets[0].ticks_used += 1;
            !is_regretted || round.sheets[0].ticks_used >= round_ticks
        });
    }
}
