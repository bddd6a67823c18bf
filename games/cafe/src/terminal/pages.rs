//! What play in text prints.

use std::fmt::Display;

use isocade_engine::prelude::*;
use isocade_engine::terminal::{Ink, Page};

use crate::rules::tuning::*;
use crate::rules::{Closing, Deal, Drink, Position, Stock, Supply, Upgrade};
use crate::text::{self, Note, gain, money, terminal};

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
    let amount = |it: Supply| {
        let supply = text::supply::NOUNS[it as usize].get(lang);
        fill!(terminal::AMOUNT, lang, supply, count = stock[it]).to_string()
    };
    present.map(amount).collect::<Vec<_>>().join(" + ")
}

pub fn introduction(position: &Position, page: &mut Page) {
    let (lang, balance) = (page.lang, money(GOAL_BALANCE, page.lang));
    let goal = fill!(terminal::GOAL, lang, balance, reputation = GOAL_REPUTATION, day = LAST_DAY);
    page.line(Ink::Title, terminal::TITLE.get(lang)).paragraph(Ink::Plain, goal);
    if position.almanac.config.has_rival {
        page.paragraph(Ink::Plain, text::tip::RIVAL.get(lang));
    }
    recipes(page.end_line());
}

fn recipes(page: &mut Page) {
    let lang = page.lang;
    let (price, costs) = (money(CUP_PRICE, lang), money(DAILY_COSTS, lang));
    page.paragraph(Ink::Title, fill!(terminal::RECIPES, lang, price, costs));
    for drink in Drink::ALL {
        labelled(page, text::drink(drink, lang)).paragraph(Ink::Faint, amounts(drink.recipe(), lang));
    }
}

/// The balance and the reputation are left out after a summary, which has just given them.
pub fn morning(position: &Position, follows_summary: bool, page: &mut Page) {
    let (lang, books, today) = (page.lang, &position.books, position.today());
    heading(page, fill!(text::DAY_OF, lang, day = books.day, days = LAST_DAY));
    if !follows_summary {
        labelled(page, text::BALANCE.get(lang)).line(Ink::Own, money(books.balance, lang));
        labelled(page, text::REPUTATION.get(lang)).line(Ink::Own, books.reputation);
    }
    if let Some(rival) = position.rivalry() {
        let percent = -(rival.percent_taken as i32);
        let rivalry = fill!(terminal::RIVALRY, lang, reputation = rival.reputation, percent);
        labelled(page, terminal::RIVAL.get(lang)).line(Ink::Notice, rivalry);
    }
    for supply in Supply::ALL {
        let days = position.days_of(supply, 0);
        labelled(page, text::supply(supply, lang)).span(Ink::Own, books.inventory[supply]);
        let ink = if days < 1.0 { Ink::Bad } else { Ink::Faint };
        page.line(ink, format_args!(" ({})", text::days(days, lang)));
    }
    let skies = [today.weather].into_iter().chain(position.almanac.forecast(books.day));
    let skies: Vec<_> = skies.map(|weather| text::weather(weather, lang)).collect();
    let visitors = text::expected_visitors(position, lang);
    labelled(page, terminal::FORECAST.get(lang));
    page.paragraph(Ink::Plain, format_args!("{visitors} ({})", skies.join(" > ")));
    if position.expects_a_rush() {
        page.paragraph(Ink::Bad, fill!(terminal::CAPACITY, lang, cups = position.capacity()));
    }
    if let Some(incident) = today.incident {
        page.end_line().line(Ink::Notice, text::incident_title(incident, lang));
        page.paragraph(Ink::Plain, text::incident_story(incident, books.has_cat, lang));
    }
    if position.open_offer().is_some() {
        let gain = gain(-position.cost(Deal::Accept), lang);
        page.paragraph(Ink::Notice, fill!(terminal::HOW_TO_ACCEPT, lang, gain));
    }
}

pub fn actions(page: &mut Page) {
    let lang = page.end_line().lang;
    (1..).zip(text::action::NAMES).for_each(|(number, action)| item(page, number, action.get(lang)));
}

