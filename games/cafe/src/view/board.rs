//! The morning's board: the weather, the visitors to expect, and the event or else the recipes.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;

use super::portraits::Portraits;
use super::slate::{self, AWNING_HEIGHT, CHALK, TITLE};
use super::things::{Things, stamp};
use crate::desk::Desk;
use crate::rules::{Business, Drink};
use crate::text;

/// It rolls up like a blind while the café is open, to leave the frame to the room.
pub fn draw(
    business: &Business,
    desk: &Desk,
    things: &Things,
    portraits: &mut Portraits,
    area: Rect,
    canvas: &mut Canvas,
) {
    if desk.board == 0.0 && (desk.show.is_some() || business.books.outcome.is_some()) {
        return;
    }
    let open = Rect {
        h: math::lerp(2.0 * AWNING_HEIGHT as f32, area.h as f32, unrolled(desk, canvas)) as i32,
        ..area
    };
    let has_event = business.almanac.on(desk.figures(business).day).event.is_some();
    let inside = slate::paint(canvas, open, if has_event { &GOLD } else { &RED });
    let whole = Rect { h: inside.h + area.h - open.h, ..inside };
    canvas.clipped(open.inset(3), |canvas| news(business, desk, things, portraits, whole, canvas));
}

/// How far down it hangs, from 0 to 1.
pub fn unrolled(desk: &Desk, canvas: &Canvas) -> f32 {
    if canvas.screen.reduced_motion { desk.board.ceil() } else { math::ease_in_out(desk.board) }
}

fn news(
    business: &Business,
    desk: &Desk,
    things: &Things,
    portraits: &mut Portraits,
    mut area: Rect,
    canvas: &mut Canvas,
) {
    let (lang, figures) = (canvas.lang(), desk.figures(business));
    let (morning, title) = (business.almanac.on(figures.day), area.cut_top(14));
    stamp(canvas, things.sky(morning.weather), ivec2(title.right() - 6, title.y + 5));
    let name = morning.event.map_or(text::weather(morning.weather, lang), |it| text::event_title(it, lang));
    canvas.text(title.origin(), TITLE, name);
    let forecast = area.cut_top(15).origin();
    // Once the day has been settled, the forecast is already tomorrow's.
    if desk.show.is_none() {
        canvas.text(forecast, CHALK.color(TEAL[4]), text::expected_visitors(business, lang));
        if business.expects_a_rush() {
            let (corner, style) = (forecast.with_x(area.right()), CHALK.color(RED[4]).aligned(Align::Right));
            let limit = canvas.text(corner, style, format_args!("{} max", business.capacity()));
            stamp(canvas, things.drink(Drink::Espresso), limit.origin() + ivec2(-7, 5));
        }
    }
    let Some(event) = morning.event else { return slate::recipes(things, morning.weather, area, canvas) };
    let foot = area.cut_bottom(40);
    canvas.paragraph(area, CHALK, text::event_story(event, business.books.has_cat, lang));
    if let Some(offer) = canvas.widgets().iter().find(|widget| widget.id == *"accept") {
        canvas.paint_widget(offer, Look::Raised(&PURPLE));
        return;
    }
    canvas.fill_ellipse(foot.middle() + vec2(0.0, 10.0), vec2(52.0, 10.0), TEAL[1]);
    stamp(canvas, portraits.event(event, things), foot.center() - ivec2(0, 2));
    if figures.accepted {
        Icon::Check.paint(canvas, ivec2(foot.right() - 12, foot.center().y), GREEN[4]);
    }
}
