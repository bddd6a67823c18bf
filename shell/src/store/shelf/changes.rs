//! What the host has yet to store, and how often play may write.

use std::collections::BTreeSet;

use isocade_engine::seconds;

use crate::Output;
use crate::store::{Document, Slot};

/// 72 KB a minute, which spares a phone's flash and a Pi's card.
const BYTES_PER_TICK: usize = 20;
/// However large a document is, a change to it waits no longer than this.
const LONGEST_WAIT_TICKS: usize = seconds(120.0) as usize;

#[derive(Clone, Debug, Default)]
pub struct Changes {
    /// Whose slots are meant.
    pub player: usize,
    changed: BTreeSet<Document>,
    /// Whether anything has changed that must not wait.
    is_urgent: bool,
    /// Ticks until the routine writes so far have been paid for.
    wait_ticks: usize,
    unusable: Vec<Document>,
    /// Slots whose contents are not the player's, and so are never stored.
    detached: BTreeSet<Document>,
}

impl Changes {
    pub fn note(&mut self, slot: Slot) {
        self.note_routine(slot);
        self.is_urgent |= self.is_pending(slot);
    }

    /// A change that play keeps making, which waits its turn unless something hurries it.
    pub fn note_routine(&mut self, slot: Slot) {
        self.changed.extend(self.attached(slot));
    }

    pub fn note_unusable(&mut self, slot: Slot) {
        self.unusable.extend(self.attached(slot));
    }

    fn attached(&self, slot: Slot) -> Option<Document> {
        Some(Document::of(self.player, slot)).filter(|document| !self.detached.contains(document))
    }

    pub fn detach(&mut self, slot: Slot) {
        let document = Document::of(self.player, slot);
        self.detached.insert(document);
        self.changed.remove(&document);
    }

    pub fn hurry(&mut self) {
        self.is_urgent = true;
    }

    pub fn tick(&mut self) {
        self.wait_ticks = self.wait_ticks.saturating_sub(1);
    }

    pub fn is_pending(&self, slot: Slot) -> bool {
        self.changed.contains(&Document::of(self.player, slot))
    }

    pub fn is_empty(&self) -> bool {
        self.changed.is_empty()
    }

    /// Takes every change, for a ledger that does the storing: what changed, what is unusable, and whether it is urgent.
    #[cfg(not(target_family = "wasm"))]
    pub fn take(&mut self) -> (BTreeSet<Document>, Vec<Document>, bool) {
        use std::mem::take;
        (take(&mut self.changed), take(&mut self.unusable), take(&mut self.is_urgent))
    }

    /// Tells the host of the changes that are due. Removals come last, so that a stop half way loses nothing.
    pub fn flush(&mut self, mut text_of: impl FnMut(Document) -> Option<String>, out: &mut Vec<Output>) {
        out.extend(self.unusable.drain(..).map(Output::SetAside));
        if !std::mem::take(&mut self.is_urgent) && self.wait_ticks > 0 {
            return;
        }
        let mut removals = Vec::new();
        for document in std::mem::take(&mut self.changed) {
            match text_of(document) {
                Some(text) => {
                    self.wait_ticks = (self.wait_ticks + text.len() / BYTES_PER_TICK).min(LONGEST_WAIT_TICKS);
                    out.push(Output::Store(document, text));
                }
                None => removals.push(Output::Remove(document)),
            }
        }
        out.append(&mut removals);
    }
}
