//! The stored documents, under the names that they have on disk. `site/app/storage.js` writes them.

use std::collections::{BTreeMap, BTreeSet};

use isocade_registry::GAMES;
use isocade_shell::store::{Document, FileError, Shelf};

use crate::protocol::Request;

/// The names that are taken, so that nothing is set aside over anything else.
pub struct Names(BTreeSet<String>);

impl Names {
    pub fn of(documents: &BTreeMap<String, String>) -> Self {
        Self(documents.keys().cloned().collect())
    }

    /// Moves a document to the first free name of the form `NAME.aside-N`.
    pub fn set_aside(&mut self, document: Document) -> Request {
        let name = document.file_name();
        let free = (1_u64..).map(|n| format!("{name}.aside-{n}")).find(|to| self.0.insert(to.clone()));
        Request::Rename { to: free.unwrap_or_default(), name }
    }
}

/// The shelf that `documents` make, and the documents that could not be used, each with its cause.
pub fn load(documents: &BTreeMap<String, String>) -> (Shelf, Vec<(Document, FileError)>) {
    let mut shelf = Shelf::default();
    let refusal = |document: Document| {
        Some((document, shelf.load_text(GAMES, document, documents.get(&document.file_name())?).err()?))
    };
    let refusals = Document::all(GAMES).filter_map(refusal).collect();
    (shelf, refusals)
}
