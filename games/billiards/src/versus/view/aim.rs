//! Each player's cue, the sights on their target, its arrow, and the pocket that lights up.

use isocade_engine::palette::{INK, PAPER, SAND};
use isocade_engine::party::Player;
use isocade_engine::prelude::*;

use super::scene::Scene;
use crate::rules::tuning::CLOTH;
use crate::versus::rules::sight::{Sight, easiest_pot};
use crate::versus::rules::tuning::{DRAW_TICKS, RELOAD_TICKS};
use crate::versus::show::STROKE_TICKS;
use crate::view::balls::SHADOW;

// In ball radii.
const CUE_LENGTH: f32 = 5.6;
const ARROW_LENGTH: f32 = 6.0;
const DOT_SPACING: f32 = 0.8;
const LOCK_TICKS: f32 = 8.0;
const RELOAD_DOTS: u32 = 12;
/// The computers' aims are faint, so that people see their own.
const COMPUTER_OPACITY: f32 = 0.4;

fn opacity(player: &Player) -> f32 {
    if player.is_computer { COMPUTER_OPACITY } else { 1.0 }
}

/// Paints a short cue with a butt in the colour of `player`. Its tip is at `tip`, and points `way`.
pub fn paint_cue(image: &mut Image, player: &Player, tip: Vec2, way: Vec2, scale: f32, opacity: f32) {
    let (ramp, at) = (player.ramp(), |along: f32| tip - way * along * CUE_LENGTH * scale);
    let (shift, glint) = (vec2(0.2, 0.4) * scale, vec2(-0.04, -0.07) * scale);
    image.fill_capsule(at(0.0) + shift, at(1.0) + shift, 0.2 * scale, SHADOW.faded(0.35 * opacity));
    for (from, to, width, grow, color) in [
        (0.0, 0.5, 0.14, 1.0, INK),
        (0.5, 1.0, 0.24, 1.0, INK),
        (0.0, 0.5, 0.14, 0.0, SAND[3]),
        (0.0, 0.04, 0.14, 0.0, PAPER),
        (0.5, 1.0, 0.24, 0.0, ramp[3]),
    ] {
        image.fill_capsule(at(from), at(to), width * scale + grow, color.faded(opacity));
    }
    image.fill_capsule(at(0.52) + glint, at(0.98) + glint, 0.06 * scale, ramp[5].faded(opacity));
}

/// Paints a beam from `from` into the pocket at `hole`, which shows the shape of `player`.
pub fn paint_lit(image: &mut Image, player: &Player, from: Vec2, hole: Vec2, scale: f32) {
    let (ramp, opacity) = (player.ramp(), opacity(player));
    image.fill_capsule(from, hole, 0.4 * scale, ramp[3].faded(0.55 * opacity));
    if !player.is_computer {
        image.fill_capsule(from, hole, 0.13 * scale, PAPER);
        image.glow(hole, Vec2::splat(4.0 * scale), ramp[4].with_alpha(190));
        image.fill_circle(hole, 1.6 * scale, ramp[3]);
        player.persona.colour.fill_shape(image, hole, 0.8 * scale, PAPER);
    }
    image.stroke_circle(hole, 1.8 * scale, 0.25 * scale, ramp[5].faded(opacity));
}

