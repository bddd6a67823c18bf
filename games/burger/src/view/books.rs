//! The office's books: a chart of daily profit, and one of what each link could make.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

use super::art::icons::{Size, Subject};
use super::{NAME, PROSE};
use crate::rules::tuning::{BOOKED_DAYS, BRISK_DAYS};
use crate::rules::{Holdup, Link, Position};
use crate::text::{self, books};

pub fn draw(canvas: &mut Canvas, position: &Position, holdup: Option<Holdup>, mut body: Rect) {
    let lang = canvas.lang();
    let foot = body.cut_bottom(BUTTON_SIDE + 6);
    let (day, money) = (position.day(), |amount| text::dollars(amount, lang));
    let (rent, wages) = (money(position.rent_on(day)), money(position.wages()));
    canvas.text(foot.origin() + ivec2(4, 8), PROSE, fill!(books::DUE, lang, day = day + 1, rent, wages));
    let tomorrow = fill!(books::NEXT_RENT, lang, rent = money(position.rent_on(day + 1)));
    canvas.text(foot.origin() + ivec2(4, 23), PROSE.color(NIGHT[5]), tomorrow);
    if day < BRISK_DAYS && position.goal().is_some() {
        let pace = fill!(books::GOLD_PACE, lang, day = BRISK_DAYS);
        canvas.text(foot.origin() + ivec2(4, 38), PROSE.color(NIGHT[5]), pace);
    }
    let [profit, capacity] = [(0, books::PROFIT), (1, books::CAPACITY)].map(|(column, title)| {
        let card = body.column(column, 2, 6);
        canvas.fill_round_rect(card, 6, NIGHT[0]);
        let mut chart = card.inset(7);
        canvas.text(chart.cut_top(16).origin(), NAME, title.get(lang));
        chart
    });
    profit_chart(canvas, position, profit);
    capacity_chart(canvas, position, holdup.map(Holdup::link), capacity);
}

fn profit_chart(canvas: &mut Canvas, position: &Position, mut area: Rect) {
    let lang = canvas.lang();
    let Some(latest) = position.books.last().map(|day| day.profit()) else {
        canvas.label(area, PROSE.color(NIGHT[5]).centered(), books::EMPTY.get(lang));
        return;
    };
    let ramp = |profit| if profit < 0 { &RED } else { &GREEN };
    let figure = NAME.color(ramp(latest)[4]).aligned(Align::Right);
    canvas.text(ivec2(area.right(), area.y - 16), figure, text::dollars(latest, lang));
    let profits = || position.books.iter().map(|day| day.profit());
    let (low, high) = (profits().fold(0, i64::min), profits().fold(100, i64::max));
    canvas.text(area.cut_top(12).origin(), PROSE.color(NIGHT[5]), text::dollars(high, lang));
    let y_of = |profit: i64| area.bottom() - ((profit - low) * i64::from(area.h) / (high - low)) as i32;
    for quarter in 1..=4 {
        canvas.dither_rect(Rect::new(area.x, y_of(high * quarter / 4), area.w, 1), NIGHT[3], 0.5);
    }
    let level = |profit: i64| (profit - low) as f32 / (high - low) as f32;
    let last_day = position.books.len().max(BOOKED_DAYS / 2) as f32 - 1.0;
    let points = (0..).zip(profits()).map(|(day, profit)| vec2(day as f32 / last_day, level(profit)));
    canvas.chart_line(area, points, level(0), ramp(latest)[4]);
    canvas.fill_rect(Rect::new(area.x, y_of(0), area.w, 1), PAPER);
}

fn capacity_chart(canvas: &mut Canvas, position: &Position, weak_link: Option<Link>, area: Rect) {
    let most = Link::ALL.map(|link| position.capacity(link)).into_iter().fold(1.0, f32::max);
    for (index, link) in (0..).zip(Link::ALL) {
        let (mut row, is_weak) = (area.row(index, 5, 0), Some(link) == weak_link);
        let style = if is_weak { NAME.color(GOLD[4]) } else { PROSE };
        Subject::from(link).paint(canvas, row.cut_left(24).center() - ivec2(2, 0), Size::Small);
        let name = books::LINKS[link as usize].get(canvas.lang());
        canvas.label(row.cut_left(62), style, name);
        canvas.label(row.cut_right(28), style.aligned(Align::Right), position.capacity(link).round());
        let ramp = if is_weak { &ORANGE } else { &BLUE };
        canvas.gauge(row.centered(row.w, 10), position.capacity(link) / most, ramp);
    }
}
