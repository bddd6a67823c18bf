//! The picture: a party on the yacht, round one cached painting of the deck and table.

mod aim;
mod balls;
mod cover;
mod notices;
mod scene;

use isocade_engine::palette::{GOLD, INK, PAPER};
use isocade_engine::party::SEATS;
use isocade_engine::prelude::*;

pub use self::cover::cover;
pub use self::scene::Scene;
use self::scene::{FELT, SCENERY};
use super::show::SCORCH_TICKS;
use crate::view::balls::Painter;
use crate::view::blast::{FIREBALL_TICKS, paint_blast, ragged_star};
use crate::view::cat;
use crate::view::room::Room;

/// A blast is small and brief, so that it hides nobody's shot for long.
const BLAST_SIZE: f32 = 0.5;
const BLAST_PACE: f32 = 1.7;
/// Where the lamps are along half of a long rail and of a short one, and how far out, in ball radii.
const LAMPS: [(f32, f32); 9] = [
    (3.4, 11.9),
    (6.7, 11.9),
    (8.3, 11.9),
    (11.7, 11.9),
    (13.3, 11.9),
    (16.6, 11.9),
    (21.9, 6.4),
    (21.9, 3.4),
    (21.9, 1.6),
];
const CHASE_TICKS: u32 = 22;

/// What drawing keeps between frames.
#[derive(Default)]
pub struct Cache {
    room: Room,
    painter: Painter,
}

/// Paints the whole frame.
pub fn draw(scene @ Scene { round, roster, places, show }: Scene, cache: &mut Cache, canvas: &mut Canvas) {
    cache.room.draw(canvas, places, (SCENERY, FELT));
    if cat::has_room(canvas.bounds(), places) {
        let point = show.figures[round.leader().unwrap_or(0)].trail[1];
        let watch = cat::Watch { point, is_alert: round.is_finale(), is_sooty: round.is_over() };
        cat::draw(canvas, watch, show.ticks, places);
    }
    draw_lamps(canvas, scene);
    let fraction = canvas.fraction;
    let blasts = || {
        (0..).zip(&show.blasts).filter_map(|(seed, blast)| {
            blast.get().map(|(&at, age)| (seed, places.pixel(at).round(), age.at(fraction)))
        })
    };
    for (seed, at, age) in blasts() {
        let soot = INK.faded(0.5 * (1.0 - math::ease_in(age / SCORCH_TICKS as f32)));
        ragged_star(canvas, at, (1.1 * places.scale, 2.4 * places.scale), seed, soot);
    }
    balls::draw_shadows(canvas, scene);
    // People have the first seats, and what is theirs goes on top.
    (0..SEATS).rev().for_each(|seat| aim::draw_under(canvas, scene, seat));
    balls::draw(canvas, &mut cache.painter, scene);
    (0..SEATS).rev().for_each(|seat| aim::draw_over(canvas, scene, seat));
    for (seed, at, age) in blasts().filter(|&(.., age)| age * BLAST_PACE < FIREBALL_TICKS) {
        paint_blast(canvas, at, BLAST_SIZE * places.scale, seed, age * BLAST_PACE);
    }
    show.sparks.draw(canvas, places.origin);
    show.shake.apply(canvas);
    show.scoreboard.draw(canvas, roster);
    notices::draw(canvas, scene);
}

/// Party lamps round the rails take the leader's colour, and chase each other in the finale.
fn draw_lamps(canvas: &mut Canvas, Scene { round, roster, places, show }: Scene) {
    let is_chasing = round.is_finale() && !round.is_over() && !canvas.screen.reduced_motion;
    let step = if is_chasing { (show.ticks / CHASE_TICKS) as usize } else { 0 };
    for mirror in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
        for (index, lamp) in LAMPS.into_iter().enumerate() {
            let at = (places.origin + Vec2::from(lamp) * mirror * places.scale).round();
            let ramp = roster.players[round.leader().unwrap_or(index % SEATS)].ramp();
            let is_bright = is_chasing && (index + step).is_multiple_of(3);
            if is_bright {
                canvas.fill_circle(at, 7.0, GOLD[5].with_alpha(130));
            }
            canvas.fill_circle(at, 4.2, INK);
            canvas.fill_circle(at, 3.2, ramp[if is_bright { 5 } else { 3 }]);
            canvas.fill_rect(Rect::around(at.as_ivec2() - 1, 2, 2), if is_bright { PAPER } else { ramp[5] });
        }
    }
}
