//! The numbered menus of play in text. A line that is refused leaves the same question open.

mod pages;

use isocade_engine::prelude::*;
use isocade_engine::terminal::{Ink, Page, Terminal};

use crate::rules::{Deal, Event, Move, Position, Refusal, Stock, Supply, Upgrade};
use crate::text::{self, Note, terminal};

/// A question that a line answers.
#[derive(Clone, Copy, Debug, Default)]
enum Menu {
    #[default]
    Main,
    Shop,
    Quantity(Supply),
    Upgrades,
}

#[derive(Debug, Default)]
pub struct Menus {
    open: Menu,
    /// Where the latest line leads unless the rules refuse it; `None` if it made no sense.
    next: Option<Menu>,
}

impl Terminal<Position> for Menus {
    fn open(&mut self, Context { position, .. }: &Context<Position>, page: &mut Page) {
        pages::introduction(position, page);
        if position.books.outcome.is_none() {
            pages::morning(position, false, page);
        }
        present(self.open, false, position, page);
    }

    fn control(&mut self, context: &Context<Position>, line: &str, page: &mut Page, moves: &mut Moves<Move>) {
        // Digits alone: Rust's own parser would take a sign.
        let number = line.parse().ok().filter(|_| line.bytes().all(|byte| byte.is_ascii_digit()));
        self.next = number.and_then(|number| choose(self.open, number, &context.position, page, moves));
    }

    fn show(&mut self, Context { position, .. }: &Context<Position>, events: &[Event], page: &mut Page) {
        let Some(next) = self.next else { return refuse(Refusal::Invalid, self.open, position, page) };
        for event in events {
            match *event {
                Event::Dealt(deal, cost) => pages::summary(Note::Dealt(deal, cost), position, page),
                Event::Refused(refusal) => return refuse(refusal, self.open, position, page),
                Event::Traded(ref day) => pages::summary(Note::Closed(day.takings), position, page),
            }
        }
        self.open = next;
        present(next, !events.is_empty(), position, page);
    }
}

/// Takes `number` as the answer to `menu`, and returns the menu that it leads to.
fn choose(
    menu: Menu,
    number: u32,
    position: &Position,
    page: &mut Page,
    moves: &mut Moves<Move>,
) -> Option<Menu> {
    match (menu, number) {
        (Menu::Main, 1) | (Menu::Quantity(_) | Menu::Upgrades, 0) => return Some(Menu::Shop),
        (Menu::Main, 2) => moves.push(Move::Trade(Stock::NONE)),
        (Menu::Main, 3) => pages::statistics(position, page),
        (Menu::Main, 4) => page.save_and_quit(),
        (Menu::Shop, 0) => {}
        (Menu::Shop, 1..=3) => return Some(Menu::Quantity(Supply::ALL[number as usize - 1])),
        (Menu::Shop, 4) => moves.push(Move::Make(Deal::Buy(position.top_up()))),
        (Menu::Shop, 5) => return Some(Menu::Upgrades),
        (Menu::Shop, 6) => moves.push(Move::Make(Deal::Accept)),
        (Menu::Quantity(supply), _) => moves.push(Move::Make(Deal::Buy(Stock::only(supply, number)))),
        (Menu::Upgrades, _) => moves.push(Move::Make(Deal::Install(*Upgrade::ALL.get(number as usize - 1)?))),
        (Menu::Main | Menu::Shop, _) => return None,
    }
    if moves.is_empty() {
        pages::summary(Note::Standing, position, page);
    }
    Some(Menu::Main)
}

fn refuse(refusal: Refusal, menu: Menu, position: &Position, page: &mut Page) {
    let lang = page.lang;
    page.line(Ink::Error, text::refusal::INVALID.get(lang));
    if let Some(cause) = text::cause(refusal, lang) {
        page.paragraph(Ink::Error, cause);
    }
    prompt(menu, position, page);
}

/// The morning is told only if it `has_news`, since it would push the chart off a short terminal.
fn present(menu: Menu, has_news: bool, position: &Position, page: &mut Page) {
    let lang = page.lang;
    if let Some(ending) = text::ending(&position.books, lang) {
        page.end_line().line(Ink::Title, ending.banner).paragraph(Ink::Plain, ending.detail);
        page.line(Ink::Own, fill!(terminal::SCORE, lang, score = position.standing().score));
        page.quits = true;
    } else if page.quits {
        page.end_line().line(Ink::Good, terminal::SAVED.get(lang));
    } else {
        match menu {
            Menu::Main => {
                if has_news {
                    pages::morning(position, true, page);
                }
                pages::actions(page);
            }
            Menu::Shop => pages::shop(position, page),
            Menu::Upgrades => pages::upgrades(position, page),
            Menu::Quantity(_) => {}
        }
        prompt(menu, position, page);
    }
}

fn prompt(menu: Menu, position: &Position, page: &mut Page) {
    let lang = page.lang;
    if let Menu::Quantity(it) = menu {
        let (supply, room) = (text::supply::NOUNS[it as usize].get(lang), position.room_for(it));
        page.span(Ink::Notice, fill!(terminal::HOW_MUCH, lang, supply, room));
    } else {
        page.span(Ink::Notice, terminal::CHOICE.get(lang));
    }
}
