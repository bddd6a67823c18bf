//! The figures over the room: the day, the two goals, the stock and the rival.

use std::fmt::Display;

use isocade_engine::palette::*;
use isocade_engine::prelude::*;

use super::Scene;
use super::things::{THINGS, stamp};
use crate::rules::Supply;
use crate::rules::tuning::*;
use crate::text::{self, money};

pub const FIGURE: TextStyle = TextStyle::new(Face::Bold, PAPER).shadowed(INK);
const CAPTION: TextStyle = TextStyle::new(Face::Text, SAND[4]).aligned(Align::Right);
/// In pixels, and enough for one cup to show.
const JUMP_PER_SHARE: f32 = 1000.0;

/// A dark wooden tag. It is opaque, so that no cloud can pass for a forecast.
pub fn tag(image: &mut Image, area: Rect, ramp: &Ramp) {
    image.fill_rimmed(area, 6, &[INK, ramp[2], ramp[0]]);
}

pub fn figures(Scene { position, places, show, .. }: Scene, canvas: &mut Canvas) {
    let (figures, lang) = (show.figures(position), canvas.lang());
    let [calendar, purse, fame] = places.tags();

    tag(canvas, calendar, &WOOD);
    let date = ivec2(calendar.center().x, calendar.y + 6);
    canvas.text(date, FIGURE.centered(), fill!(text::DAY_OF, lang, day = figures.day, days = LAST_DAY));
    let today = date + ivec2(-21, 21);
    canvas.fill_round_rect(Rect::around(today, 19, 17), 4, BLUE[2]);
    let (weather, forecast) =
        (position.almanac.on(figures.day).weather, position.almanac.forecast(figures.day));
    for (day, weather) in (0..).zip([weather].into_iter().chain(forecast)) {
        stamp(canvas, THINGS.sky(weather), today + ivec2(day * 21, 0));
        let number = fill!(text::DAY_OF, lang, day = figures.day + day as u32, days = LAST_DAY);
        canvas.describe_as(
            Rect::around(today + ivec2(day * 21, 0), 1, 1),
            number,
            text::weather(weather, lang),
        );
    }

    let shares = figures.shares();
    let gauges = if canvas.screen.reduced_motion { shares } else { show.gauges };
    let amounts: [&dyn Display; 2] = [&money(figures.balance, lang), &money(GOAL_BALANCE, lang)];
    goal(purse, (&THINGS.coin, text::BALANCE), amounts, [shares[0], gauges[0]], &GOLD, canvas);
    goal(
        fame,
        (&THINGS.heart, text::REPUTATION),
        [&figures.reputation, &GOAL_REPUTATION],
        [shares[1], gauges[1]],
        &PINK,
        canvas,
    );
}

/// A figure, over a gauge that ends at the figure to reach. It jumps or dips while the gauge catches up.
pub fn goal(
    area: Rect,
    (icon, name): (&Image, Text),
    [now, wanted]: [&dyn Display; 2],
    [share, shown]: [f32; 2],
    ramp: &Ramp,
    canvas: &mut Canvas,
) {
    tag(canvas, area, &WOOD);
    let jump = ((share - shown) * JUMP_PER_SHARE).clamp(-2.0, 2.0) as i32;
    stamp(canvas, icon, area.origin() + ivec2(11, 12 - jump));
    let face = if canvas.width_of(Face::Heading, now) <= area.w - 24 { Face::Heading } else { Face::Bold };
    let corner = ivec2(area.right() - 6, area.y + 12 - jump - face.cap_height() / 2);
    canvas.text(corner, TextStyle::banner(face, ramp).aligned(Align::Right), now);
    let end = canvas.text(ivec2(corner.x, area.y + 25), CAPTION, wanted);
    let gauge = Rect::new(area.x + 5, end.y, end.x - area.x - 8, 9);
    canvas.gauge(gauge, shown, if share >= 1.0 { &GREEN } else { ramp });
    canvas.describe_as(area, name.get(canvas.lang()), format_args!("{now} / {wanted}"));
}

/// The stock, in the corner that the room's diamond leaves free. What will not last the day is marked.
pub fn stock(Scene { position, places, show, .. }: Scene, canvas: &mut Canvas) {
    let (stock, needed) = (show.figures(position).stock, position.expected_use());
    for (index, supply) in (0..).zip(Supply::ALL) {
        let chip = places.stock.row(index, 3, 1);
        let is_low = stock[supply] < if show.is_morning(position) { needed[supply] } else { 1 };
        tag(canvas, chip, if is_low { &RED } else { &WOOD });
        stamp(canvas, THINGS.supply(supply), chip.origin() + ivec2(11, 10));
        let (mark, color) = if is_low { ("! ", RED[4]) } else { ("", PAPER) };
        let style = FIGURE.color(color).aligned(Align::Right);
        canvas.text(ivec2(chip.right() - 6, chip.y + 6), style, format_args!("{mark}{}", stock[supply]));
        canvas.describe_as(chip, text::supply(supply, canvas.lang()), stock[supply]);
    }
}

pub fn rival(Scene { position, places, show, .. }: Scene, canvas: &mut Canvas) {
    let (figures, lang) = (show.figures(position), canvas.lang());
    let Some(rival) = position.almanac.rivalry(figures.day, figures.reputation) else { return };
    tag(canvas, places.rival(), &PURPLE);
    let mut inside = places.rival().inset(5);
    canvas.text(inside.cut_top(14).origin(), FIGURE.color(PURPLE[5]), text::board::VAN.get(lang));
    stamp(canvas, &THINGS.heart, inside.origin() + ivec2(5, 5));
    canvas.text(inside.origin() + ivec2(13, 0), FIGURE, rival.reputation);
    if rival.percent_taken > 0 {
        let taken = fill!(text::PERCENT, lang, percent = -(rival.percent_taken as i32));
        canvas.text(ivec2(inside.right(), inside.y), CAPTION.color(RED[4]), taken);
    }
}
