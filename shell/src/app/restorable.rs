//! An app that can be written out whole and taken back to that moment, for a front end's save states and netplay.
//!
//! A state holds the shelf, since profiles, records and settings all steer play. So that loading one loses
//! nothing, what is stored is not that shelf but a [`Ledger`], which the app is given back in the menus.

use std::sync::Arc;

use isocade_engine::input::Event;
use isocade_engine::prelude::*;

use super::{App, state};
use crate::store::ledger::{Ledger, Texts, Trust};
use crate::store::{Document, Shelf, Slot};
use crate::{Launch, LaunchError, Output};

/// Who else is running the same app in step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Company {
    /// Nobody.
    Alone,
    /// Guests, who can reach the menus. So only awards are stored.
    Host,
    /// Its host, whose shelf it has. Nothing is stored.
    Guest,
}

/// An [`App`] with save states. It keeps no recording and no tape, which a state could not hold.
pub struct Restorable {
    /// To be ticked only through [`Self::tick`], or nothing is stored.
    pub app: App,
    ledger: Ledger,
    /// Those of the app's shelf.
    texts: Texts,
    /// A state names a document by its place here. They are in order.
    documents: Vec<Document>,
    /// Whether the app's shelf may differ from the ledger's.
    is_adrift: bool,
    /// Whether the app's shelf is a host's. It still is after they have gone, until the play is left.
    is_borrowed: bool,
}

impl Restorable {
    /// Starts up.
    pub fn new(launch: Launch) -> Result<Self, LaunchError> {
        let (games, ledger) = (launch.games, Ledger::new(launch.games, launch.shelf.clone()));
        let mut app = App::new(launch)?;
        app.pace.is_untaped = true;
        let (texts, mut documents) = (ledger.texts.clone(), Vec::from_iter(Document::all(games)));
        documents.sort_unstable();
        Ok(Self { app, ledger, texts, documents, is_adrift: false, is_borrowed: false })
    }

    /// The same for two builds only if each can read the other's states.
    pub fn build_hash(&self) -> u64 {
        state::build_hash(self.app.games)
    }

    /// The progress that is stored.
    pub fn stored(&self) -> &Shelf {
        &self.ledger.shelf
    }

    /// Advances a tick.
    pub fn tick(&mut self, events: &[Event], company: Company) {
        self.app.tick(events);
        self.app.history = None;
        self.ledger.shelf.tick();
        self.follow(company);
        if self.is_adrift && company == Company::Alone && self.app.session.is_none() {
            (self.is_adrift, self.is_borrowed) = (false, false);
            if self.ledger.lend(&mut self.app.shelf, &mut self.texts, |_| true) {
                self.app.lay_out();
            }
        }
    }

    fn follow(&mut self, company: Company) {
        self.is_borrowed |= company == Company::Guest;
        self.is_adrift |= company != Company::Alone;
        let trust = match company {
            _ if self.is_borrowed => Trust::Nothing,
            Company::Alone => Trust::Everything,
            _ => Trust::Awards,
        };
        self.ledger.follow(&mut self.app.shelf, &mut self.texts, trust);
    }

    /// Leaves the page that remaps controls, for a host that applies no bindings. Says whether it was showing.
    pub fn refuse_remapping(&mut self) -> bool {
        let is_remapping = self.app.menus.is_remapping();
        if is_remapping {
            // A state has the page before it instead.
            let App { menus, shelf, .. } = &mut self.app;
            menus.restore(menus.state(), shelf).expect("the page of controls needs nothing");
            self.app.lay_out();
        }
        is_remapping
    }

    /// Shows `lang`, and leaves the stored choice alone.
    pub fn show_lang(&mut self, lang: Lang) {
        self.app.lang = lang;
        self.app.lay_out();
    }

    /// Leaves whatever is going on for the launcher.
    pub fn go_home(&mut self, company: Company) {
        self.close(company);
        self.app.show_launcher(None, Device::Pad);
    }

