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
mod hud;
mod props;
mod sample;
mod sketch;
mod table;
mod tips;
mod venue;

use isocade_engine::prelude::*;

use self::balls::Painter;
pub use self::cover::cover;
use crate::controls::{Controls, Hand};
use crate::layout::Places;
use crate::rules::{Forecast, Position, Round, Shot};
use crate::show::Show;

/// All that a frame is drawn from.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub position: &'a Position,
    pub places: Places,
    pub controls: &'a Controls,
    pub show: &'a Show,
    pub tips: &'a Tips,
    pub end_age: u32,
}

/// What drawing keeps between frames.
#[derive(Default)]
pub struct Cache {
    room: Picture<(Places, u32)>,
    painter: Painter,
    /// The latest forecast, with what it was made from.
    forecast: Option<(Round, Shot, Forecast)>,
}

/// Paints the whole frame.
pub fn draw(scene: Scene, cache: &mut Cache, canvas: &mut Canvas) {
    let Scene { position: Position { round, settled, .. }, places, controls, show, .. } = scene;
    let room = cache.room.get(canvas.size(), (places, round.table), |image| {
        table::paint(image, places, sample::Lamp::OVERHEAD, round.table);
        props::paint(image, places, venue::Venue::of(round.table));
    });
    canvas.copy_from(room, IVec2::ZERO);
    if cat::has_room(canvas.bounds(), places) {
        cat::draw(canvas, round, show, places);
    }
    if round.is_lost() {
        blast::draw_flash(canvas, scene.end_age);
    }
    blast::draw_scorches(canvas, scene);
    balls::draw_shadows(canvas, scene);

    let forecast = is_guided(scene, canvas.screen.device).then(|| {
        let shot = controls.aim();
        cache.forecast.take_if(|(from, aimed, _)| from != settled || *aimed != shot);
        let make = || (settled.clone(), shot, Forecast::of(settled, shot));
        &cache.forecast.get_or_insert_with(make).2
    });
    if let Some(forecast) = forecast {
        guide::draw_path(canvas, scene, forecast);
    }
    balls::draw(canvas, &mut cache.painter, scene);
    cue::draw(canvas, scene);
    if round.outcome.is_none() && controls.hand != Hand::Picking {
        tips::draw_controls(canvas, scene);
        // A warning takes the far rail for itself.
        if forecast.is_none_or(|forecast| guide::warning(scene.position, forecast.fate).is_none()) {
            tips::draw_rules(canvas, scene);
        }
    }
    if let Some(forecast) = forecast {
        guide::draw_contact(canvas, scene, forecast);
    }
    blast::draw_fireballs(canvas, scene);
    show.sparks.draw(canvas, places.origin);
    clock::draw_panic(canvas, round);
    show.shake.apply(canvas);

    clock::draw(canvas, round, show);
    hud::draw_bar(canvas, scene);
    show.floaters.draw(canvas, |point| places.origin + point * places.scale);
    match controls.hand {
        _ if round.outcome.is_some() => {}
        Hand::Pulling(pull) => guide::draw_pull(canvas, pull),
        Hand::Picking => hud::draw_spin_picker(canvas, &mut cache.painter, controls.spin),
        _ => tips::draw_tip(canvas, scene),
    }
}

/// Whether the aiming line shows: during a drag, and for keys and pads once the last shot has been watched.
fn is_guided(Scene { position, controls, show, .. }: Scene, device: Device) -> bool {
    let is_free_to_look = position.round.is_ready() || show.stroke.value().is_none();
    position.has_next_shot() && (controls.power().is_some() || has_buttons(device) && is_free_to_look)
}

fn has_buttons(device: Device) -> bool {
    matches!(device, Device::Keyboard | Device::Pad)
}
