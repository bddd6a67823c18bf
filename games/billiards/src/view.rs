//! The picture: one cached painting of the room and table, and all that moves over it.

mod balls;
mod blast;
mod clock;
mod cover;
mod cue;
mod decals;
mod guide;
mod hud;
mod props;
mod table;

use isocade_engine::palette::RED;
use isocade_engine::prelude::*;

use self::balls::Painter;
pub use self::cover::cover;
use crate::Billiards;
use crate::controls::Hand;
use crate::layout::View;
use crate::rules::{CUE, Forecast, Round, Shot};

/// What drawing keeps between frames.
#[derive(Default)]
pub struct Cache {
    room: Picture<View>,
    painter: Painter,
    /// The latest forecast, with what it was made from.
    forecast: Option<(Round, Shot, Forecast)>,
}

/// Paints the whole frame.
pub fn draw(game: &Billiards, cache: &mut Cache, canvas: &mut Canvas) {
    let (round, show, view) = (&game.saved.round, &game.show, View::of(&canvas.screen));
    let fraction = canvas.fraction;
    let room = cache.room.get(canvas.size(), view, |image| {
        table::paint(image, view, table::Lamp::OVERHEAD);
        props::paint(image, view);
    });
    canvas.copy_from(room, IVec2::ZERO);
    blast::draw_scorches(canvas, show, view);
    balls::draw_shadows(canvas, round, show, view);

    let is_live = round.outcome.is_none() && game.settled.outcome.is_none();
    let has_buttons = matches!(canvas.screen.device, Device::Keyboard | Device::Pad);
    let is_aiming = is_live && (has_buttons || game.controls.power().is_some());
    let shot = game.controls.aim();
    let forecast = is_aiming.then(|| {
        cache.forecast.take_if(|(from, aimed, _)| *from != game.settled || *aimed != shot);
        let make = || (game.settled.clone(), shot, Forecast::of(&game.settled, shot));
        &cache.forecast.get_or_insert_with(make).2
    });
    // With keys, the line would otherwise give away every shot's result as it is struck.
    let forecast =
        forecast.filter(|_| round.is_ready() || game.controls.power().is_some() || show.stroke_age > 45);
    if let Some(forecast) = forecast {
        guide::draw_path(canvas, game, forecast, view);
    }
    balls::draw(canvas, &mut cache.painter, round, show, view);
    if let Some(forecast) = forecast {
        guide::draw_contact(canvas, game, forecast, view);
    }
    let cue_ball = view.pixel(game.settled.balls[CUE].position).round();
    cue::draw(canvas, game, is_live.then_some(cue_ball), view);
    blast::draw_fireballs(canvas, show, view);
    show.sparks.particles.draw(canvas, view.origin, fraction);
    if round.is_lost() && !canvas.screen.reduced_motion {
        // One flash for the whole chain: one for each bomb would strobe.
        let strength = 1.0 - math::ease_out(canvas.time(show.end_age) / 70.0);
        let bounds = canvas.screen.bounds;
        canvas.fill_rect(bounds, RED[3].faded(0.62 * strength));
    }
    clock::draw_panic(canvas, round);
    show.shake.apply(canvas);

    clock::draw(canvas, round, show);
    hud::draw_bar(canvas, game);
    show.floaters.draw(canvas, |point| view.origin + point * view.scale);
    match game.controls.hand {
        _ if round.outcome.is_some() => {}
        Hand::Pulling(pull) => guide::draw_pull(canvas, pull),
        Hand::Picking => hud::draw_spin_picker(canvas, &mut cache.painter, game.controls.spin),
        _ => {}
    }
}
