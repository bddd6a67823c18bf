//! What play in text prints.

use std::fmt::Display;

use isocade_engine::prelude::*;
use isocade_engine::terminal::{Ink, Page};

use super::Menu;
use crate::rules::tuning::*;
use crate::rules::{Business, Deal, Drink, Money, Stock, Supply, Upgrade};
use crate::text::{self, Note};

const LABEL_COLUMNS: usize = 16;
const BAR_COLUMNS: usize = 16;

fn heading(page: &mut Page, title: impl Display) {
    page.end_line().line(Ink::Title, format_args!("== {title} =="));
}

/// Starts a line with `label`, in a column of its own.
fn labelled(page: &mut Page, label: impl Display) -> &mut Page {
    page.span(Ink::Plain, format_args!("{:LABEL_COLUMNS$}", label.to_string()))
}

fn item(page: &mut Page, number: usize, words: impl Display) {
    page.span(Ink::Notice, format_args!("{number}. ")).paragraph(Ink::Plain, words);
}

fn amounts(stock: Stock, lang: Lang) -> String {
    let present = Supply::ALL.into_iter().filter(|&it| stock[it] > 0);
    present
        .map(|it| format!("{} x{}", text::some_supply(it, lang), stock[it]))
        .collect::<Vec<_>>()
        .join(" + ")
}

pub fn prompt(menu: Menu, business: &Business, page: &mut Page) {
    let lang = page.lang;
    match menu {
        Menu::Quantity(supply) => {
            let question = Text::new(
                "How much {}? (up to {}, 0 to go back) ",
                "Combien de {}\u{a0}? ({} au plus, 0 pour revenir) ",
            );
            page.span(
                Ink::Notice,
                question.fill(lang, [&text::some_supply(supply, lang), &business.room_for(supply)]),
            )
        }
        _ => page.span(Ink::Notice, lang.pick("Your choice: ", "Votre choix\u{a0}: ")),
    };
}

pub fn recipes(page: &mut Page) {
    let lang = page.lang;
    let terms = Text::new(
        "Recipes: {} a cup, and a day costs {}",
        "Recettes\u{a0}: {} la tasse, {} de frais par jour",
    );
    page.paragraph(Ink::Title, terms.fill(lang, [&CUP_PRICE.shown(lang), &DAILY_COSTS.shown(lang)]));
    for drink in Drink::ALL {
        labelled(page, text::drink(drink, lang)).paragraph(Ink::Faint, amounts(drink.recipe(), lang));
    }
}

/// The balance and the reputation are left out after a summary, which has just given them.
pub fn morning(business: &Business, follows_summary: bool, page: &mut Page) {
    let (lang, books, today) = (page.lang, &business.books, business.today());
    heading(page, text::DAY_OF.fill(lang, [&books.day, &LAST_DAY]));
    if !follows_summary {
        labelled(page, text::BALANCE.get(lang)).line(Ink::Own, books.balance.shown(lang));
        labelled(page, text::REPUTATION.get(lang)).line(Ink::Own, books.reputation);
    }
    if let Some(rival) = business.rivalry() {
        labelled(page, text::RIVAL.get(lang)).line(Ink::Notice, text::rivalry(rival, lang));
    }
    for supply in Supply::ALL {
        let days = business.days_of(supply, 0);
        labelled(page, text::supply(supply, lang)).span(Ink::Own, books.inventory[supply]);
        page.line(
            if days < 1.0 { Ink::Bad } else { Ink::Faint },
            format_args!(" ({})", text::days(days, lang)),
        );
    }
    let skies = [today.weather].into_iter().chain(business.almanac.forecast(books.day));
    let skies: Vec<_> = skies.map(|weather| text::weather(weather, lang)).collect();
    labelled(page, lang.pick("Forecast", "Prévisions"));
    page.paragraph(
        Ink::Plain,
        format_args!("{} ({})", text::expected_visitors(business, lang), skies.join(" > ")),
    );
    if business.expects_a_rush() {
        let limit = Text::new("You can make only {} cups.", "Vous ne pouvez préparer que {} tasses.");
        page.paragraph(Ink::Bad, limit.fill(lang, [&business.capacity()]));
    }
    if let Some(event) = today.event {
        page.end_line().line(Ink::Notice, text::event_title(event, lang));
        page.paragraph(Ink::Plain, text::event_story(event, books.has_cat, lang));
    }
    if business.open_offer().is_some() {
        let how =
            Text::new("To accept ({}), choose 1 and then 6.", "Pour accepter ({}), choisissez 1 puis 6.");
        page.paragraph(Ink::Notice, how.fill(lang, [&(-business.cost(Deal::Accept)).signed(lang)]));
    }
}

pub fn actions(page: &mut Page) {
    let lang = page.end_line().lang;
    (1..).zip(text::ACTIONS).for_each(|(number, action)| item(page, number, action.get(lang)));
}

