//! A kiosk's menu for its owner: which page is up, and what each choice does.

mod input_test;
mod pages;

use std::sync::Arc;

use isocade_engine::Cue;
use isocade_engine::input::Event;
use isocade_engine::prelude::*;
use isocade_engine::ui::{Activation, Id};

use self::input_test::InputTest;
use super::dialog::Dialog;
use super::launcher::card_id;
use crate::kiosk::Venue;
use crate::store::{Choices, Settings, Shelf};
use crate::{Cartridge, find_game, text};

/// What the owner's choice needs from outside their menu.
pub enum Request {
    /// Another of its pages is up.
    Focus(Option<Id>),
    Controls,
    Choose(Choices),
    Reopen,
    ShutDown,
    Leave,
}

/// What is done only once it is confirmed.
#[derive(Clone, Copy)]
enum Deed {
    /// The score at a place, or else all of a game's.
    ClearScores(&'static GameInfo, Option<usize>),
    ClearEveryGame,
    ShutDown,
}

impl Deed {
    fn dialog(self) -> Dialog {
        let clear = |question, note| Dialog { question, note, confirm: text::CLEAR };
        match self {
            Self::ClearScores(_, Some(_)) => clear(text::ASK_CLEAR_SCORE, text::CANNOT_BE_UNDONE),
            Self::ClearScores(_, None) => clear(text::ASK_CLEAR_SCORES, text::CLEARS_THIS_GAME),
            Self::ClearEveryGame => clear(text::ASK_CLEAR_SCORES, text::CLEARS_EVERY_GAME),
            Self::ShutDown => {
                Dialog { question: text::ASK_SHUT_DOWN, note: text::WAIT_TO_UNPLUG, confirm: text::SHUT_DOWN }
            }
        }
    }
}

#[derive(Clone)]
enum Page {
    Main,
    Games,
    Game(&'static GameInfo),
    Scores(&'static GameInfo),
    InputTest(InputTest),
    Confirm(Deed),
}

#[derive(Clone)]
pub struct Owner {
    pub venue: Arc<Venue>,
    page: Page,
}

impl Owner {
    pub fn new(venue: Arc<Venue>) -> Self {
        Self { venue, page: Page::Main }
    }

    pub fn tick(&mut self, events: &[Event], cues: &mut Vec<Cue>) {
        if let Page::InputTest(test) = &mut self.page
            && !test.tick(events, cues)
        {
            self.page = Page::Main;
        }
    }

    pub fn choose(
        &mut self,
        Activation { id, step }: Activation,
        lang: Lang,
        shelf: &mut Shelf,
    ) -> Option<Request> {
        let mut choices = self.venue.choices.clone();
        let named = |id| Some(Id::new(id));
        let (page, focus) = match (&self.page, &*id) {
            (Page::Main, "back") => return Some(Request::Reopen),
            (Page::Main, "controls") => return Some(Request::Controls),
            (Page::Main, "quit") => return Some(Request::Leave),
            (Page::Main, "volume") => {
                let volume = choices.volume.saturating_add_signed(step as i8).min(Settings::MAX_VOLUME);
                return Some(Request::Choose(Choices { volume, ..choices }));
            }
            (Page::Main, "language") => {
                return Some(Request::Choose(Choices { lang: Some(lang.next()), ..choices }));
            }
            (Page::Main, "games") => (Page::Games, None),
            (Page::Main, "input-test") => (Page::InputTest(InputTest::default()), None),
            (Page::Main, "clear-all") => (Page::Confirm(Deed::ClearEveryGame), None),
            (Page::Main, _) => (Page::Confirm(Deed::ShutDown), None),
            (Page::Games, "back") => (Page::Main, named("games")),
            (Page::Games, id) => {
                (Page::Game(find_game(self.venue.all, id.strip_prefix("game-")?)?.info), None)
            }
            (Page::Game(game), "back") => (Page::Games, Some(card_id(game))),
            (Page::Game(game), "scores") => (Page::Scores(game), None),
            (Page::Game(game), id) => {
                match id.strip_prefix("option-") {
                    Some(key) => self.step_option(&mut choices, game, key, step),
                    None => self.toggle_offer(&mut choices, game),
                }
                return Some(Request::Choose(choices));
            }
            (Page::Scores(game), "back") => {
                (Page::Game(find_game(self.venue.all, game.id)?.info), named("scores"))
            }
            (Page::Scores(game), "mode") => {
                let editions = find_game(self.venue.all, game.id)?.editions().map(|it| it.info).cycle();
                let next = editions.skip_while(|it| it.edition_id() != game.edition_id()).nth(1)?;
                (Page::Scores(next), named("mode"))
            }
            (Page::Scores(game), _) => {
                let place = id.number_after("score-").map(|number| number - 1);
                (Page::Confirm(Deed::ClearScores(game, place)), None)
            }
            (Page::InputTest(_), _) => (Page::Main, named("input-test")),
            (Page::Confirm(Deed::ShutDown), "confirm") => return Some(Request::ShutDown),
            (&Page::Confirm(Deed::ClearScores(game, place)), answer) => {
                if answer == "confirm" {
                    clear_scores(game, place, shelf);
                }
                (Page::Scores(game), named("back"))
            }
            (Page::Confirm(_), "confirm") => {
                self.venue
                    .all
                    .iter()
                    .flat_map(Cartridge::editions)
                    .for_each(|game| clear_scores(game.info, None, shelf));
                (Page::Main, None)
            }
            (Page::Confirm(_), _) => (Page::Main, None),
        };
        self.page = page;
        Some(Request::Focus(focus))
    }

    /// A game comes back to its place in the file's order, or else to the end. The last one on offer stays.
    fn toggle_offer(&self, choices: &mut Choices, game: &GameInfo) {
        choices.games = self.venue.games.iter().map(|game| game.info.id.to_owned()).collect();
        if !self.venue.offers(game) {
            choices.games.push(game.id.to_owned());
            let place = |id: &String| self.venue.on_file.games.iter().position(|other| other == id);
            choices.games.sort_by_key(|id| place(id).unwrap_or(usize::MAX));
        } else if choices.games.len() > 1 {
            choices.games.retain(|id| id != game.id);
        }
    }

    /// Steps through the values of an option, and through leaving it to the visitor.
    fn step_option(&self, choices: &mut Choices, game: &GameInfo, key: &str, step: i32) {
        let values = game.options.iter().filter(|it| it.key == key).flat_map(GameOption::offered_values);
        let values = Vec::from_iter(std::iter::once(None).chain(values.map(Some)));
        let index = values.iter().position(|it| it.as_deref() == self.venue.value_of(game, key)).unwrap_or(0);
        let options = choices.options.entry(game.id.to_owned()).or_default();
        match values[(index as i32 + step).rem_euclid(values.len() as i32) as usize].clone() {
            Some(value) => options.insert(key.to_owned(), value),
            None => options.remove(key),
        };
    }

    pub fn lay_out(&self, shelf: &Shelf, screen: &Screen, layout: &mut Layout) {
        layout.about(std::mem::discriminant(&self.page));
        match self.page {
            Page::Main => pages::main(&self.venue, screen, layout),
            Page::Games => pages::games(&self.venue, shelf, screen, layout),
            Page::Game(game) => pages::game(&self.venue, game, screen, layout),
            Page::Scores(game) => pages::scores(&self.venue, game, shelf, screen, layout),
            // Every key and button is under test, so none may lead out.
            Page::InputTest(_) => return layout.add(pages::back_button(screen).focusable(false)),
            Page::Confirm(deed) => return deed.dialog().lay_out(screen, layout),
        }
        layout.add(pages::back_button(screen).back());
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let heading = match self.page {
            Page::Main => text::OWNERS_MENU,
            Page::Games => text::GAMES,
            Page::Game(game) | Page::Scores(game) => game.short_title,
            Page::InputTest(_) => text::INPUT_TEST,
            Page::Confirm(deed) => return deed.dialog().draw(canvas),
        };
        pages::draw(canvas, heading);
        if let Page::InputTest(test) = &self.page {
            test.draw(canvas, pages::body(&canvas.screen));
        }
    }
}

/// Clears the score at `place`, or else all of them, the medals and the statistics.
fn clear_scores(game: &'static GameInfo, place: Option<usize>, shelf: &mut Shelf) {
    let points = shelf.edit_records(game.edition_id(), |records| match place {
        Some(place) => (place < records.scores.len()).then(|| records.scores.remove(place).points),
        None => {
            (records.scores, records.medals, records.statistics) = Default::default();
            None
        }
    });
    shelf.edit_cabinet(|cabinet| cabinet.forget_bests(game.edition_id(), points));
}