/// Draws what lies on the cloth: the cue, the line of the shot, and where its target is meant to go.
pub fn draw_under(canvas: &mut Canvas, scene @ Scene { round, roster, places, show }: Scene, seat: usize) {
    let (player, actor, cue) = (&roster.players[seat], &show.actors[seat], &round.cues[seat]);
    let (fraction, scale) = (canvas.fraction, places.scale);
    let (center, color) = (scene.center(seat, fraction), player.ramp()[4].faded(opacity(player)));
    if let Some((&[at, way], age)) = actor.stroke.get() {
        let life = age.at(fraction) / STROKE_TICKS as f32;
        let tip = places.origin + (at + way * (1.6 * math::ease_out(3.0 * life) - 1.2)) * scale;
        paint_cue(canvas, player, tip, way, scale, 1.0 - math::ease_in(life));
    }
    if round.balls[seat].pocketed || round.is_over() {
        return;
    }
    if !player.is_computer {
        canvas.fill_circle(center, 1.75 * scale, color.faded(0.3));
        canvas.stroke_circle(center, 1.75 * scale, 1.0, color.faded(0.8));
    }
    if cue.reload > 0 {
        for dot in 0..RELOAD_DOTS * (RELOAD_TICKS - cue.reload) / RELOAD_TICKS + 1 {
            let way = Vec2::from_angle(dot as f32 * math::TAU / RELOAD_DOTS as f32 - math::FRAC_PI_2);
            canvas.fill_circle(center + way * 1.55 * scale, 1.8, color);
        }
        return;
    }
    let Sight { way, reach, .. } = round.sight(seat, 1.0 - fraction);
    for dot in 2..(reach as f32 / DOT_SPACING) as u32 + 2 {
        let at = center + way.as_vec2() * dot as f32 * DOT_SPACING * scale;
        canvas.fill_rect(Rect::around(at.round().as_ivec2(), 3, 3), color);
    }
    if let Some(ball) = cue.target() {
        let from = scene.center(ball, fraction);
        if let Some(hole) = actor.hole {
            paint_lit(canvas, player, from, places.pixel(hole).round(), scale);
        } else if let Some(pot) = easiest_pot(&round.balls, seat, ball).filter(|_| !player.is_computer) {
            // The lane that the arrow has to cross.
            canvas.fill_capsule(from, from + pot.run.as_vec2() * scale, 0.4 * scale, color.faded(0.16));
        }
    }
    let (way, drawn) = (actor.way.at(fraction), math::ease_out(cue.steady as f32 / DRAW_TICKS as f32));
    paint_cue(canvas, player, center - way * (1.25 + 0.9 * drawn) * scale, way, scale, 1.0);
}

/// Draws the sights round the target, and the arrow of the ball that would be struck.
pub fn draw_over(canvas: &mut Canvas, scene @ Scene { round, roster, places, show }: Scene, seat: usize) {
    let (player, actor, fraction, scale) =
        (&roster.players[seat], &show.actors[seat], canvas.fraction, places.scale);
    let Some((&target, age)) = actor.lock.get().filter(|_| !round.is_over()) else { return };
    let (target, color) = (usize::from(target), player.ramp()[4].faded(opacity(player)));
    let center = scene.center(target, fraction);
    let radius = scale * (1.4 + 1.2 * (1.0 - math::ease_out(age.at(fraction) / LOCK_TICKS)));
    // Each seat's sights are turned their own way, so that several can share a ball.
    for corner in 0..4 {
        let way = Vec2::from_angle((corner as f32 + 0.5 + seat as f32 / 4.0) * math::FRAC_PI_2);
        let (tip, base) = (center + way * radius, center + way * (radius + 7.0));
        canvas.fill_polygon(&[tip, base + way.perp() * 4.0, base - way.perp() * 4.0], color);
    }
    let struck = round.sight(seat, 1.0 - fraction).struck;
    let Some((ball, way)) = struck.filter(|_| round.can_shoot(seat) && round.cues[seat].steady > 0) else {
        return;
    };
    let (center, way) = (scene.center(ball, fraction), way.as_vec2());
    if ball != target {
        // Another ball is in the way.
        let at = center - way * scale;
        for (width, color) in [(2.6, INK.faded(opacity(player))), (1.4, color)] {
            for arm in [vec2(4.0, 4.0), vec2(4.0, -4.0)] {
                canvas.fill_capsule(at - arm, at + arm, width, color);
            }
        }
        return;
    }
    // The ball will not cross the rail, so neither does its arrow.
    let ahead = CLOTH.as_vec2() / 2.0 + 1.0 - round.balls[ball].position.as_vec2() * way.signum();
    let length = (ahead / way.abs().max(Vec2::splat(f32::EPSILON))).min_element().clamp(2.6, ARROW_LENGTH);
    let color = if actor.hole.is_some() && !player.is_computer { PAPER } else { color };
    paint_arrow(canvas, center + way * (scale + 3.0), center + way * length * scale, scale, color);
}

pub fn paint_arrow(image: &mut Image, from: Vec2, to: Vec2, scale: f32, color: Color) {
    let way = (to - from).normalize_or_zero();
    let base = to - way * 1.1 * scale;
    for (grow, color) in [(1.2, INK.with_alpha(color.alpha())), (0.0, color)] {
        let (back, wing) = (base - way * grow, way.perp() * (0.6 * scale + 2.0 * grow));
        image.fill_capsule(from, base, 0.15 * scale + grow, color);
        image.fill_polygon(&[to + way * 2.0 * grow, back + wing, back - wing], color);
    }
}
