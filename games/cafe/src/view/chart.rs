//! The sheet of statistics: balance and reputation by day, each against its goal.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;

use super::slate::{self, CHALK, TITLE};
use crate::rules::tuning::*;
use crate::rules::{Closing, Position};
use crate::text;

/// The top of the plot, as a multiple of the goal; the best reputation just fits.
const CEILING: f32 = 1.45;

pub fn sheet(position: &Position, area: Rect, canvas: &mut Canvas) {
    let (lang, mut inside) = (canvas.lang(), slate::paint(canvas, area, &TEAL));
    let title = inside.cut_top(16);
    canvas.text(title.origin(), TITLE, text::STATISTICS.get(lang));
    let sold = fill!(text::board::CUPS_SOLD, lang, cups = position.books.cups_sold);
    canvas.text(ivec2(title.right(), title.y), CHALK.aligned(Align::Right), sold);
    slate::recipes(position.today().weather, inside.cut_bottom(50), canvas);
    inside.cut_bottom(4);
    chart(position, inside, canvas);
}

/// Both lines are drawn as shares of their goals, so that one dashed line is the goal of both.
fn chart(position: &Position, mut area: Rect, canvas: &mut Canvas) {
    let (lang, books) = (canvas.lang(), &position.books);
    let mut legend = area.cut_top(17);
    let (balance, goal) = (text::money(books.balance, lang), text::money(GOAL_BALANCE, lang));
    let labels = [
        (text::BALANCE, format_args!("{balance} / {goal}"), GOLD[4]),
        (text::REPUTATION, format_args!("{} / {GOAL_REPUTATION}", books.reputation), PINK[4]),
    ];
    for (series, (name, value, color)) in labels.into_iter().enumerate() {
        let line = legend.cut_left(area.w * 3 / 5 - 8);
        marker(canvas, line.origin() + ivec2(3, 4), series, color);
        let name = canvas.text(line.origin() + ivec2(10, 0), CHALK.color(color), name.get(lang));
        canvas.text(ivec2(name.right() + 6, name.y), CHALK, value);
    }
    let axis = area.cut_bottom(13);
    let plot = area.inset_xy(4, 0);
    canvas.fill_rect(area, INK.with_alpha(110));
    let point = |day: u32, share: f32| {
        let height = (share / CEILING).clamp(0.0, 1.0) * (plot.h - 1) as f32;
        ivec2(plot.x + plot.w * day as i32 / LAST_DAY as i32, plot.bottom() - 1 - height as i32)
    };
    for day in (5..=LAST_DAY).step_by(5) {
        let x = point(day, 0.0).x;
        canvas.fill_rect(Rect { x, w: 1, ..plot }, PAPER.with_alpha(24));
        canvas.text(ivec2(x.min(axis.right() - 6), axis.y + 4), CHALK.color(STONE[4]).centered(), day);
    }
    let goal = point(0, 1.0);
    for x in (plot.x..plot.right() - 3).step_by(7) {
        canvas.fill_rect(Rect::new(x, goal.y, 4, 1), GREEN[4]);
    }
    canvas.text(goal - ivec2(0, 13), TITLE.color(GREEN[4]), text::GOAL.get(lang));

    let closings = position.closings();
    // A plain save has no past, so its chart starts from the present.
    let start = match closings.clone().next() {
        None => Some((position.days_closed(), books.closing())),
        Some((1, _)) => Some((0, Closing { balance: START_BALANCE, reputation: START_REPUTATION })),
        Some(_) => None,
    };
    for (series, color) in [(1, PINK[4]), (0, GOLD[4])] {
        let shares = start.into_iter().chain(closings.clone()).map(|(day, it)| (day, it.shares()[series]));
        let points = shares.clone().map(|(day, share)| vec2(day as f32 / LAST_DAY as f32, share / CEILING));
        canvas.chart_line(plot, points, 0.0, color);
        shares.last().into_iter().for_each(|(day, share)| marker(canvas, point(day, share), series, color));
    }
}

/// A disc for the balance and a hollow square for reputation, so that colour is not the only signal.
fn marker(image: &mut Image, at: IVec2, series: usize, color: Color) {
    image.fill_round_rect(Rect::around(at, 7, 7), if series == 0 { 3 } else { 0 }, color);
    if series == 1 {
        image.fill_rect(Rect::around(at, 3, 3), INK);
    }
}
