//! The strings of the tables in `text/`, and which of them says what, for the window and the terminal alike.

mod summary;

use std::fmt::{self, Display};

use isocade_engine::prelude::*;

pub use summary::Note;

use crate::rules::tuning::*;
use crate::rules::{Books, Drink, Incident, Money, Outcome, Position, Refusal, Supply, Upgrade, Weather};

isocade_engine::text_tables!();

/// `€1,234.50` or `1 234,50 €`; whole euros go without their cents.
pub fn money(amount: Money, lang: Lang) -> impl Display {
    signed(amount, "", lang)
}

/// As [`money`], with a plus sign on a gain.
pub fn gain(amount: Money, lang: Lang) -> impl Display {
    signed(amount, if amount > Money::ZERO { "+" } else { "" }, lang)
}

fn signed(amount: Money, plus: &'static str, lang: Lang) -> impl Display {
    let (sign, size) = (if amount < Money::ZERO { "-" } else { plus }, f64::from(amount).abs());
    let euros = fmt::from_fn(move |out| match size.fract() {
        0.0 => lang.number(size as i64).fmt(out),
        _ => lang.decimal(size, 2).fmt(out),
    });
    fill!(self::MONEY, lang, sign, euros)
}

pub fn bulk_terms(lang: Lang) -> impl Display {
    let [(some, small), (many, large)] = BULK_DISCOUNTS;
    fill!(shop::BULK_TERMS, lang, small, some, large, many)
}

/// Why stock that is not used today would be wasted, if it would.
pub fn waste_warning(position: &Position, lang: Lang) -> Option<impl Display> {
    let percent = position.spoilage_percent();
    let words = match (position.is_last_day(), percent) {
        (true, _) => tip::LAST_DAY,
        (false, 0) => return None,
        (false, _) => shop::SPOILAGE,
    };
    Some(fill!(words, lang, percent))
}

pub fn expected_visitors(position: &Position, lang: Lang) -> impl Display {
    fill!(self::VISITORS, lang, visitors = position.expected_visitors())
}

/// How long a stock would last, rounded down so that it never promises too much.
pub fn days(days: f64, lang: Lang) -> impl Display {
    let tenths = lang.decimal((days * 10.0).floor() / 10.0, 1);
    fmt::from_fn(move |out| match days {
        ..10.0 => fill!(DAYS.of(days as i64, lang), lang, days = &tenths).fmt(out),
        _ => fill!(self::DAYS_OR_MORE, lang, days = LAST_DAY.min(days as u32)).fmt(out),
    })
}

pub fn supply(supply: Supply, lang: Lang) -> &'static str {
    supply::NAMES[supply as usize].get(lang)
}

pub fn drink(drink: Drink, lang: Lang) -> &'static str {
    drink::NAMES[drink as usize].get(lang)
}

pub fn weather(weather: Weather, lang: Lang) -> &'static str {
    weather::NAMES[weather as usize].get(lang)
}

pub fn upgrade(upgrade: Upgrade, lang: Lang) -> &'static str {
    upgrade::NAMES[upgrade as usize].get(lang)
}

pub fn benefit(upgrade: Upgrade, lang: Lang) -> impl Display {
    let (words, amount) = match upgrade {
        Upgrade::Fridge => (upgrade::FRIDGE, FRIDGE_SHELF),
        Upgrade::Sign => (upgrade::SIGN, SIGN_VISITORS),
        Upgrade::Piano => (upgrade::PIANO, PIANO_POINTS_PER_DAY),
        Upgrade::Machine => (upgrade::MACHINE, MACHINE_CUPS_PER_DAY),
        Upgrade::Terrace => (upgrade::TERRACE, TERRACE_VISITORS_PERCENT - 100),
    };
    fill!(words, lang, amount, usual = CUPS_PER_DAY)
}

pub fn incident_title(incident: Incident, lang: Lang) -> &'static str {
    incident::TITLES[incident as usize].get(lang)
}

pub fn incident_gist(incident: Incident, is_accepted: bool, lang: Lang) -> &'static str {
    let is_taken = is_accepted && incident.offer().is_some();
    if is_taken { incident::ACCEPTED } else { incident::GISTS[incident as usize] }.get(lang)
}

pub fn incident_story(incident: Incident, has_cat: bool, lang: Lang) -> &'static str {
    let is_foiled = incident == Incident::Mice && has_cat;
    if is_foiled { incident::MICE_MET_CAT } else { incident::STORIES[incident as usize] }.get(lang)
}

/// What stood in the way of a deal that made sense.
pub fn cause(refusal: Refusal, lang: Lang) -> Option<impl Display> {
    let cause = fmt::from_fn(move |out| match refusal {
        Refusal::Invalid => Ok(()),
        Refusal::Short(amount) => fill!(refusal::SHORT, lang, amount = money(amount, lang)).fmt(out),
        Refusal::NoRoom(it, room) => fill!(refusal::NO_ROOM, lang, supply = supply(it, lang), room).fmt(out),
        Refusal::Lacks(it) => out.write_str(refusal::LACKS[it as usize].get(lang)),
    });
    (refusal != Refusal::Invalid).then_some(cause)
}

pub fn ending(books: &Books, lang: Lang) -> Option<Ending> {
    let (banner, detail) = match books.outcome? {
        Outcome::Won => (result::WON, result::FAMOUS),
        Outcome::InDebt => (result::BANKRUPT, result::IN_DEBT),
        Outcome::OutOfTime if books.balance < GOAL_BALANCE => (result::CLOSING_TIME, result::NO_MONEY),
        Outcome::OutOfTime => (result::CLOSING_TIME, result::NO_NAME),
    };
    let ending = Ending::new(banner.get(lang))
        .detail(detail.get(lang))
        .figure(result::DAY.get(lang), books.day)
        .figure(BALANCE.get(lang), money(books.balance, lang))
        .figure(REPUTATION.get(lang), books.reputation)
        .figure(CUPS_SOLD.get(lang), books.cups_sold);
    Some(ending)
}
