//! The ways in which a file that two copies of the program have changed becomes one.

use isocade_shell::store::{Document, Shelf};
use isocade_shell::{App, Conversation, Games, Output};
use serde_json::Value;

/// Whatever has the shelf that a [`Storage`](super::Storage) stores.
pub trait Owner {
    /// Takes `text` in place of `document`, unless it cannot for now.
    fn reload(&mut self, document: Document, text: &str) -> bool;

    /// Unites `text` with `document`, unless it cannot.
    fn merge(&mut self, games: Games, document: Document, text: &str) -> bool;

    /// Takes what it has to store.
    fn changes(&mut self) -> Vec<Output>;
}

impl Owner for App {
    fn reload(&mut self, document: Document, text: &str) -> bool {
        App::reload(self, document, text)
    }

    fn merge(&mut self, _: Games, document: Document, text: &str) -> bool {
        App::merge(self, document, text).is_ok()
    }

    fn changes(&mut self) -> Vec<Output> {
        self.outputs().collect()
    }
}

impl Owner for Conversation {
    /// Its one game is always in play, and it shows nothing else.
    fn reload(&mut self, _: Document, _: &str) -> bool {
        false
    }

    fn merge(&mut self, games: Games, document: Document, text: &str) -> bool {
        Conversation::merge(self, games, document, text).is_ok()
    }

    fn changes(&mut self) -> Vec<Output> {
        self.outputs().collect()
    }
}

/// Settings or controls with the changes that each side has made since `base`. Where both changed one, ours wins.
pub(super) fn preferences(
    document: Document,
    base: Option<&String>,
    ours: &str,
    theirs: &str,
) -> Option<String> {
    let base = match base {
        Some(base) => in_full(document, base)?,
        None => Shelf::default().document(document.slot)?,
    };
    let merged = three_way(Some(&base), Some(&in_full(document, ours)?), Some(&in_full(document, theirs)?))?;
    Some(format!("{merged:#}\n"))
}

/// With the keys that a file may leave out, so that they do not count as changes.
fn in_full(document: Document, text: &str) -> Option<Value> {
    let mut shelf = Shelf::default();
    shelf.load_text(&[], document, text).ok()?;
    shelf.document(document.slot)
}

fn three_way(base: Option<&Value>, ours: Option<&Value>, theirs: Option<&Value>) -> Option<Value> {
    let (Some(Value::Object(our_fields)), Some(Value::Object(their_fields))) = (ours, theirs) else {
        return if ours == base { theirs } else { ours }.cloned();
    };
    let merge = |key: &String| {
        let value =
            three_way(base.and_then(|base| base.get(key)), our_fields.get(key), their_fields.get(key));
        Some((key.clone(), value?))
    };
    Some(our_fields.keys().chain(their_fields.keys()).filter_map(merge).collect())
}
