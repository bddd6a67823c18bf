//! What a save must satisfy. Letters and answers have checked themselves as they were read.

use isocade_engine::Invalid;

use super::{Config, Phase, Position, Round};

impl Position {
    /// Fails unless its options could have led to it.
    pub(super) fn check(&self) -> Result<(), Invalid> {
        let config = self.config;
        Invalid::range("the number of past rounds", self.past.len(), 0, config.rounds as usize - 1)?;
        match self.phase {
            Phase::Handover(seat) | Phase::Writing(seat) => {
                Invalid::range("the seat writing", seat, 0, config.people - 1)?;
            }
            Phase::Marked(seat) => Invalid::range("the seat marked", seat, 0, config.seats() - 1)?,
            Phase::Closed => Invalid::unless(self.is_decided(), "phase is closed before the last round")?,
        }
        self.past.iter().try_for_each(|round| round.check(&config, true))?;
        self.round.check(&config, self.is_marked())?;
        if let Some(round) = &self.set_aside {
            let is_possible = self.is_writing() && self.can_change_letter();
            Invalid::unless(is_possible, "a round is set aside where the letter cannot have changed")?;
            round.check(&config, false)?;
        }
        Ok(())
    }
}

impl Round {
    fn check(&self, config: &Config, is_marked: bool) -> Result<(), Invalid> {
        let seats = config.seats().into();
        Invalid::range("the number of sheets", self.sheets.len(), seats, seats)?;
        self.sheets.iter().try_for_each(|sheet| {
            Invalid::range("ticks_used", sheet.ticks_used, 0, config.round_ticks)?;
            let fault = if is_marked { "a marked round has no marks" } else { "an open round has marks" };
            Invalid::unless(sheet.marks.is_some() == is_marked, fault)
        })
    }
}
