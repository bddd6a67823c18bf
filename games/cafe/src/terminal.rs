//! The numbered menus of play in text. A line that is refused leaves the same question open.

mod pages;

use isocade_engine::terminal::{Ink, Page};

use crate::rules::{Business, Deal, Refusal, Stock, Supply, Upgrade};
use crate::text::{self, Note};

/// The question that the next line answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Main,
    Shop,
    Quantity(Supply),
    Upgrades,
}

pub fn open(business: &Business, page: &mut Page) {
    let lang = page.lang;
    page.line(Ink::Title, "CAFÉ").paragraph(Ink::Plain, text::goal(lang));
    if business.almanac.has_rival {
        page.paragraph(Ink::Plain, text::rival_terms(lang));
    }
    pages::recipes(page.end_line());
    if business.books.outcome.is_none() {
        pages::morning(business, false, page);
    }
    present(Menu::Main, false, business, page);
}

/// Answers `command`, and returns the menu that is then open.
pub fn answer(menu: Menu, command: &str, business: &mut Business, page: &mut Page) -> Menu {
    let (lang, before) = (page.lang, business.books.clone());
    match whole_number(command).and_then(|number| choose(menu, number, business, page)) {
        Ok(next) => {
            present(next, business.books != before, business, page);
            next
        }
        Err(refusal) => {
            page.line(Ink::Error, text::INVALID.get(lang));
            if let Some(cause) = text::cause(refusal, lang) {
                page.paragraph(Ink::Error, cause);
            }
            pages::prompt(menu, business, page);
            menu
        }
    }
}

/// Digits alone: Rust's own parser would take a sign.
fn whole_number(command: &str) -> Result<u32, Refusal> {
    command.parse().ok().filter(|_| command.bytes().all(|byte| byte.is_ascii_digit())).ok_or(Refusal::Invalid)
}

fn choose(menu: Menu, number: u32, business: &mut Business, page: &mut Page) -> Result<Menu, Refusal> {
    let top_up = business.top_up();
    let mut make = |deal| business.make(deal).map(|cost| Note::Dealt(deal, cost));
    let note = match (menu, number) {
        (Menu::Main, 1) | (Menu::Quantity(_) | Menu::Upgrades, 0) => return Ok(Menu::Shop),
        (Menu::Main, 2) => Note::Closed(business.trade().0),
        (Menu::Main, 3) => {
            pages::statistics(business, page);
            Note::Standing
        }
        (Menu::Main, 4) => {
            page.save_and_quit();
            Note::Standing
        }
        (Menu::Shop, 0) => Note::Standing,
        (Menu::Shop, 1..=3) => return Ok(Menu::Quantity(Supply::ALL[number as usize - 1])),
        (Menu::Shop, 4) => make(Deal::Buy(top_up))?,
        (Menu::Shop, 5) => return Ok(Menu::Upgrades),
        (Menu::Shop, 6) => make(Deal::Accept)?,
        (Menu::Quantity(supply), _) => make(Deal::Buy(Stock::only(supply, number)))?,
        (Menu::Upgrades, _) => {
            make(Deal::Install(*Upgrade::ALL.get(number as usize - 1).ok_or(Refusal::Invalid)?))?
        }
        (Menu::Main | Menu::Shop, _) => return Err(Refusal::Invalid),
    };
    pages::summary(note, business, page);
    Ok(Menu::Main)
}

/// The morning is told only if it `has_news`, since it would push the chart off a short terminal.
fn present(menu: Menu, has_news: bool, business: &Business, page: &mut Page) {
    let lang = page.lang;
    if let Some(ending) = text::ending(&business.books, lang) {
        page.end_line().line(Ink::Title, ending.banner).paragraph(Ink::Plain, ending.detail);
        page.line(Ink::Own, format_args!("{} {}", lang.pick("Score:", "Score\u{a0}:"), business.score()));
        page.quits = true;
    } else if page.quits {
        page.end_line()
            .line(Ink::Good, lang.pick("Game saved. See you soon!", "Partie sauvegardée. À bientôt\u{a0}!"));
    } else {
        match menu {
            Menu::Main => {
                if has_news {
                    pages::morning(business, true, page);
                }
                pages::actions(page);
            }
            Menu::Shop => pages::shop(business, page),
            Menu::Upgrades => pages::upgrades(business, page),
            Menu::Quantity(_) => {}
        }
        pages::prompt(menu, business, page);
    }
}
