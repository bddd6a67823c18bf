//! The core's folder inside the front end's save folder: progress, and what the player shares.

use std::path::PathBuf;

use isocade_engine::input::Event;
use isocade_engine::{Lang, Share, fill};
use isocade_host::storage::{Notice, Owner, Storage, read_stored, write_file};
use isocade_registry::GAMES;
use isocade_shell::script::MAX_PASTE_BYTES;
use isocade_shell::store::{Document, Shelf, decode_text};
use isocade_shell::{Games, Output, Restorable};

use crate::{FrontEnd, text};

const FOLDER: &str = "isocade";
/// A core has no clipboard, and this file stands in for one.
const CLIPBOARD: &str = "clipboard.txt";

pub struct Progress(Storage);

struct Stored<'a>(&'a mut Restorable);

impl Owner for Stored<'_> {
    fn reload(&mut self, document: Document, text: &str) -> bool {
        self.0.reload(document, text)
    }

    fn merge(&mut self, _: Games, document: Document, text: &str) -> bool {
        self.0.merge(document, text)
    }

    fn changes(&mut self) -> Vec<Output> {
        self.0.changes()
    }
}

impl Progress {
    pub fn open(front_end: &mut impl FrontEnd, lang: Lang) -> (Self, Shelf) {
        // One that is not there may be on a card that is not mounted, so it is not made.
        let Some(folder) = front_end.save_folder().filter(|folder| folder.is_dir()) else {
            front_end.tell(text::NO_SAVE_FOLDER.get(lang));
            front_end.warn(text::NO_SAVE_FOLDER.get(Lang::En));
            return (Self(Storage::none()), Shelf::default());
        };
        let (storage, shelf) = Storage::open(Some(&folder.join(FOLDER)), GAMES);
        (Self(storage), shelf)
    }

    /// Stores what is due in the background. Problems go to the front end, since in the app they would be
    /// on one side only of a netplay.
    pub fn serve(&self, game: &mut Restorable, front_end: &mut impl FrontEnd) {
        game.changes().iter().for_each(|change| self.0.apply(change));
        self.0.catch_up(&mut Stored(game));
        self.0.notices().iter().for_each(|notice| report(notice, game.app.lang(), front_end));
    }

    /// Stores everything before it returns.
    pub fn flush(&self, game: &mut Restorable, front_end: &mut impl FrontEnd) {
        self.serve(game, front_end);
        if let Err(notice) = self.0.flush(&mut Stored(game)) {
            report(&notice, game.app.lang(), front_end);
        }
    }

    /// Writes what the player shares, or gives the event for what they paste.
    pub fn share(&self, share: Share, lang: Lang, front_end: &mut impl FrontEnd) -> Option<Event> {
        let Some(folder) = self.0.folder() else {
            front_end.tell(text::NO_SAVE_FOLDER.get(lang));
            return None;
        };
        let (file, contents): (PathBuf, _) = match share {
            Share::File { stem, extension, contents } => {
                let mut names = (1..).map(|number: u32| folder.join(format!("{stem}-{number}.{extension}")));
                (names.find(|name| !name.exists())?, contents)
            }
            Share::Copy(words) | Share::Link(words) => (folder.join(CLIPBOARD), words.into()),
            Share::Paste | Share::Open => {
                let file = folder.join(CLIPBOARD);
                let words = read_stored(&file).ok().flatten().and_then(|bytes| decode_text(&bytes).ok());
                let words = words.filter(|words| words.len() <= MAX_PASTE_BYTES);
                if words.is_none() {
                    front_end.tell(&fill!(text::NOTHING_TO_PASTE, lang, path = file.display()).to_string());
                }
                return words.map(Event::Pasted);
            }
            // With no tape, nothing is filmed.
            Share::Clip => return None,
        };
        let path = file.display();
        match write_file(&file, &contents) {
            Ok(()) => front_end.tell(&fill!(text::WRITTEN, lang, path).to_string()),
            Err(error) => {
                front_end.warn(&format!("cannot write {path}: {error}"));
                front_end.tell(&fill!(text::NOT_WRITTEN, lang, path).to_string());
            }
        }
        None
    }
}

fn report(notice: &Notice, lang: Lang, front_end: &mut impl FrontEnd) {
    front_end.tell(format!("{} {}", notice.headline.get(lang), notice.explain(lang)).trim_end());
    front_end.warn(&notice.to_string());
}
