//! The sheet of supplies: what the day holds, and for each supply its price and how long it would last.

use std::fmt::Display;

use isocade_engine::palette::*;
use isocade_engine::prelude::*;

use super::portraits::Portraits;
use super::slate::{self, CHALK, TITLE};
use super::things::{Things, stamp};
use crate::advice::Advice;
use crate::desk::Desk;
use crate::plan::{Plan, ShopButton};
use crate::rules::tuning::DAILY_COSTS;
use crate::rules::{Business, Deal, Stock, Supply, bulk_discount};
use crate::text;

/// A price this far from the usual is worth a colour.
const NOTABLE_PERCENT: i32 = 8;
const PRICE_WIDTH: i32 = 81;
const LINE: IVec2 = ivec2(0, 14);

pub fn draw(
    business: &Business,
    desk: &Desk,
    things: &Things,
    portraits: &mut Portraits,
    plan: &Plan,
    canvas: &mut Canvas,
) {
    let (order, header) = (desk.order, slate::paint(canvas, plan.sheet, &ORANGE).offset(0, -1));
    outlook(business, order, things, header, canvas);
    let last_line = Rect { y: header.y + 2 * LINE.y, h: LINE.y, ..header };
    match Advice::now(business, desk) {
        Some(advice) => hint(advice, last_line, plan, canvas),
        None => terms(business, order, last_line.origin(), canvas),
    }
    for (index, supply) in Supply::ALL.into_iter().enumerate() {
        let [mut left, _, right] = plan.supply_row(index);
        canvas.fill_round_rect(left.union(right), 6, Color::hex(0x2b4a4c));
        stamp(canvas, portraits.supply(supply), left.cut_left(36).center());
        price(business, supply, order[supply], left.origin() + ivec2(0, 3), canvas);
        stock(business, supply, order[supply], right.inset_xy(4, 3), canvas);
    }
}

/// The visitors, the bill and the news.
fn outlook(business: &Business, order: Stock, things: &Things, area: Rect, canvas: &mut Canvas) {
    let (lang, today) = (canvas.lang(), business.today());
    stamp(canvas, things.sky(today.weather), area.origin() + ivec2(6, 5));
    canvas.text(area.origin() + ivec2(17, 0), TITLE.color(PAPER), text::expected_visitors(business, lang));
    let is_tight = business.books.balance - business.cost(Deal::Buy(order)) < DAILY_COSTS;
    canvas.text(
        ivec2(area.right(), area.y),
        if is_tight { TITLE.color(RED[4]) } else { CHALK }.aligned(Align::Right),
        Text::new("{}: {}", "{}\u{a0}: {}")
            .fill(lang, [&text::DUE_TONIGHT.get(lang), &DAILY_COSTS.shown(lang)]),
    );
    let (name, gist) = match today.event {
        Some(it) => (text::event_title(it, lang), text::event_gist(it, business.books.accepted, lang)),
        None => (text::weather(today.weather, lang), text::in_demand(today.weather.favourite(), lang)),
    };
    let name = canvas.text(area.origin() + LINE, TITLE, name);
    canvas.fill_rect(Rect::new(name.right() + 5, name.y + 4, 2, 2), GOLD[5]);
    canvas.text(ivec2(name.right() + 12, name.y), CHALK.color(GOLD[5]), gist);
}

/// A strip of paper, and a rim of the same around the button that it names.
fn hint(advice: Advice, line: Rect, plan: &Plan, canvas: &mut Canvas) {
    canvas.fill_round_rect(line.offset(0, -2), 4, PAPER);
    canvas.text(ivec2(line.center().x, line.y), CHALK.color(INK).centered(), advice.words(canvas.lang()));
    let named = if advice == Advice::TopUp { ShopButton::TopUp } else { ShopButton::Upgrades };
    canvas.fill_round_rect(plan.shop_button(named).inset(-2), 8, PAPER);
}

/// The discounts, or a warning of waste.
fn terms(business: &Business, order: Stock, at: IVec2, canvas: &mut Canvas) {
    let lang = canvas.lang();
    let (bulk, terms) = (Text::new("In bulk: {}", "En gros\u{a0}: {}"), text::bulk_terms(lang));
    let is_at_stake = business.is_last_day() || order[Supply::Milk] > 0;
    match text::waste_warning(business, lang).filter(|_| is_at_stake) {
        Some(warning) => canvas.text(at, CHALK.color(RED[4]), warning),
        None => canvas.text(at, CHALK.color(TEAL[4]), bulk.fill(lang, [&terms])),
    };
}

fn price(business: &Business, supply: Supply, quantity: u32, at: IVec2, canvas: &mut Canvas) {
    let (lang, today, paid_percent) = (canvas.lang(), business.today(), 100 - bulk_discount(quantity));
    canvas.text(at, TITLE.color(PAPER), text::supply(supply, lang));
    if quantity > 0 {
        let cost = business.quote(supply, quantity).shown(lang);
        canvas.text(at + ivec2(PRICE_WIDTH, 0), CHALK.color(GOLD[4]).aligned(Align::Right), cost);
    }
    let each = today.price(supply).percent(paid_percent).shown(lang);
    canvas.text(at + LINE, CHALK, Text::new("{} each", "{} la dose").fill(lang, [&each]));
    let markup = (100 + today.markup_percent(supply)) * paid_percent as i32 / 100 - 100;
    let (words, color) = match markup {
        ..0 => (Text::new("{}% cheaper", "{}\u{a0}% de moins"), GREEN[4]),
        0 => (Text::new("usual price", "prix habituel"), STONE[4]),
        1.. => (Text::new("{}% dearer", "{}\u{a0}% de plus"), RED[4]),
    };
    let color = if markup.abs() < NOTABLE_PERCENT { STONE[4] } else { color };
    canvas.text(at + 2 * LINE, CHALK.color(color), words.fill(lang, [&markup.abs()]));
}

/// The shelf as it would be with `quantity` more, and a notch at what today should use.
fn stock(business: &Business, supply: Supply, quantity: u32, area: Rect, canvas: &mut Canvas) {
    let (lang, shelf) = (canvas.lang(), business.shelf(supply));
    let (held, days) = (business.books.inventory[supply] + quantity, business.days_of(supply, quantity));
    let surplus = business.surplus(supply, quantity).filter(|_| quantity > 0);
    let ramp = match surplus {
        Some(_) => &ORANGE,
        None if days < 1.0 => &RED,
        None => &GREEN,
    };
    canvas.text(area.origin(), CHALK, format_args!("Stock {held}/{shelf}"));
    let gauge = Rect::new(area.x, area.y + LINE.y, area.w, 9);
    canvas.gauge(gauge, held as f32 / shelf as f32, ramp);
    let notch = (gauge.w - 2) * business.expected_use()[supply].min(shelf) as i32 / shelf as i32;
    canvas.fill_rect(Rect::new(gauge.x + notch, gauge.y - 1, 1, gauge.h + 2), PAPER);
    let span = text::days(days, lang);
    let (verdict, figure): (Text, &dyn Display) = match &surplus {
        Some(units) => (Text::new("{} too many", "{} de trop"), units),
        None if held == 0 => (Text::new("None left", "Épuisé"), &held),
        None => (Text::new("Lasts {}", "Pour {}"), &span),
    };
    canvas.text(area.origin() + 2 * LINE, CHALK.color(ramp[4]), verdict.fill(lang, [figure]));
}
