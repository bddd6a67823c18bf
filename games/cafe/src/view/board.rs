//! The morning's board: the weather, the visitors to expect, and the incident or else the recipes.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;

use super::Scene;
use super::portraits::Portraits;
use super::slate::{self, AWNING_HEIGHT, CHALK, TITLE};
use super::things::{THINGS, stamp};
use crate::rules::Drink;
use crate::show::Show;
use crate::text;

/// It rolls up like a blind while the café is open, to leave the frame to the room.
pub fn draw(scene: Scene, portraits: &mut Portraits, canvas: &mut Canvas) {
    let (Scene { position, show, .. }, area) = (scene, scene.places.board);
    if show.board == 0.0 && !show.is_morning(position) {
        return;
    }
    let height = math::lerp(2.0 * AWNING_HEIGHT as f32, area.h as f32, unrolled(show, canvas));
    let open = Rect { h: height as i32, ..area };
    let has_incident = position.almanac.on(show.figures(position).day).incident.is_some();
    let inside = slate::paint(canvas, open, if has_incident { &GOLD } else { &RED });
    let whole = Rect { h: inside.h + area.h - open.h, ..inside };
    canvas.clipped(open.inset(3), |canvas| news(scene, portraits, whole, canvas));
}

/// How far down it hangs, from 0 to 1.
pub fn unrolled(show: &Show, canvas: &Canvas) -> f32 {
    if canvas.screen.reduced_motion { show.board.ceil() } else { math::ease_in_out(show.board) }
}

fn news(scene: Scene, portraits: &mut Portraits, mut area: Rect, canvas: &mut Canvas) {
    let Scene { position, show, .. } = scene;
    let (lang, figures) = (canvas.lang(), show.figures(position));
    let (morning, title) = (position.almanac.on(figures.day), area.cut_top(14));
    stamp(canvas, THINGS.sky(morning.weather), ivec2(title.right() - 6, title.y + 5));
    let name =
        morning.incident.map_or(text::weather(morning.weather, lang), |it| text::incident_title(it, lang));
    canvas.text(title.origin(), TITLE, name);
    let forecast = area.cut_top(15).origin();
    // Once the day has been settled, the forecast is already tomorrow's.
    if show.day.is_none() {
        canvas.text(forecast, CHALK.color(TEAL[4]), text::expected_visitors(position, lang));
        if position.expects_a_rush() {
            let (corner, style) = (forecast.with_x(area.right()), CHALK.color(RED[4]).aligned(Align::Right));
            let cups = position.capacity();
            let limit = canvas.text(corner, style, fill!(text::board::CAPACITY, lang, cups));
            stamp(canvas, THINGS.drink(Drink::Espresso), limit.origin() + ivec2(-7, 5));
        }
    }
    let Some(incident) = morning.incident else {
        return slate::recipes(morning.weather, area, canvas);
    };
    let foot = area.cut_bottom(40);
    canvas.paragraph(area, CHALK, text::incident_story(incident, position.books.has_cat, lang));
    if let Some(offer) = canvas.widgets().iter().find(|widget| widget.id == *"accept") {
        canvas.paint_widget(offer, Look::Raised(&PURPLE));
        return;
    }
    canvas.fill_ellipse(foot.middle() + vec2(0.0, 10.0), vec2(52.0, 10.0), TEAL[1]);
    stamp(canvas, portraits.incident(incident), foot.center() - ivec2(0, 2));
    if figures.accepted {
        Icon::Check.paint(canvas, ivec2(foot.right() - 12, foot.center().y), GREEN[4]);
    }
}
