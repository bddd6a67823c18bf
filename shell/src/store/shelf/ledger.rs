//! The player's real progress, beside an app whose own shelf goes back and forth with save states.
//!
//! A change to a document that the two agreed on is copied. One to a document that a state has taken back is
//! united with the ledger's, so that nothing is lost.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Shelf;
use crate::store::{Document, Slot};
use crate::{Games, Output};

/// A shelf's documents as JSON: what a state holds, and how two shelves are compared.
pub type Texts = BTreeMap<Document, Arc<str>>;

/// What the ledger takes from the app.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trust {
    Everything,
    /// Only what adds to the records, profiles, ghosts and dailies.
    Awards,
    Nothing,
}

fn put<K: Ord, V>(map: &mut BTreeMap<K, V>, key: K, value: Option<V>) {
    match value {
        Some(value) => map.insert(key, value),
        None => map.remove(&key),
    };
}

impl Shelf {
    fn text(&mut self, document: Document) -> Option<Arc<str>> {
        self.in_place_of(document, |shelf| shelf.document(document.slot)).map(|json| json.to_string().into())
    }

    /// Makes `document` what it is on `other`, and stores nothing.
    pub(crate) fn copy(&mut self, document: Document, other: &mut Self) {
        self.in_place_of(document, |own| {
            other.in_place_of(document, |other| match document.slot {
                Slot::Settings => own.settings = other.settings.clone(),
                Slot::Controls => own.bindings = other.bindings.clone(),
                Slot::Cabinet => own.cabinet = other.cabinet.clone(),
                Slot::Players => {
                    own.players = other.players.clone();
                    own.turn_to(own.players.current);
                }
                Slot::Dailies => own.dailies = other.dailies.clone(),
                Slot::Records(id) => put(&mut own.records, id, other.records.get(id).cloned()),
                Slot::Profile(id) => put(&mut own.profiles, id, other.profiles.get(id).cloned()),
                Slot::Ghosts(id) => put(&mut own.ghosts, id, other.ghosts.get(id).cloned()),
                slot => put(&mut own.saves, slot, other.saves.get(&slot).cloned()),
            })
        })
    }

    /// Takes in what `other` has in `slot`, and loses nothing of its own.
    fn unite(&mut self, games: Games, slot: Slot, other: &Self) -> Option<()> {
        match slot {
            Slot::Settings => self.edit_settings(|own| *own = other.settings.clone()),
            Slot::Controls => self.edit_bindings(|own| *own = other.bindings.clone()),
            Slot::Cabinet | Slot::Players => {}
            Slot::Dailies => self.edit_dailies(|own| own.unite(other.dailies.clone())),
            Slot::Ghosts(id) => {
                let theirs = other.ghosts.get(id)?;
                self.edit_ghosts(id, |own| own.unite(theirs));
            }
            Slot::Profile(id) => {
                let theirs = &other.profiles.get(id)?.profile;
                let own = Some(self.profile(id)).filter(|own| !own.is_null()).unwrap_or(theirs);
                self.set_profile(id, (super::game(games, id).ok()?.unite_profiles)(own, theirs).ok()?);
            }
            Slot::Records(id) => {
                let (game, theirs) = (super::game(games, id).ok()?.info, other.records(id)?);
                self.edit_records(id, |own| {
                    own.unite(game, theirs.clone());
                    // A line is entered before it is signed.
                    let is_signed = |line: &&crate::store::Score| line.initials == theirs.initials;
                    theirs.scores.iter().filter(is_signed).for_each(|line| own.sign(line));
                    own.options = theirs.options.clone();
                });
            }
            Slot::Save(id) => {
                let theirs = other.save(slot)?;
                if self.in_progress(id, theirs.mode).is_some_and(|(_, own)| own.seed != theirs.seed) {
                    self.put_in_progress_away(id, theirs.mode);
                }
                self.set_in_progress(id, theirs.clone());
            }
            Slot::OtherMode(..) | Slot::PutAway(..) => _ = self.adopt(slot, other.save(slot)?),
        }
        Some(())
    }
}

/// The shelf that is stored.
pub struct Ledger {
    games: Games,
    pub shelf: Shelf,
    pub texts: Texts,
}

impl Ledger {
    pub fn new(games: Games, mut shelf: Shelf) -> Self {
        shelf.changes.take();
        let texts = Document::all(games).filter_map(|it| Some((it, shelf.text(it)?))).collect();
        Self { games, shelf, texts }
    }

    /// Takes the changes to the app's `shelf`, and brings its `texts` up to date.
    pub fn follow(&mut self, shelf: &mut Shelf, texts: &mut Texts, trust: Trust) {
        let (changed, unusable, is_urgent) = shelf.changes.take();
        for &document in unusable.iter().chain(&changed) {
            let (was_agreed, text) =
                (texts.get(&document) == self.texts.get(&document), shelf.text(document));
            put(texts, document, text.clone());
            let slot = document.slot;
            let is_award =
                matches!(slot, Slot::Records(_) | Slot::Profile(_) | Slot::Ghosts(_) | Slot::Dailies);
            if trust == Trust::Everything && was_agreed {
                self.shelf.copy(document, shelf);
                let is_unusable = text.is_none() && unusable.contains(&document);
                self.shelf.in_place_of(document, |own| match is_unusable {
                    true => own.changes.note_unusable(slot),
                    false => own.changes.note_routine(slot),
                });
                put(&mut self.texts, document, text);
            } else if self.shelf.knows_owner_of(document)
                && (trust == Trust::Everything || (trust == Trust::Awards && is_award))
            {
                let games = self.games;
                self.shelf.in_place_of(document, |own| {
                    shelf.in_place_of(document, |it| own.unite(games, slot, it))
                });
                self.refresh(document);
            }
        }
        if is_urgent {
            self.shelf.hurry();
        }
    }

    /// Reads `document` again from the shelf. One play can displace its game's others.
    pub fn refresh(&mut self, document @ Document { slot, player }: Document) {
        let game = slot.game().filter(|_| slot.is_play()).and_then(|id| super::game(self.games, id).ok());
        let plays = game.into_iter().flat_map(Slot::of).filter(|slot| slot.is_play());
        for document in plays.map(|slot| Document { slot, player }).chain([document]) {
            put(&mut self.texts, document, self.shelf.text(document));
        }
    }

    /// Gives the app's `shelf` the ledger's version of each document that `is_wanted`. Says whether any differed.
    pub fn lend(&mut self, shelf: &mut Shelf, texts: &mut Texts, is_wanted: fn(Slot) -> bool) -> bool {
        let differs = |it: &&Document| is_wanted(it.slot) && texts.get(it) != self.texts.get(it);
        let differing = Vec::from_iter(texts.keys().chain(self.texts.keys()).filter(differs).copied());
        for &document in &differing {
            shelf.copy(document, &mut self.shelf);
            put(texts, document, self.texts.get(&document).cloned());
        }
        !differing.is_empty()
    }

    /// What is due to be stored.
    pub fn changes(&mut self) -> Vec<Output> {
        let mut outputs = Vec::new();
        self.shelf.flush(&mut outputs);
        outputs
    }
}