    /// Has the play in progress stored, as the program ends.
    pub fn close(&mut self, company: Company) {
        self.app.close();
        self.follow(company);
        self.ledger.shelf.hurry();
    }

    /// Takes what is due to be stored. The app's own outputs have none of it.
    pub fn changes(&mut self) -> Vec<Output> {
        self.ledger.changes()
    }

    /// Takes a file that another copy of the program has stored, in place of `document`, unless it cannot.
    pub fn reload(&mut self, document: Document, text: &str) -> bool {
        let (games, shelf) = (self.app.games, &mut self.ledger.shelf);
        let is_taken = shelf.keeping_the_player(|shelf| shelf.load_text(games, document, text).is_ok());
        self.ledger.refresh(document);
        self.is_adrift = true;
        is_taken
    }

    /// Unites such a file with `document`, unless it cannot.
    pub fn merge(&mut self, document: Document, text: &str) -> bool {
        let is_taken = self.ledger.shelf.merge(self.app.games, document, text).is_ok();
        self.ledger.refresh(document);
        self.is_adrift = true;
        is_taken
    }

    /// Adds a state to `out`, leaving out the largest documents if it would otherwise be longer than `room`.
    ///
    /// It is a line of JSON for the app, and then a line for each document, after its number and a space.
    pub fn save(&self, out: &mut Vec<u8>, room: usize) -> Result<(), Invalid> {
        const LONGEST_LABEL: usize = "\n99999 ".len();
        self.app.write_state(out).map_err(Invalid::because)?;
        let mut left =
            room.checked_sub(out.len()).ok_or_else(|| Invalid::because("the play is too large"))?;
        let numbered = |(document, text)| Some((self.documents.binary_search(document).ok()?, text));
        let mut texts: Vec<(usize, &Arc<str>)> = self.texts.iter().filter_map(numbered).collect();
        texts.sort_by_key(|(_, text)| text.len());
        for (number, text) in texts {
            let Some(rest) = left.checked_sub(text.len() + LONGEST_LABEL) else { break };
            left = rest;
            out.extend(format!("\n{number} ").as_bytes());
            out.extend(text.as_bytes());
        }
        Ok(())
    }

    /// Goes to a state that this build has [saved](Self::save). On an error nothing has changed. Someone who is
    /// alone keeps their settings and their language.
    pub fn load(&mut self, state: &[u8], company: Company) -> Result<(), Invalid> {
        let mut lines = std::str::from_utf8(state).map_err(Invalid::because)?.split('\n');
        let json = lines.next().unwrap_or_default();
        let mut texts = lines.map(|line| self.read_line(line)).collect::<Result<Texts, _>>()?;
        let mut shelf = self.app.shelf.clone();
        for &gone in self.texts.keys().filter(|it| !texts.contains_key(it)) {
            shelf.copy(gone, &mut Shelf::default());
        }
        for (&document, text) in texts.iter().filter(|&(it, text)| self.texts.get(it) != Some(text)) {
            shelf.load_text(self.app.games, document, text).map_err(Invalid::because)?;
        }
        let is_alone = company == Company::Alone;
        if is_alone {
            self.ledger.lend(&mut shelf, &mut texts, |slot| matches!(slot, Slot::Settings | Slot::Controls));
        }
        self.app.read_state(json.as_bytes(), shelf, is_alone.then_some(self.app.lang))?;
        (self.texts, self.is_adrift) = (texts, true);
        self.is_borrowed |= company == Company::Guest;
        Ok(())
    }

    fn read_line(&self, line: &str) -> Result<(Document, Arc<str>), Invalid> {
        let read = |(number, text): (&str, &str)| {
            Some((*self.documents.get(number.parse::<usize>().ok()?)?, text.into()))
        };
        line.split_once(' ').and_then(read).ok_or_else(|| Invalid::because("it holds an unknown document"))
    }
}
