//! The apples, the molehills and the moles.

use isocade_engine::draw::star_outline;
use isocade_engine::palette::{GOLD, INK, PAPER, RED};
use isocade_engine::prelude::*;

use super::{Scene, figures};
use crate::brawl::rules::{HILL_TICKS, MOLE_TICKS, REST_TICKS, RISE_TICKS};
use crate::view::apple;

const POP_TICKS: f32 = 14.0;
const BOB_TICKS: f32 = 48.0;
const SINK_TICKS: f32 = 8.0;
/// An apple's radius, in cells.
const APPLE: f32 = 0.46;
/// The pips round a mole, which go out as its time runs down.
const PIPS: u32 = 10;

#[derive(Debug, Default)]
pub struct Cache {
    /// Keyed on whether it is golden.
    apple: Picture<bool>,
}

pub fn draw(canvas: &mut Canvas, scene: Scene, cache: &mut Cache) {
    let Scene { position, roster, pitch, show } = scene;
    let (size, is_golden) = (pitch.places.cell_pixels(), position.is_golden());
    let paint = |image: &mut Image, center: Vec2, radius: f32| {
        if is_golden {
            image.glow(center, Vec2::splat(2.1 * radius), GOLD[5].with_alpha(220));
        }
        apple::paint_shadow(image, center, radius);
        apple::paint_in(image, center, radius, if is_golden { &GOLD } else { &RED });
    };
    let corner = IVec2::splat(pitch.places.cell);
    let sprite = cache.apple.get(2 * corner, is_golden, |image| paint(image, corner.as_vec2(), APPLE * size));
    for &cell in &position.apples {
        let center = pitch.center_of(cell);
        let age =
            show.new_apples.iter().find(|(new, _)| *new == cell).map(|(_, age)| age.at(canvas.fraction));
        if let Some(age) = age.filter(|&age| age < POP_TICKS) {
            canvas.stroke_circle(
                center,
                size * math::ease_out(age / POP_TICKS),
                2.0,
                PAPER.faded(1.0 - age / POP_TICKS),
            );
            paint(canvas, center, APPLE * size * math::pop(age / POP_TICKS));
        } else {
            let lift = math::wave(canvas.time(show.clock) + 7.0 * cell.x as f32, BOB_TICKS);
            canvas.blit(sprite, (center + vec2(0.0, lift)).round().as_ivec2() - corner);
        }
    }
    for hill in &position.molehills {
        let age = scene.age(canvas, hill.since);
        let left = math::progress(HILL_TICKS as f32 - age, 0.0, SINK_TICKS);
        let scale = math::lerp(0.4, 1.1, math::pop(age / RISE_TICKS as f32) * left);
        figures::molehill(canvas, pitch.center_of(hill.cell), scale * size, &roster.players[hill.seat]);
    }
}

/// They go over the snakes, or their players would lose sight of them.
pub fn draw_moles(canvas: &mut Canvas, scene @ Scene { position, roster, pitch, show }: Scene) {
    let (size, time) = (pitch.places.cell_pixels(), canvas.time(show.clock));
    for (seat, mole) in position.brawlers.iter().enumerate().filter(|(_, brawler)| brawler.is_mole()) {
        let (center, player) = (scene.head(canvas, seat).round(), &roster.players[seat]);
        let age = if position.is_over() {
            position.age(seat).max(REST_TICKS) as f32
        } else {
            scene.age(canvas, mole.since)
        };
        let is_dazed = age < REST_TICKS as f32;
        for pip in (0..PIPS).filter(|&pip| (pip * MOLE_TICKS / PIPS) as f32 >= age) {
            let at = center + Vec2::from_angle((pip as f32 / PIPS as f32 - 0.25) * math::TAU) * size;
            canvas.fill_circle(at, 0.1 * size + 1.0, INK);
            canvas.fill_circle(at, 0.1 * size, player.ramp()[4]);
        }
        figures::hole(canvas, center + vec2(0.0, 0.25 * size), 1.2 * size);
        let way = if is_dazed { Vec2::ZERO } else { pitch.way(mole.heading).step().as_vec2() };
        let bob = vec2(0.0, math::wave(time, 14.0).round());
        figures::mole(
            canvas,
            center + bob,
            size * math::lerp(0.5, 1.2, math::pop(age / POP_TICKS)),
            way,
            player,
        );
        for star in (0..3).filter(|_| is_dazed) {
            let orbit = Vec2::from_angle(0.2 * time + star as f32 * math::TAU / 3.0) * vec2(0.6, 0.2);
            let at = center + (orbit - vec2(0.0, 0.5)) * size;
            canvas.fill_polygon(&star_outline(0.2 * size).map(|corner| at + corner), GOLD[5]);
        }
    }
}
