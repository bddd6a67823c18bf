//! The two cards beside the room: a chalkboard with the day's news, and a till roll with the summary.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::terminal::Ink;

use super::things::{Things, stamp};
use crate::desk::Desk;
use crate::rules::tuning::CUP_PRICE;
use crate::rules::{Business, Drink, Supply};
use crate::text::{self, Note};

pub const SLATE: Color = Color::hex(0x1f3538);
pub const CHALK: TextStyle = TextStyle::new(Face::Text, PAPER);
pub const TITLE: TextStyle = TextStyle::new(Face::Bold, GOLD[4]);
const PRINT: TextStyle = TextStyle::new(Face::Text, WOOD[0]);
const TICKS_PER_PRINTED_ROW: f32 = 3.0;

/// Paints a framed slate, and returns the part to write on.
pub fn chalkboard(canvas: &mut Canvas, area: Rect) -> Rect {
    canvas.fill_round_rect(area, 5, WOOD[0]);
    canvas.fill_round_rect(area.inset(1), 4, WOOD[3]);
    canvas.fill_rect(Rect::new(area.x + 4, area.y + 1, area.w - 8, 1), WOOD[5]);
    canvas.fill_rect(area.inset(4), INK);
    canvas.fill_rect(area.inset(5), SLATE);
    area.inset_xy(10, 10)
}

pub fn news(business: &Business, desk: &Desk, things: &Things, area: Rect, canvas: &mut Canvas) {
    let (lang, figures) = (canvas.lang(), desk.figures(business));
    let (morning, mut inside) = (business.almanac.on(figures.day), chalkboard(canvas, area));
    let title = inside.cut_top(16);
    stamp(canvas, things.sky(morning.weather), ivec2(title.right() - 6, title.y + 5));
    let is_morning = desk.show.is_none() && business.books.outcome.is_none();
    let name =
        morning.event.map_or(text::weather(morning.weather, lang), |event| text::event_title(event, lang));
    canvas.text(title.origin(), TITLE, name);
    if is_morning {
        canvas.text(
            inside.cut_top(17).origin(),
            CHALK.color(TEAL[4]),
            text::expected_visitors(business, lang),
        );
    }
    let Some(event) = morning.event else { return recipes(things, inside, canvas) };
    canvas.paragraph(inside, CHALK, text::event_story(event, business.books.has_cat, lang));
    if figures.accepted {
        let line = inside.cut_bottom(20);
        Icon::Check.paint(canvas, ivec2(line.x + 10, line.center().y), GREEN[4]);
        canvas.label(line.inset_xy(24, 0), TITLE.color(GREEN[4]), text::ACCEPTED.get(lang));
    } else if event.offer().is_none() {
        let line = inside.cut_bottom(18);
        for (index, drink) in (0..).zip(Drink::ALL) {
            stamp(canvas, things.drink(drink), line.centered(100, line.h).column(index, 4, 0).center());
        }
    }
}

/// A heading, and each drink with a picture of every unit that goes into it.
pub fn recipes(things: &Things, mut area: Rect, canvas: &mut Canvas) {
    let lang = canvas.lang();
    let heading = area.cut_top(17);
    canvas.dither_rect(Rect { h: 1, ..heading }, STONE[3], 0.5);
    canvas.text(heading.origin() + ivec2(0, 6), TITLE, text::RECIPES.get(lang));
    let price = CUP_PRICE.shown(lang);
    let each = Text::new("{} a cup", "{} la tasse");
    canvas.text(
        ivec2(heading.right(), heading.y + 6),
        CHALK.aligned(Align::Right),
        each.fill(lang, [&price]),
    );
    for (index, drink) in (0..).zip(Drink::ALL) {
        let row = area.row(index, 4, 0);
        let middle = row.center().y + 2;
        stamp(canvas, things.drink(drink), ivec2(row.x + 6, middle));
        let name = canvas.text(ivec2(row.x + 17, middle - 5), CHALK, text::drink(drink, lang));
        let units =
            Supply::ALL.into_iter().rev().flat_map(|it| std::iter::repeat_n(it, drink.recipe()[it] as usize));
        let mut x = row.right();
        for supply in units {
            x -= 12;
            stamp(canvas, things.supply(supply), ivec2(x + 6, middle));
        }
        for dot in (name.right() + 4..x - 2).step_by(3) {
            canvas.plot(ivec2(dot, middle + 3), STONE[2]);
        }
    }
}

pub fn summary(business: &Business, desk: &Desk, area: Rect, canvas: &mut Canvas) {
    let (lang, mut inside) = (canvas.lang(), till_roll(canvas, area));
    let title = inside.cut_top(22);
    let heading = TextStyle::new(Face::Bold, ORANGE[1]).centered();
    canvas.text(ivec2(title.center().x, title.y), heading, desk.note.title(business.books.day, lang));
    canvas.dither_rect(Rect { y: title.y + 15, h: 1, ..title }, WOOD[3], 0.5);
    if desk.note == Note::Goal {
        canvas.label(inside, PRINT.centered(), text::goal(lang));
    }
    let mut rows = 0;
    desk.note.rows(&business.books, lang, |_| rows += 1);
    let pitch = (inside.h / rows.max(1)).min(20);
    let (mut y, printed) =
        (inside.y, canvas.time(desk.clock - desk.note_since) / TICKS_PER_PRINTED_ROW + 1.0);
    let paper = canvas.clip();
    canvas.clipped(
        Rect { h: inside.y + (printed.min(9.0) * pitch as f32) as i32 - paper.y, ..paper },
        |canvas| {
            desk.note.rows(&business.books, lang, |row| {
                let figure = match row.ink {
                    Ink::Good => TextStyle::new(Face::Bold, GREEN[1]),
                    Ink::Bad => PRINT.color(RED[2]),
                    Ink::Own => TextStyle::new(Face::Bold, WOOD[0]),
                    _ => PRINT,
                };
                canvas.text(ivec2(inside.x, y), PRINT, row.label);
                canvas.text(ivec2(inside.right(), y), figure.aligned(Align::Right), row.value);
                y += pitch;
            });
        },
    );
}

/// Paints paper with a torn lower edge, and returns the part to print on.
fn till_roll(canvas: &mut Canvas, area: Rect) -> Rect {
    const TOOTH: i32 = 8;
    let sheet = Rect { h: area.h - 4, ..area };
    for (color, margin) in [(WOOD[0], 0), (SAND[5], 1)] {
        canvas.fill_rect(sheet.inset(margin), color);
        for x in (area.x..area.right() - TOOTH / 2).step_by(TOOTH as usize) {
            for depth in 0..5 - margin {
                let row = Rect::new(
                    x + depth + margin,
                    sheet.bottom() - 1 + depth,
                    TOOTH + 1 - 2 * (depth + margin),
                    1,
                );
                canvas.fill_rect(row.intersection(area.inset_xy(margin, 0)), color);
            }
        }
    }
    canvas.gradient(Rect { h: 6, ..sheet.inset(1) }, &[SAND[3], SAND[4], SAND[5]]);
    Rect { h: area.h - 16, ..area.inset_xy(8, 10) }
}
