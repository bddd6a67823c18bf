//! The picture: one cached painting of the room and table, and all that moves over it.

pub mod balls;
pub mod blast;
pub mod cat;
mod classic;
pub mod clock;
pub mod cover;
mod cue;
mod decals;
mod emblem;
mod floor;
pub mod guide;
pub mod hud;
mod props;
pub mod room;
pub mod sample;
mod sketch;
pub mod table;
pub mod tips;
pub mod venue;

use isocade_engine::prelude::*;

use self::balls::Painter;
pub use self::classic::Classic;
use self::room::{Room, Scenery};
use crate::controls::{Controls, Hand};
use crate::layout::Places;
use crate::rules::physics::{BARE, Furniture};
use crate::rules::{CUE, Forecast, Round, Shot};
use crate::show::Show;

/// All that a frame is drawn from.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub round: &'a Round,
    /// The round as it will stand when the balls have stopped.
    pub settled: &'a Round,
    pub places: Places,
    pub controls: &'a Controls,
    pub show: &'a Show,
    pub tips: &'a Tips,
    pub end_age: u32,
}

impl Scene<'_> {
    /// Whether there will be another shot to aim, clock permitting.
    fn has_next_shot(self) -> bool {
        self.round.outcome.is_none() && self.settled.outcome.is_none()
    }
}

/// What a mode puts in the picture, round the table, balls, cue and clock that all modes share.
pub trait Dressing {
    fn scenery(&self) -> Scenery;

    /// What is about to be shown instead, so that it can be painted beforehand.
    fn coming_scenery(&self) -> Option<Scenery> {
        None
    }

    /// What will be on the table for the next shot.
    fn furniture(&self) -> &Furniture {
        &BARE
    }

    fn charges_for_a_scratch(&self) -> bool;

    /// Draws what lies flat, under any scorch.
    fn draw_on_cloth(&self, _canvas: &mut Canvas) {}

    fn draw_under_balls(&self, _canvas: &mut Canvas) {}

    fn draw_over_balls(&self, _canvas: &mut Canvas) {}

    fn draw_over_cue(&self, _canvas: &mut Canvas) {}

    /// Teaches on the far rail.
    fn draw_rules(&self, canvas: &mut Canvas);

    /// Draws the bar on either side of the clock, and any banner.
    fn draw_bar(&self, canvas: &mut Canvas);
}

/// What drawing keeps between frames.
#[derive(Default)]
pub struct Cache {
    room: Room,
    coming_room: Room,
    painter: Painter,
    /// The latest forecast, with what it was made from.
    forecast: Option<(Round, Shot, Forecast)>,
}

/// Paints the whole frame.
pub fn draw(scene: Scene, dressing: &dyn Dressing, cache: &mut Cache, canvas: &mut Canvas) {
    let Scene { round, settled, places, controls, show, .. } = scene;
    let (scenery, furniture) = (dressing.scenery(), dressing.furniture());
    if cache.coming_room.shows(scenery) {
        cache.room = std::mem::take(&mut cache.coming_room);
    }
    cache.room.draw(canvas, places, scenery);
    if let Some(coming) = dressing.coming_scenery() {
        cache.coming_room.prepare(canvas.bounds(), places, coming);
    }
    dressing.draw_on_cloth(canvas);
    if cat::has_room(canvas.bounds(), places) {
        let point = show.figures[CUE].trail[1];
        let watch = cat::Watch { point, is_alert: round.is_moving(), is_sooty: round.is_lost() };
        cat::draw(canvas, watch, show.ticks, places);
    }
    if round.is_lost() {
        blast::draw_flash(canvas, scene.end_age);
    }
    blast::draw_scorches(canvas, scene);
    dressing.draw_under_balls(canvas);
    balls::draw_shadows(canvas, scene);

    let forecast = is_guided(scene, canvas.screen.device).then(|| {
        let shot = controls.aim();
        cache.forecast.take_if(|(from, aimed, _)| from != settled || *aimed != shot);
        let make = || (settled.clone(), shot, Forecast::among(furniture, settled, shot));
        &cache.forecast.get_or_insert_with(make).2
    });
    let warning = forecast.and_then(|it| guide::warning(settled, it.fate, dressing.charges_for_a_scratch()));
    if let Some(forecast) = forecast {
        guide::draw_path(canvas, scene, forecast, warning);
    }
    balls::draw(canvas, &mut cache.painter, scene);
    dressing.draw_over_balls(canvas);
    cue::draw(canvas, scene);
    dressing.draw_over_cue(canvas);
    if round.outcome.is_none() && controls.hand != Hand::Picking {
        tips::draw_controls(canvas, scene);
        // A warning takes the far rail for itself.
        if warning.is_none() {
            dressing.draw_rules(canvas);
        }
    }
    if let Some(forecast) = forecast {
        guide::draw_contact(canvas, scene, forecast, warning);
    }
    blast::draw_fireballs(canvas, scene);
    show.sparks.draw(canvas, places.origin);
    clock::draw_panic(canvas, round);
    show.shake.apply(canvas);

    clock::draw(canvas, round, show);
    dressing.draw_bar(canvas);
    show.floaters.draw(canvas, |point| places.origin + point * places.scale);
    match controls.hand {
        _ if round.outcome.is_some() => {}
        Hand::Pulling(pull) => guide::draw_pull(canvas, pull),
        Hand::Picking => hud::draw_spin_picker(canvas, &mut cache.painter, controls.spin),
        _ => tips::draw_tip(canvas, scene),
    }
}

/// Whether the aiming line shows: during a drag, and for keys and pads once the last shot has been watched.
pub fn is_guided(scene @ Scene { round, controls, show, .. }: Scene, device: Device) -> bool {
    let is_free_to_look = round.is_ready() || show.stroke.value().is_none();
    scene.has_next_shot() && (controls.power().is_some() || has_buttons(device) && is_free_to_look)
}

fn has_buttons(device: Device) -> bool {
    matches!(device, Device::Keyboard | Device::Pad)
}
