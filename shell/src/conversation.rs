//! A game played in text, with the same saves and records as in the window.

use isocade_engine::prelude::*;
use isocade_engine::terminal::{Ink, Page};
use isocade_engine::{Cue, Options};

use crate::menus::words::unplayable;
use crate::session::Session;
use crate::store::{Document, FileError, Shelf, Slot};
use crate::text;
use crate::text::BOTS_PLAY;
use crate::{Cartridge, Games, Launch, LaunchError, Output};

/// Who is on the other end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reader {
    /// A person, who is asked about a game in progress and whose every turn is saved.
    Person,
    /// A program, which must get the same answers each time: it is asked nothing, and only a save that it
    /// asks for is stored. It continues that save unless it names another start.
    Pipe,
}

/// The text counterpart of [`App`](crate::App), for one game.
pub struct Conversation {
    session: Session,
    /// The game in progress, until the reader has chosen between it and `session`.
    stored: Option<(Slot, Session)>,
    /// Whether the shelf's save is of another play, which only a request may replace.
    spares_stored: bool,
    reader: Reader,
    shelf: Shelf,
    lang: Lang,
}

impl Conversation {
    /// Starts `game`, and returns its first page.
    pub fn open(
        launch: Launch,
        game: &'static Cartridge,
        reader: Reader,
        columns: usize,
    ) -> Result<(Self, Page), LaunchError> {
        let (header, id) = (&launch.header, game.info.id);
        let options = launch.set_options(Options::new(game.info.options))?;
        let setup = Setup { seed: header.seed.unwrap_or(launch.fresh_seed), options };
        let loaded = launch.saved_play(game)?;
        let session = loaded.unwrap_or_else(|| Session::new(launch.games, game, setup, &launch.shelf));
        let edition = session.play.cartridge;
        edition.has_terminal.then_some(()).ok_or(LaunchError::NoTerminal(edition.info.edition_id()))?;

        let (lang, shelf) = (launch.lang(), launch.shelf.clone().on(header.date));
        let mut page = Page::new(lang, columns);
        let mut this = Self { session, stored: None, spares_stored: false, reader, shelf, lang };
        let names_mode =
            header.state.is_some() || header.options.iter().any(|(key, _)| key.eq_ignore_ascii_case("mode"));
        let in_progress = match names_mode {
            true => this.shelf.in_progress(id, this.session.mode()),
            false => this.shelf.latest(id),
        };
        if let Some(slot) = launch.slot_of_saved_play(game) {
            this.session.take_up(slot, &mut this.shelf);
        } else if let Some((slot, _)) = in_progress {
            match Session::from_shelf(launch.games, game, slot, &mut this.shelf) {
                Some(Ok(stored)) if reader == Reader::Person => this.stored = Some((slot, stored)),
                Some(Ok(stored)) if launch.agrees_with(stored.setup()) => {
                    this.continue_stored(slot, stored, &mut page)
                }
                Some(Ok(stored)) => this.spares_stored = stored.mode() == this.session.mode(),
                Some(Err(cause)) => {
                    page.paragraph(
                        Ink::Error,
                        fill!(
                            text::UNPLAYABLE_BECAUSE,
                            lang,
                            cause = unplayable(this.shelf.own(slot), &cause, lang)
                        ),
                    );
                }
                None => {}
            }
        }
        this.describe(&mut page);
        Ok((this, page))
    }

    fn continue_stored(&mut self, slot: Slot, stored: Session, page: &mut Page) {
        page.paragraph(Ink::Faint, text::CONTINUING.get(self.lang));
        self.session = stored;
        self.session.take_up(slot, &mut self.shelf);
    }

    /// Adds how things stand to `page`.
    pub fn describe(&mut self, page: &mut Page) {
        if self.stored.is_some() {
            page.span(Ink::Notice, text::ASK_CONTINUE.get(self.lang));
            return;
        }
        self.session.hand_over(Device::Keyboard);
        if self.session.is_bots() {
            page.paragraph(Ink::Faint, BOTS_PLAY.get(self.lang));
        }
        self.session.play.machine.answer(None, page);
        self.forget_if_over();
    }

    /// A page tells the whole of an ending, and has no way to sign a record.
    fn forget_if_over(&mut self) {
        self.session.dismiss_result();
        if !self.session.is_worth_keeping() {
            self.session.autosave(&mut self.shelf);
        }
    }

    /// Whether a real terminal should send each key as a command.
    pub fn takes_single_keys(&self) -> bool {
        self.stored.is_none() && self.session.play.machine.takes_single_keys()
    }

    /// Answers one command.
    pub fn answer(&mut self, command: &str, columns: usize) -> Page {
        let (command, mut page) = (command.trim(), Page::new(self.lang, columns));
        if let Some((slot, stored)) = self.stored.take() {
            if command.is_empty() || is_among(command, text::YES_ANSWERS) {
                self.continue_stored(slot, stored, &mut page);
            } else if !is_among(command, text::NO_ANSWERS) {
                self.stored = Some((slot, stored));
            }
            self.describe(&mut page);
            return page;
        }
        self.session.play.machine.answer(Some(command), &mut page);
        let is_asked = page.cues.contains(&Cue::Leave);
        if is_asked && std::mem::take(&mut self.spares_stored) {
            page.paragraph(Ink::Faint, text::SAVE_REPLACES.get(self.lang));
        }
        self.session.settle(&page.cues, &mut self.shelf);
        self.forget_if_over();
        if is_asked || self.reader == Reader::Person {
            self.session.autosave(&mut self.shelf);
        }
        page
    }

    /// As [`App::merge`](crate::App::merge).
    pub fn merge(&mut self, games: Games, document: Document, text: &str) -> Result<(), FileError> {
        self.shelf.merge(games, document, text)
    }

    /// Takes what the host has to store.
    pub fn outputs(&mut self) -> impl Iterator<Item = Output> {
        let mut outputs = Vec::new();
        self.shelf.hurry();
        self.shelf.flush(&mut outputs);
        outputs.into_iter()
    }
}

/// Whether `command` is one of the words of `answers`, in any language.
fn is_among(command: &str, answers: Text) -> bool {
    let command = command.to_lowercase();
    Lang::ALL.into_iter().flat_map(|lang| answers.get(lang).split(' ')).any(|word| word == command)
}
