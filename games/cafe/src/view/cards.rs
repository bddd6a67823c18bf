//! The two cards beside the room: a chalkboard with the day's news, and a till roll with the summary.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::Blit;
use isocade_engine::terminal::Ink;

use super::props;
use super::things::{Things, stamp};
use crate::desk::Desk;
use crate::rules::tuning::CUP_PRICE;
use crate::rules::{Business, Drink, Event, Fate, Supply};
use crate::show::Show;
use crate::text::{self, Note};

const SLATE: Color = Color::hex(0x1f3538);
pub const CHALK: TextStyle = TextStyle::new(Face::Text, PAPER);
pub const TITLE: TextStyle = TextStyle::new(Face::Bold, GOLD[4]);
const PRINT: TextStyle = TextStyle::new(Face::Text, WOOD[0]);
const PICTURE_SIZE: IVec2 = ivec2(90, 46);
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

pub fn news(
    business: &Business,
    desk: &Desk,
    things: &Things,
    picture: &mut Picture<Event>,
    area: Rect,
    canvas: &mut Canvas,
) {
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
    canvas.stroke_round_rect(area.inset(1), 4, 3, GOLD[3]);
    canvas.paragraph(inside, CHALK, text::event_story(event, business.books.has_cat, lang));
    if figures.accepted {
        let line = inside.cut_bottom(20);
        Icon::Check.paint(canvas, ivec2(line.x + 10, line.center().y), GREEN[4]);
        canvas.label(line.inset_xy(24, 0), TITLE.color(GREEN[4]), text::ACCEPTED.get(lang));
    } else if event.offer().is_none() {
        let picture = picture.get(PICTURE_SIZE, event, |image| illustrate(event, things, image));
        stamp(canvas, picture, inside.cut_bottom(PICTURE_SIZE.y - 4).center());
    }
}

fn illustrate(event: Event, things: &Things, image: &mut Image) {
    match props::pitch(event) {
        Some(model) => super::sheets::portray(model, image),
        None => {
            let sprite = if event == Event::Mice { &things.mouse } else { &things.newspaper };
            enlarged(image, sprite, PICTURE_SIZE / 2, 3);
        }
    }
}

fn enlarged(image: &mut Image, sprite: &Image, center: IVec2, scale: i32) {
    image.blit_with(sprite, center - sprite.size() * scale / 2, Blit { scale, ..Blit::default() });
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

pub fn summary(business: &Business, desk: &Desk, things: &Things, area: Rect, canvas: &mut Canvas) {
    let (lang, mut inside) = (canvas.lang(), till_roll(canvas, area));
    let title = inside.cut_top(22);
    let heading = TextStyle::new(Face::Bold, ORANGE[1]).centered();
    canvas.text(ivec2(title.center().x, title.y), heading, desk.note.title(business.books.day, lang));
    canvas.dither_rect(Rect { y: title.y + 15, h: 1, ..title }, WOOD[3], 0.5);
    if desk.note == Note::Goal {
        let icons = inside.cut_top(28).center();
        enlarged(canvas, &things.coin, icons - ivec2(16, 0), 2);
        enlarged(canvas, &things.heart, icons + ivec2(16, 0), 2);
        canvas.label(inside, PRINT.centered(), text::goal(lang));
    }
    let mut rows = 0;
    desk.note.rows(&business.books, lang, |_| rows += 1);
    let pitch = (inside.h / rows.max(1)).min(if desk.show.is_some() { 15 } else { 20 });
    if let Some(show) = &desk.show {
        tally(
            show,
            things,
            Rect { y: inside.y + rows * pitch, h: inside.h - rows * pitch, ..inside },
            canvas,
        );
    }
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

/// Each cup as it is sold and a cross for each sale lost, scrolling when `area` is full.
fn tally(show: &Show, things: &Things, area: Rect, canvas: &mut Canvas) {
    const CELL: IVec2 = ivec2(14, 15);
    let (time, cells) = (canvas.time(show.ticks), (area.size() / CELL).max(IVec2::ONE));
    let orders = show.guests.iter().filter(|guest| guest.visit.fate != Fate::Browsed && guest.decides < time);
    let rows_gone = ((orders.clone().count() as i32 - 1) / cells.x + 1 - cells.y).max(0);
    for (index, guest) in (0..).zip(orders.skip((rows_gone * cells.x) as usize)) {
        let drop = (6.0 * (1.0 - math::pop((time - guest.decides) / 12.0))) as i32;
        let at = area.origin() + ivec2(index % cells.x, index / cells.x) * CELL + CELL / 2 - ivec2(0, drop);
        if guest.visit.fate == Fate::Served {
            stamp(canvas, things.drink(guest.visit.drink), at);
        } else {
            for arm in [vec2(3.5, 3.5), vec2(3.5, -3.5)] {
                canvas.fill_capsule(at.as_vec2() - arm, at.as_vec2() + arm, 1.2, RED[2]);
            }
        }
    }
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
