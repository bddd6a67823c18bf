//! The picture: one cached painting of the room and table, and all that moves over it.

mod balls;
mod blast;
mod cat;
mod clock;
mod cover;
mod cue;
mod decals;
mod emblem;
mod floor;
mod guide;
mod hints;
mod hud;
mod props;
mod sample;
mod sketch;
mod table;
mod venue;

use isocade_engine::prelude::*;

use self::balls::Painter;
pub use self::cover::cover;
use crate::Billiards;
use crate::controls::Hand;
use crate::layout::View;
use crate::rules::{Forecast, Round, Shot};

/// The next line gives away where the balls will stop, so it waits this long unless it is asked for.
const SUSPENSE_TICKS: u32 = seconds(0.9);

/// What drawing keeps between frames.
#[derive(Default)]
pub struct Cache {
    room: Picture<(View, u32)>,
    painter: Painter,
    /// The latest forecast, with what it was made from.
    forecast: Option<(Round, Shot, Forecast)>,
}

/// Paints the whole frame.
pub fn draw(game: &Billiards, cache: &mut Cache, canvas: &mut Canvas) {
    let (round, show, view) = (&game.saved.round, &game.show, View::of(&canvas.screen));
    let room = cache.room.get(canvas.size(), (view, round.table), |image| {
        table::paint(image, view, sample::Lamp::OVERHEAD, round.table);
        props::paint(image, view, venue::Venue::of(round.table));
    });
    canvas.copy_from(room, IVec2::ZERO);
    if cat::has_room(canvas.bounds(), view) {
        cat::draw(canvas, round, show, view);
    }
    if round.is_lost() {
        blast::draw_flash(canvas, show);
    }
    blast::draw_scorches(canvas, show, view);
    balls::draw_shadows(canvas, round, show, view);

    let forecast = is_guided(game, canvas.screen.device).then(|| {
        let shot = game.controls.aim();
        cache.forecast.take_if(|(from, aimed, _)| *from != game.settled || *aimed != shot);
        let make = || (game.settled.clone(), shot, Forecast::of(&game.settled, shot));
        &cache.forecast.get_or_insert_with(make).2
    });
    if let Some(forecast) = forecast {
        guide::draw_path(canvas, game, forecast, view);
    }
    balls::draw(canvas, &mut cache.painter, round, show, view);
    cue::draw(canvas, game, view);
    if round.outcome.is_none() && game.controls.hand != Hand::Picking {
        hints::draw_controls(canvas, game, view);
        // A warning takes the far rail for itself.
        if forecast.is_none_or(|forecast| guide::warning(game, forecast.fate).is_none()) {
            hints::draw_rules(canvas, game, view);
        }
    }
    if let Some(forecast) = forecast {
        guide::draw_contact(canvas, game, forecast, view);
    }
    blast::draw_fireballs(canvas, show, view);
    show.sparks.draw(canvas, view.origin);
    clock::draw_panic(canvas, round);
    show.shake.apply(canvas);

    clock::draw(canvas, round, show);
    hud::draw_bar(canvas, game);
    show.floaters.draw(canvas, |point| view.origin + point * view.scale);
    match game.controls.hand {
        _ if round.outcome.is_some() => {}
        Hand::Pulling(pull) => guide::draw_pull(canvas, pull),
        Hand::Picking => hud::draw_spin_picker(canvas, &mut cache.painter, game.controls.spin),
        _ => hints::draw_tip(canvas, game, view),
    }
}

/// Whether the aiming line shows: during a drag, and for keys and pads whenever the last shot has had its moment.
fn is_guided(game: &Billiards, device: Device) -> bool {
    let is_free_to_look = game.saved.round.is_ready() || game.show.stroke_age > SUSPENSE_TICKS;
    game.has_next_shot() && (game.controls.power().is_some() || has_buttons(device) && is_free_to_look)
}

fn has_buttons(device: Device) -> bool {
    matches!(device, Device::Keyboard | Device::Pad)
}