pub fn shop(business: &Business, page: &mut Page) {
    let (lang, today) = (page.lang, business.today());
    heading(page, text::ACTIONS[0].get(lang));
    labelled(page, text::BALANCE.get(lang)).line(Ink::Own, business.books.balance.shown(lang));
    page.paragraph(Ink::Faint, text::bulk_terms(lang));
    if let Some(warning) = text::waste_warning(business, lang) {
        page.paragraph(Ink::Bad, warning);
    }
    let line = Text::new(
        "{}: {} ({}% on the usual price), {} in stock",
        "{}\u{a0}: {} ({}\u{a0}% sur le prix habituel), {} en stock",
    );
    for (number, supply) in (1..).zip(Supply::ALL) {
        let (markup, held) =
            (format!("{:+}", today.markup_percent(supply)), business.books.inventory[supply]);
        item(
            page,
            number,
            line.fill(lang, [&text::supply(supply, lang), &today.price(supply).shown(lang), &markup, &held]),
        );
    }
    let order = business.top_up();
    if order == Stock::NONE {
        page.line(
            Ink::Faint,
            lang.pick("4. Top up: nothing is needed", "4. Compléter\u{a0}: rien ne manque"),
        );
    } else {
        let line = Text::new("Top up for today: {}, {}", "Compléter pour la journée\u{a0}: {}, {}");
        item(page, 4, line.fill(lang, [&amounts(order, lang), &business.cost(Deal::Buy(order)).shown(lang)]));
    }
    item(page, 5, text::UPGRADES.get(lang));
    if let Some(event) = business.open_offer() {
        let (line, gain) =
            (Text::new("Accept: {}, {}", "Accepter\u{a0}: {}, {}"), -business.cost(Deal::Accept));
        item(page, 6, line.fill(lang, [&text::event_title(event, lang), &gain.signed(lang)]));
    }
    item(page, 0, text::BACK.get(lang));
}

pub fn upgrades(business: &Business, page: &mut Page) {
    let lang = page.lang;
    heading(page, text::UPGRADES.get(lang));
    for (number, upgrade) in (1..).zip(Upgrade::ALL) {
        let price = upgrade.price().shown(lang);
        let terms: &dyn Display = if business.owns(upgrade) { &text::INSTALLED.get(lang) } else { &price };
        let line = Text::new("{} ({}): {}", "{} ({})\u{a0}: {}");
        item(
            page,
            number,
            line.fill(lang, [&text::upgrade(upgrade, lang), terms, &text::benefit(upgrade, lang)]),
        );
    }
    item(page, 0, text::BACK.get(lang));
}

pub fn summary(note: Note, business: &Business, page: &mut Page) {
    heading(page, note.title(business.books.day, page.lang));
    note.rows(&business.books, page.lang, |row| {
        labelled(page, row.label).line(row.ink, row.value);
    });
}

pub fn statistics(business: &Business, page: &mut Page) {
    /// What a terminal of 24 lines has left above the summary and the menu.
    const MOST_DAYS: usize = 8;
    let (lang, books) = (page.lang, &business.books);
    heading(page, text::STATISTICS.get(lang));
    recipes(page);
    labelled(page.end_line(), text::CUPS_SOLD.get(lang)).line(Ink::Own, books.cups_sold).end_line();
    let first_day = business.days_closed() + 1 - books.history.len() as u32;
    let days_apart = books.history.len().div_ceil(MOST_DAYS).max(1);
    for (day, closing) in (first_day..).zip(&books.history).step_by(days_apart) {
        chart_row(page, format!("{} {day}", lang.pick("Day", "Jour")), closing.balance, closing.reputation);
    }
    chart_row(page, lang.pick("Now", "Actuel").into(), books.balance, books.reputation);
    chart_row(page, lang.pick("Goal", "Objectif").into(), GOAL_BALANCE, GOAL_REPUTATION);
}

/// Two bars that are full at the goals; a narrow page gets shorter ones.
fn chart_row(page: &mut Page, label: String, balance: Money, reputation: i32) {
    const FIGURE_COLUMNS: usize = 28;
    let columns = (page.columns.saturating_sub(FIGURE_COLUMNS) / 2).min(BAR_COLUMNS);
    let bars = [
        (
            format!("{:>11}", balance.shown(page.lang).to_string()),
            balance.share_of(GOAL_BALANCE),
            Ink::Notice,
        ),
        (format!("{reputation:>5}"), reputation as f32 / GOAL_REPUTATION as f32, Ink::Good),
    ];
    page.span(Ink::Plain, format_args!("{label:8}"));
    for (figure, share, ink) in bars {
        let filled = ((share * columns as f32) as usize).min(columns);
        page.span(Ink::Plain, figure).span(ink, format_args!(" {}", "#".repeat(filled)));
        page.span(Ink::Faint, ".".repeat(columns - filled));
    }
    page.end_line();
}
