//! Settles each foreign file, so that neither copy of the program loses anything.

use isocade_shell::script::Header;
use isocade_shell::store::{Document, Shelf, Slot};
use isocade_shell::{App, Launch, Output};

use super::Keeper;
use crate::storage::merge::{self, Owner};
use crate::storage::notice::{Fault, Kind, Notice};
use crate::storage::queue::Change;
use crate::text;

impl Keeper {
    /// Hands the foreign files to `owner`, without touching the disk. Returns whether that left work to do.
    pub fn reconcile(&mut self, owner: &mut impl Owner) -> bool {
        let unsettled = self.foreign.iter().filter(|(_, foreign)| !foreign.is_displaced);
        let documents: Vec<Document> = unsettled.map(|(&document, _)| document).collect();
        let mut has_work = false;
        for document in documents {
            self.take_changes(owner);
            has_work |= self.settle(document, owner);
            self.take_changes(owner);
        }
        has_work
    }

    fn take_changes(&mut self, owner: &mut impl Owner) {
        self.take_jobs();
        owner.changes().iter().for_each(|output| self.push(output));
    }

    /// Returns whether this copy had changed the document too.
    fn settle(&mut self, document: Document, owner: &mut impl Owner) -> bool {
        let (name, change) = (document.file_name(), self.last_change(document));
        let Some(theirs) = self.foreign.get(&document).map(|foreign| foreign.text.clone()) else {
            return false;
        };
        let Some(Change::Store(ours)) = change else {
            // What this copy meant to remove is not what the file now holds.
            self.queue.retain(|job| job.name != name);
            if owner.reload(document, &theirs) {
                self.accept(document);
            }
            return change.is_some();
        };
        // What to store if the owner has no more to say. It keeps the job's place in the queue.
        let merged = match document.slot {
            _ if ours == theirs => Some(ours),
            Slot::Settings | Slot::Controls | Slot::Cabinet | Slot::Players => {
                merge::preferences(document, self.known.get(&document), &ours, &theirs)
                    .filter(|merged| owner.reload(document, merged))
            }
            // Only its game knows how its parts depend on each other.
            Slot::Profile(_) => None,
            _ => owner.merge(self.games, document, &theirs).then_some(theirs),
        };
        if let Some(merged) = merged {
            self.accept(document);
            self.queue.retain(|job| job.name != name || matches!(job.change, Change::Store(_)));
            self.push(&Output::Store(document, merged));
        } else if let Some(foreign) = self.foreign.get_mut(&document) {
            foreign.is_displaced = true;
        }
        true
    }

    fn accept(&mut self, document: Document) {
        self.known.extend(self.foreign.remove(&document).map(|foreign| (document, foreign.text)));
    }

    /// Stores every change, or says why it cannot.
    pub fn flush(&mut self, owner: &mut impl Owner) -> Result<(), Notice> {
        self.take_changes(owner);
        self.work(false);
        if self.reconcile(owner) {
            self.work(false);
        }
        self.outcome()
    }

    /// The same, once the owner has gone. A stand-in with the same shelf does any merging.
    pub fn finish(&mut self) -> Result<(), Notice> {
        self.work(false);
        if self.queue.is_empty() || self.foreign.is_empty() {
            return self.outcome();
        }
        let mut shelf = Shelf::default();
        for document in Document::all(self.games) {
            let text = match self.last_change(document) {
                Some(Change::Store(text)) => Some(text),
                Some(_) => None,
                None => self.known.get(&document).cloned(),
            };
            // Each was read or written by a shelf.
            let _ = text.map(|text| shelf.load_text(self.games, document, &text));
        }
        match App::new(Launch { shelf, ..Launch::new(self.games, Header::default()) }) {
            Ok(mut stand_in) => self.flush(&mut stand_in),
            Err(_) => self.outcome(),
        }
    }

    fn outcome(&self) -> Result<(), Notice> {
        let Some(job) = self.queue.jobs().first() else { return Ok(()) };
        let changed =
            || Fault::plain(&self.path.clone().unwrap_or_default().join(&job.name), text::BEING_CHANGED);
        Err(Notice::not_written(Kind::Failure, &self.fault.clone().unwrap_or_else(changed)))
    }
}
