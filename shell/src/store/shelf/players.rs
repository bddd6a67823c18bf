//! Whose progress the shelf shows. The others' waits beside it, so that the rest of the shell knows of one player.

use std::collections::BTreeMap;
use std::mem::swap;
use std::sync::Arc;

use super::{Profile, Shelf};
use crate::Games;
use crate::store::{Dailies, Document, Players, Records, Save, Slot, StoredGhosts};

/// The personal slots of one player.
#[derive(Clone, Debug, Default)]
pub(super) struct Belongings {
    dailies: Dailies,
    records: BTreeMap<&'static str, Records>,
    profiles: BTreeMap<&'static str, Arc<Profile>>,
    ghosts: BTreeMap<&'static str, StoredGhosts>,
    saves: BTreeMap<Slot, Arc<Save>>,
}

impl Shelf {
    /// The document that `slot` is for the current player.
    pub fn own(&self, slot: Slot) -> Document {
        Document::of(self.changes.player, slot)
    }

    /// Whether `document` belongs to a player who is on this device.
    pub fn knows_owner_of(&self, document: Document) -> bool {
        self.players.has(document.player)
    }

    pub(crate) fn players(&self) -> &Players {
        &self.players
    }

    /// Shows the progress of `player`, without storing that they are the current one.
    pub(crate) fn turn_to(&mut self, player: usize) {
        for side in [std::mem::replace(&mut self.changes.player, player), player] {
            let Belongings { dailies, records, profiles, ghosts, saves } = &mut self.waiting[side];
            swap(&mut self.dailies, dailies);
            swap(&mut self.records, records);
            swap(&mut self.profiles, profiles);
            swap(&mut self.ghosts, ghosts);
            swap(&mut self.saves, saves);
        }
    }

    /// Does `work` as the owner of `document`.
    pub(super) fn in_place_of<R>(&mut self, document: Document, work: impl FnOnce(&mut Self) -> R) -> R {
        let current = self.changes.player;
        if !document.slot.is_personal() || document.player == current {
            return work(self);
        }
        self.turn_to(document.player);
        let result = work(self);
        self.turn_to(current);
        result
    }

    /// Takes in the names that another copy of the program has stored. Whoever is playing here carries on.
    pub(crate) fn keeping_the_player<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> R {
        let (current, name) = (self.changes.player, self.players.names[self.changes.player].clone());
        let result = work(self);
        self.turn_to(current);
        self.players.current = current;
        self.players.names[current] = self.players.names[current].take().or(name);
        result
    }

    pub(crate) fn choose_player(&mut self, player: usize) {
        self.players.current = player;
        self.turn_to(player);
        self.changes.note(Slot::Players);
    }

    /// Adds `player`, if they are new.
    pub(crate) fn name_player(&mut self, player: usize, name: String) {
        self.players.names[player] = Some(name);
        self.changes.note(Slot::Players);
    }

    /// Removes a player other than the first, with all their progress.
    pub(crate) fn remove_player(&mut self, games: Games, player: usize) {
        let current = self.changes.player;
        self.turn_to(player);
        let held =
            Vec::from_iter(Slot::all(games).filter(|&it| it.is_personal() && self.document(it).is_some()));
        held.into_iter().for_each(|slot| self.changes.note(slot));
        self.choose_player(if current == player { 0 } else { current });
        (self.waiting[player], self.players.names[player]) = (Belongings::default(), None);
    }
}
