//! A play on the shelf: saving it, taking it up again, and knowing when it is over for good.

use isocade_engine::prelude::*;
use serde::Deserialize;
use serde_json::json;

use super::result::Verdict;
use super::{Flow, Overlay, Session};
use crate::cartridge::{Cartridge, Games, Source};
use crate::play::{Clock, Play};
use crate::store::{Save, Shelf, Slot, Summary};

impl Session {
    pub fn restore(
        games: Games,
        game: &'static Cartridge,
        save: &Save,
        shelf: &Shelf,
    ) -> Result<Self, Invalid> {
        let cartridge = game.edition(save.mode);
        let (setup, transient) = (save.setup(cartridge.info)?, save.transient(cartridge.info));
        let part = |name| transient.and_then(|transient| transient.get(name));
        let is_challenge = save.daily.is_some() || save.to_beat.is_some();
        let progress_of = if is_challenge { Shelf::newcomers_progress } else { Shelf::progress };
        let mut progress = progress_of(shelf, games, cartridge.info.edition_id());
        if let Some(profile) = part("profile").filter(|_| progress.profile.is_null()) {
            progress.profile = profile.clone();
        }
        let source = Source::Save { rules: &save.rules, transient: part("machine") };
        let mut play = Play::load(cartridge, setup, progress, source)?;
        save.roster.into_iter().for_each(|roster| play.machine.seat(roster));
        play.clock = part("clock").and_then(|clock| Clock::deserialize(clock).ok()).unwrap_or_default();
        let mut session = Self {
            tick: save.tick,
            attempt: save.daily,
            to_beat: save.to_beat,
            is_rewound: save.summary.rewound,
            is_cut_short: save.daily.is_some_and(|attempt| attempt.ticks_left == 0),
            is_bots: save.summary.bot,
            is_untouched: save.summary.untouched,
            is_slowed: save.summary.slowed,
            uncounted: save.summary.uncounted,
            ..Self::around(play)
        };
        match part("flow").and_then(|flow| Flow::deserialize(flow).ok()) {
            Some(flow) => session.flow = flow,
            // A finished game from a file must not enter the records a second time.
            None if session.is_over() => {
                session.flow.verdict =
                    Some(Verdict { points: session.play.standing().score, ..Verdict::default() })
            }
            None => {}
        }
        session.flow.earns_nothing |= is_challenge;
        if session.is_cut_short && session.flow.overlay.is_none() {
            session.flow.overlay = Some(Overlay::Result);
        }
        Ok(session)
    }

    /// The play in `slot`, which stays there until it is [taken up](Self::take_up). One that cannot be played is
    /// set aside.
    pub fn from_shelf(
        games: Games,
        cartridge: &'static Cartridge,
        slot: Slot,
        shelf: &mut Shelf,
    ) -> Option<Result<Self, Invalid>> {
        let restored = Self::restore(games, cartridge, shelf.save(slot)?, shelf);
        Some(restored.inspect_err(|_| shelf.set_aside(slot)))
    }

    /// Makes this play, which was restored from `slot`, the one in progress.
    pub fn take_up(&mut self, slot: Slot, shelf: &mut Shelf) {
        shelf.make_current(self.info().id, slot);
        self.has_place = true;
        self.find_own_score(shelf);
    }

    /// Puts away any other play in progress in this one's mode.
    pub fn claim_place(&mut self, shelf: &mut Shelf) {
        if self.attempt.is_none() && !std::mem::replace(&mut self.has_place, true) {
            shelf.put_in_progress_away(self.info().id, self.mode());
        }
    }

    /// A save that carries on exactly.
    pub fn save(&self) -> Save {
        let transient = json!({"machine": self.play.machine.transient(), "clock": self.play.clock, "flow": self.flow, "profile": self.play.profile});
        self.bare_save().with_transient(self.info(), transient)
    }

    fn bare_save(&self) -> Save {
        let summary = Summary {
            score: Some(self.play.standing().score),
            bot: self.is_bots,
            untouched: self.is_untouched,
            slowed: self.is_slowed,
            rewound: self.is_rewound,
            uncounted: self.uncounted,
            ended: self.is_over() && self.play.standing().stake == Stake::Nothing,
        };
        let mut save = Save::new(self.info(), self.setup(), self.tick, summary, self.play.machine.position());
        (save.daily, save.to_beat) = (self.attempt, self.to_beat);
        save.roster = (self.play.people() > 0).then(|| *self.play.machine.roster());
        save
    }

    /// Stores the whole play at once, for a player who may be leaving it.
    pub fn autosave(&mut self, shelf: &mut Shelf) {
        self.keep(Self::save, shelf);
        shelf.hurry();
    }

    /// Saves in play, against a crash or a power cut. Particles would be most of its bytes, and are left out.
    pub(super) fn checkpoint(&mut self, shelf: &mut Shelf) {
        self.keep(Self::bare_save, shelf);
    }

    pub fn checkpoint_if_changed(&mut self, shelf: &mut Shelf) {
        let stored = shelf.in_progress(self.info().id, self.mode()).filter(|_| self.has_place);
        if !self.is_over() && stored.is_none_or(|(_, stored)| !stored.has_rules(self.play.machine.position()))
        {
            self.checkpoint(shelf);
        }
    }

    fn keep(&mut self, save: fn(&Self) -> Save, shelf: &mut Shelf) {
        if self.attempt.is_some() {
            self.keep_attempt(self.is_attempting().then(|| self.bare_save()), shelf);
        } else if self.is_worth_keeping() {
            self.claim_place(shelf);
            shelf.set_in_progress(self.info().id, save(self));
        } else {
            self.leave_place(shelf);
        }
    }

    /// Removes this play's save, and no other's.
    pub(super) fn leave_place(&mut self, shelf: &mut Shelf) {
        if std::mem::take(&mut self.has_place) {
            shelf.remove_in_progress(self.info().id, self.mode());
        }
    }

    pub(super) fn put_away(&mut self, shelf: &mut Shelf) {
        self.keep(Self::save, shelf);
        if std::mem::take(&mut self.has_place) {
            shelf.put_in_progress_away(self.info().id, self.mode());
        }
    }

    /// A decided game is kept until its result has been seen, and a record until it is signed or dismissed.
    pub fn is_worth_keeping(&self) -> bool {
        let is_unjoined = match self.flow.overlay {
            Some(Overlay::Join(_)) => self.play.clock.played == 0,
            Some(Overlay::Lobby(lobby)) => lobby.is_for_new_play(),
            _ => false,
        };
        if is_unjoined || self.is_cut_short {
            return false;
        }
        let is_unsigned =
            |verdict: Verdict| verdict.place.is_some() && verdict.initials == Initials::default();
        let is_owed = !self.flow.has_shown_result || self.flow.verdict.is_some_and(is_unsigned);
        !self.is_over() || self.play.standing().can_carry_on || (is_owed && !self.flow.is_dismissed)
    }

    /// Says that nobody is waiting to see or sign the result, if there is one.
    pub fn dismiss_result(&mut self) {
        self.flow.is_dismissed = self.is_over();
    }
}