pub fn shop(position: &Position, page: &mut Page) {
    let (lang, today) = (page.lang, position.today());
    heading(page, text::action::NAMES[0].get(lang));
    labelled(page, text::BALANCE.get(lang)).line(Ink::Own, money(position.books.balance, lang));
    page.paragraph(Ink::Faint, text::bulk_terms(lang));
    if let Some(warning) = text::waste_warning(position, lang) {
        page.paragraph(Ink::Bad, warning);
    }
    for (number, it) in (1..).zip(Supply::ALL) {
        let (supply, price) = (text::supply(it, lang), money(today.price(it), lang));
        let (markup, held) = (format!("{:+}", today.markup_percent(it)), position.books.inventory[it]);
        item(page, number, fill!(terminal::SUPPLY, lang, supply, price, markup, held));
    }
    let order = position.top_up();
    if order == Stock::NONE {
        page.line(Ink::Faint, format_args!("4. {}", terminal::NO_TOP_UP.get(lang)));
    } else {
        let cost = money(position.cost(Deal::Buy(order)), lang);
        item(page, 4, fill!(terminal::TOP_UP, lang, order = amounts(order, lang), cost));
    }
    item(page, 5, text::UPGRADES.get(lang));
    if let Some(incident) = position.open_offer() {
        let (offer, gain) = (text::incident_title(incident, lang), gain(-position.cost(Deal::Accept), lang));
        item(page, 6, fill!(terminal::ACCEPT, lang, offer, gain));
    }
    item(page, 0, text::BACK.get(lang));
}

pub fn upgrades(position: &Position, page: &mut Page) {
    let lang = page.lang;
    heading(page, text::UPGRADES.get(lang));
    for (number, upgrade) in (1..).zip(Upgrade::ALL) {
        let price = money(upgrade.price(), lang);
        let terms: &dyn Display = if position.owns(upgrade) { &text::INSTALLED.get(lang) } else { &price };
        let (benefit, upgrade) = (text::benefit(upgrade, lang), text::upgrade(upgrade, lang));
        item(page, number, fill!(terminal::UPGRADE, lang, upgrade, terms, benefit));
    }
    item(page, 0, text::BACK.get(lang));
}

pub fn summary(note: Note, position: &Position, page: &mut Page) {
    heading(page, note.title(position.books.day, page.lang));
    note.rows(&position.books, page.lang, |label, value, ink| _ = labelled(page, label).line(ink, value));
}

pub fn statistics(position: &Position, page: &mut Page) {
    /// What a terminal of 24 lines has left above the summary and the menu.
    const MOST_DAYS: usize = 8;
    let (lang, books) = (page.lang, &position.books);
    heading(page, text::STATISTICS.get(lang));
    recipes(page);
    labelled(page.end_line(), text::CUPS_SOLD.get(lang)).line(Ink::Own, books.cups_sold).end_line();
    let days_apart = books.history.len().div_ceil(MOST_DAYS).max(1);
    for (day, closing) in position.closings().step_by(days_apart) {
        chart_row(page, &fill!(terminal::DAY, lang, day).to_string(), closing);
    }
    chart_row(page, terminal::NOW.get(lang), books.closing());
    chart_row(page, text::GOAL.get(lang), Closing { balance: GOAL_BALANCE, reputation: GOAL_REPUTATION });
}

/// Two bars that are full at the goals; a narrow page gets shorter ones.
fn chart_row(page: &mut Page, label: &str, closing: Closing) {
    const FIGURE_COLUMNS: usize = 28;
    let columns = (page.columns.saturating_sub(FIGURE_COLUMNS) / 2).min(BAR_COLUMNS);
    let bars = [
        (format!("{:>11}", money(closing.balance, page.lang).to_string()), Ink::Notice),
        (format!("{:>5}", closing.reputation), Ink::Good),
    ];
    page.span(Ink::Plain, format_args!("{label:8}"));
    for ((figure, ink), share) in bars.into_iter().zip(closing.shares()) {
        let filled = ((share * columns as f32) as usize).min(columns);
        page.span(Ink::Plain, figure).span(ink, format_args!(" {}", "#".repeat(filled)));
        page.span(Ink::Faint, ".".repeat(columns - filled));
    }
    page.end_line();
}
