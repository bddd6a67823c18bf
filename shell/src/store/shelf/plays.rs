//! The saves on the shelf: one in progress for each game and mode, and a few put away.

use std::sync::Arc;

use isocade_engine::{GameInfo, Mode};

use super::Shelf;
use crate::store::{MOST_PUT_AWAY, Save, Slot};

/// One stored play, as `isocade saves` lists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoredPlay {
    /// Where it is.
    pub slot: Slot,
    /// Its mode.
    pub mode: &'static str,
    /// How long it has run.
    pub ticks: u64,
    /// Its score, if the save says.
    pub score: Option<u32>,
}

impl Shelf {
    /// Whether the game `id` has a play in progress, in any mode.
    pub fn has_save(&self, id: &str) -> bool {
        self.latest(id).is_some()
    }

    /// The plays of `game`, by mode: the one in progress, then those put away, latest first.
    pub fn plays_of(&self, game: &GameInfo) -> Vec<StoredPlay> {
        let (id, mut slots) = (game.id, Vec::new());
        for &Mode { id: mode, .. } in game.modes() {
            slots.extend(self.in_progress(id, mode).into_iter().chain(self.put_away(id, mode)));
        }
        let listed = |(slot, save): (Slot, &Save)| StoredPlay {
            slot,
            mode: save.mode,
            ticks: save.tick,
            score: save.summary.score,
        };
        slots.into_iter().map(listed).collect()
    }

    /// Whether a play of `game` that was in progress on the `earlier` shelf is among those put away on this one.
    pub fn has_put_away_one_of(&self, earlier: &Self, game: &GameInfo) -> bool {
        game.modes().iter().filter_map(|mode| earlier.in_progress(game.id, mode.id)).any(|(_, was)| {
            let is_it = |save: &Save| (save.seed, save.tick, &save.rules) == (was.seed, was.tick, &was.rules);
            self.put_away(game.id, was.mode).into_iter().any(|(_, save)| is_it(save))
        })
    }

    fn at(&self, slot: Slot) -> Option<(Slot, &Save)> {
        Some((slot, self.save(slot)?))
    }

    pub(crate) fn save(&self, slot: Slot) -> Option<&Save> {
        self.saves.get(&slot).map(Arc::as_ref)
    }

    /// The play in progress in the mode last played, or else in any.
    pub(crate) fn latest(&self, id: &str) -> Option<(Slot, &Save)> {
        let is_in_progress = |slot: &Slot| slot.game() == Some(id) && !matches!(slot, Slot::PutAway(..));
        self.at(self.saves.keys().copied().rfind(is_in_progress)?)
    }

    pub(crate) fn in_progress(&self, id: &'static str, mode: &'static str) -> Option<(Slot, &Save)> {
        self.at(Slot::Save(id)).filter(|(_, save)| save.mode == mode).or(self.at(Slot::OtherMode(id, mode)))
    }

    pub(crate) fn has_put_away(&self, id: &'static str, mode: &'static str) -> bool {
        Slot::put_away(id, mode).any(|slot| self.saves.contains_key(&slot))
    }

    /// A mode's plays that were put away, latest first.
    pub(crate) fn put_away(&self, id: &'static str, mode: &'static str) -> Vec<(Slot, &Save)> {
        let mut plays: Vec<_> = Slot::put_away(id, mode).filter_map(|slot| self.at(slot)).collect();
        plays.sort_by_key(|(_, save)| std::cmp::Reverse(save.put_away));
        plays.truncate(MOST_PUT_AWAY);
        plays
    }

    /// Where the shelf holds this very save.
    pub(crate) fn slot_of(&self, save: &Save) -> Option<Slot> {
        self.saves.iter().rfind(|(_, stored)| ***stored == *save).map(|(&slot, _)| slot)
    }

    /// Makes `save` its mode's play in progress, over an earlier save of the same play.
    pub(crate) fn set_in_progress(&mut self, id: &'static str, save: Save) {
        if self.save(Slot::Save(id)).is_none_or(|latest| latest.mode != save.mode) {
            self.take(Slot::OtherMode(id, save.mode));
            if let Some(other) = self.take(Slot::Save(id)) {
                // Only a release that knows nothing of modes leaves a play here.
                self.put_in_progress_away(id, other.mode);
                self.place(Slot::OtherMode(id, other.mode), other);
            }
        }
        if self.save(Slot::Save(id)) != Some(&save) {
            self.saves.insert(Slot::Save(id), save.into());
            self.changes.note_routine(Slot::Save(id));
        }
    }

    pub(crate) fn remove_in_progress(&mut self, id: &'static str, mode: &'static str) -> Option<Save> {
        self.take(self.in_progress(id, mode)?.0)
    }

    /// Clears a mode's place for another play.
    pub(crate) fn put_in_progress_away(&mut self, id: &'static str, mode: &'static str) {
        if let Some(save) = self.remove_in_progress(id, mode) {
            self.add_put_away(id, save);
        }
    }

    /// Makes room by dropping the oldest play, except that a slight one never pushes out one that is not.
    pub(super) fn add_put_away(&mut self, id: &'static str, mut save: Save) {
        let places: Vec<Slot> = Slot::put_away(id, save.mode).collect();
        let held = |shelf: &Self| -> Vec<_> {
            let worth = |(slot, save): (Slot, &Save)| (!save.summary.is_slight(), save.put_away, slot);
            places.iter().filter_map(|&slot| shelf.at(slot)).map(worth).collect()
        };
        let drop_down_to = |shelf: &mut Self, most: usize| {
            let mut held = held(shelf);
            held.sort_unstable_by(|a, b| b.cmp(a));
            held.into_iter().skip(most).for_each(|(.., slot)| drop(shelf.take(slot)));
        };
        // A stop between two writes may have left the spare place full.
        drop_down_to(self, MOST_PUT_AWAY);
        save.put_away = held(self).iter().map(|&(_, turn, _)| turn).max().unwrap_or(0).saturating_add(1);
        let free = places.iter().filter(|slot| !self.saves.contains_key(slot));
        if let Some(&slot) = free.min_by_key(|&&slot| self.changes.is_pending(slot)) {
            self.place(slot, save);
        }
        drop_down_to(self, MOST_PUT_AWAY);
    }

    /// Makes the play in `slot` its mode's play in progress, and puts away any other that was.
    pub(crate) fn make_current(&mut self, id: &'static str, slot: Slot) {
        let Some(mut save) = self.save(slot).cloned() else { return };
        if self.in_progress(id, save.mode).is_none_or(|(current, _)| current != slot) {
            self.take(slot);
            self.put_in_progress_away(id, save.mode);
        }
        save.put_away = 0;
        self.set_in_progress(id, save);
    }

    /// Forgets a save that turned out to be unplayable, and has the host keep it out of harm's way.
    pub(crate) fn set_aside(&mut self, slot: Slot) {
        self.changes.note_unusable(slot);
        self.saves.remove(&slot);
    }

    fn take(&mut self, slot: Slot) -> Option<Save> {
        self.saves.remove(&slot).inspect(|_| self.changes.note(slot)).map(Arc::unwrap_or_clone)
    }

    pub(super) fn place(&mut self, slot: Slot, save: Save) {
        self.saves.insert(slot, save.into());
        self.changes.note(slot);
    }
}
