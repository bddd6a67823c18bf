//! The office's books: a chart of daily profit, and one of what each stage could make.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

use super::office::{NAME, PROSE};
use crate::art::icons::{Size, Subject};
use crate::coach::Holdup;
use crate::rules::tuning::{BOOKED_DAYS, BRISK_DAYS};
use crate::rules::{Business, Stage};
use crate::text;

pub fn draw(canvas: &mut Canvas, business: &Business, holdup: Option<Holdup>, mut body: Rect) {
    let lang = canvas.lang();
    let foot = body.cut_bottom(BUTTON_SIDE + 6);
    let (day, money) = (business.day(), |amount| text::dollars(amount, lang));
    let (number, rent, wages) = (day + 1, money(business.rent_on(day)), money(business.wages()));
    canvas.text(foot.origin() + ivec2(4, 8), PROSE, text::DUE.fill(lang, [&number, &rent, &wages]));
    let tomorrow = money(business.rent_on(day + 1));
    canvas.text(foot.origin() + ivec2(4, 23), PROSE.color(NIGHT[5]), text::NEXT_RENT.fill(lang, [&tomorrow]));
    if day < BRISK_DAYS && business.goal().is_some() {
        canvas.text(
            foot.origin() + ivec2(4, 38),
            PROSE.color(NIGHT[5]),
            text::GOLD_PACE.fill(lang, [&BRISK_DAYS]),
        );
    }
    let [profit, capacity] = [(0, text::PROFIT), (1, text::CAPACITY)].map(|(column, title)| {
        let sheet = body.column(column, 2, 6);
        canvas.fill_round_rect(sheet, 6, NIGHT[0]);
        let mut chart = sheet.inset(7);
        canvas.text(chart.cut_top(16).origin(), NAME, title.get(lang));
        chart
    });
    profit_chart(canvas, business, profit);
    capacity_chart(canvas, business, holdup.map(Holdup::stage), capacity);
}

fn profit_chart(canvas: &mut Canvas, business: &Business, mut area: Rect) {
    let lang = canvas.lang();
    let Some(latest) = business.books.last().map(|day| day.profit()) else {
        canvas.label(area, PROSE.color(NIGHT[5]).centered(), text::NO_BOOKS.get(lang));
        return;
    };
    let ramp = |profit| if profit < 0 { &RED } else { &GREEN };
    let figure = NAME.color(ramp(latest)[4]).aligned(Align::Right);
    canvas.text(ivec2(area.right(), area.y - 16), figure, text::dollars(latest, lang));
    let profits = || business.books.iter().map(|day| day.profit());
    let (low, high) = (profits().fold(0, i64::min), profits().fold(100, i64::max));
    canvas.text(area.cut_top(12).origin(), PROSE.color(NIGHT[5]), text::dollars(high, lang));
    let y_of = |profit: i64| area.bottom() - ((profit - low) * i64::from(area.h) / (high - low)) as i32;
    for quarter in 1..=4 {
        canvas.dither_rect(Rect::new(area.x, y_of(high * quarter / 4), area.w, 1), NIGHT[3], 0.5);
    }
    let pitch = area.w / business.books.len().max(BOOKED_DAYS / 2) as i32;
    for (day, profit) in (0..).zip(profits()) {
        let (top, bottom) = (y_of(profit.max(0)), y_of(profit.min(0)));
        let bar = Rect::new(area.x + day * pitch, top, pitch - 2, (bottom - top).max(1));
        canvas.fill_rect(bar, ramp(profit)[3]);
        canvas.fill_rect(Rect { w: 2, ..bar }, ramp(profit)[4]);
    }
    canvas.fill_rect(Rect::new(area.x, y_of(0), area.w, 1), PAPER);
}

fn capacity_chart(canvas: &mut Canvas, business: &Business, weak_link: Option<Stage>, area: Rect) {
    let most = Stage::ALL.map(|stage| business.capacity(stage)).into_iter().fold(1.0, f32::max);
    for (index, stage) in (0..).zip(Stage::ALL) {
        let (mut row, is_weak) = (area.row(index, 5, 0), Some(stage) == weak_link);
        let style = if is_weak { NAME.color(GOLD[4]) } else { PROSE };
        Subject::from(stage).paint(canvas, row.cut_left(24).center() - ivec2(2, 0), Size::Small);
        let name = text::stage(stage).get(canvas.lang());
        canvas.label(row.cut_left(62), style, name);
        canvas.label(row.cut_right(28), style.aligned(Align::Right), business.capacity(stage).round());
        canvas.gauge(
            row.centered(row.w, 10),
            business.capacity(stage) / most,
            if is_weak { &ORANGE } else { &BLUE },
        );
    }
}
