//! The strings of the tables in `text/`, and which of them says what.

use std::fmt::Display;

use isocade_engine::prelude::*;
use isocade_engine::{EndingAction, minutes_and_seconds};

use crate::rules::tuning::BRISK_DAYS;
use crate::rules::{
    Condition, Crop, Dollars, Goal, Holdup, LADDER, Link, Measure, Position, Purchase, Refusal, Role,
};

isocade_engine::text_tables!();

/// The id of the result screen's button that plays on after the win.
pub const CARRY_ON: &str = "endless";

/// `$15` or `15 $`.
pub fn dollars(amount: Dollars, lang: Lang) -> impl Display {
    fill!(if amount < 0 { MINUS_DOLLARS } else { DOLLARS }, lang, digits = lang.number(amount.abs()))
}

pub fn crop(crop: Crop) -> Text {
    if crop == Crop::Wheat { WHEAT } else { SOY }
}

/// Its name, and what it does.
pub fn purchase(purchase: Purchase) -> [Text; 2] {
    match purchase {
        Purchase::Hire(Role::Farmer) => purchase::FARMER,
        Purchase::Hire(Role::Rancher) => purchase::RANCHER,
        Purchase::Hire(Role::Cook) => purchase::COOK,
        Purchase::Plot => purchase::PLOT,
        Purchase::Irrigation => purchase::IRRIGATION,
        Purchase::Pen => purchase::PEN,
        Purchase::Feed => purchase::FEED,
        Purchase::Speed => purchase::SPEED,
        Purchase::Slicer => purchase::SLICER,
        Purchase::Adverts => purchase::ADVERTS,
        Purchase::Lamps => purchase::LAMPS,
        Purchase::Terrace => purchase::TERRACE,
    }
}

pub fn goal(goal: Goal, lang: Lang) -> impl Display {
    let words = match goal.measure {
        Measure::Sown => goal::SOW,
        Measure::Harvested => goal::HARVEST,
        Measure::Reared => goal::REAR,
        Measure::Shipped => goal::SHIP,
        Measure::Sold => goal::SELL,
        Measure::SoldToday => goal::SELL_IN_A_DAY,
        Measure::Speed => goal::SPEED,
        Measure::Adverts => goal::ADVERTS,
        Measure::Trades if goal.target == 1 => goal::HIRE,
        Measure::Trades => goal::HIRE_ALL,
        Measure::Plots => goal::PLOTS,
        Measure::Pens => goal::PENS,
        Measure::Stars => goal::STARS,
        Measure::Money => goal::MONEY,
    };
    fill!(words, lang, target = lang.number(goal.target.into()))
}

/// In a few words, and in a sentence.
pub fn holdup(holdup: Holdup) -> [Text; 2] {
    match holdup {
        Holdup::Hands(Role::Farmer) => holdup::IDLE_PLOTS,
        Holdup::Hands(_) => holdup::IDLE_PENS,
        Holdup::Capacity(Link::Fields) => holdup::FIELDS,
        Holdup::Capacity(Link::Pens) => holdup::PENS,
        Holdup::Capacity(Link::Factory) => holdup::FACTORY,
        Holdup::Capacity(Link::Kitchen) => holdup::KITCHEN,
        Holdup::Capacity(Link::Customers) => holdup::CUSTOMERS,
    }
}

pub fn refusal(refusal: Refusal) -> Text {
    match refusal {
        Refusal::Money { .. } => refusal::MONEY,
        Refusal::Grain => refusal::GRAIN,
        Refusal::Unripe => refusal::UNRIPE,
        Refusal::StoreFull => refusal::STORE_FULL,
        Refusal::PenFull => refusal::PEN_FULL,
        Refusal::TooYoung => refusal::TOO_YOUNG,
        Refusal::ConveyorFull => refusal::CONVEYOR_FULL,
        Refusal::SoldOut => refusal::SOLD_OUT,
        Refusal::Nothing => refusal::NOTHING,
    }
}

pub fn ending(position: &Position, lang: Lang) -> Ending {
    let (banner, detail) = match position.condition {
        Condition::Trading => return Ending::default(),
        Condition::Won if position.won_briskly() => (result::WON_BRISKLY, result::IN_TIME),
        Condition::Won => (result::WON, result::TOO_SLOW_FOR_GOLD),
        Condition::Bankrupt if position.sold == 0 => (result::BANKRUPT, result::SOLD_NOTHING),
        Condition::Bankrupt => (result::BANKRUPT, result::TILL_WAS_SHORT),
        Condition::Retired => (result::RETIRED, result::BILLS_PAID),
    };
    let carry_on =
        || EndingAction { id: CARRY_ON, label: KEEP_PLAYING.get(lang).to_owned(), letter: Some('c') };
    Ending::new(banner.get(lang))
        .detail(fill!(detail, lang, days = BRISK_DAYS))
        .figure(result::TIME.get(lang), minutes_and_seconds(position.clock.div_ceil(seconds(1.0))))
        .figure(result::GOALS.get(lang), format_args!("{}/{}", position.goals_met, LADDER.len()))
        .figure(result::CASH.get(lang), dollars(position.money, lang))
        .figure(result::WALKOUTS.get(lang), lang.number(position.tally.walkouts.into()))
        .action(position.standing().can_carry_on.then(carry_on))
}
