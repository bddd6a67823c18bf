//! What tells players what the next beat will bring: red cells, arrows, and what is about to fall.

use isocade_engine::palette::{GOLD, INK, PAPER, RED, STONE};
use isocade_engine::party::Player;
use isocade_engine::prelude::*;

use super::art::DIAMOND;
use super::scene::Scene;
use crate::heist::layout::{self, RIM};
use crate::heist::rules::{ALARM_BEAT, CENTER, HOMES, Kind};

/// What lies under the figures.
pub fn draw_floor(canvas: &mut Canvas, scene: Scene) {
    let (Scene { position, places, roster, .. }, phase) = (scene, scene.phase(canvas));
    if position.is_over() {
        return;
    }
    draw_metronome(canvas, scene, phase);
    for (seat, thief) in position.thieves.iter().enumerate() {
        let tile = places.tile(HOMES[seat]).inset(1);
        if thief.has_crown {
            for x in (tile.x + 3..tile.right() - 4).step_by(8) {
                canvas.fill_rimmed(Rect { x, w: 5, ..tile }, 1, &[INK, STONE[4]]);
            }
        } else if thief.sack > 0 {
            let hop = (2.0 * math::arc(phase)) as i32;

            let sign = Rect::around(tile.center() + ivec2(0, 5 - hop), tile.w, 24);
            canvas.label(sign, TextStyle::hud(Face::Heading).centered(), "×2");
        }
    }
    for (kind, guard) in Kind::ALL.into_iter().zip(position.guards) {
        if kind.arrival() <= position.beat + 1 {
            draw_danger(canvas, places.tile(guard.next).inset(2), phase);
        } else if position.warning_of(kind.arrival()).is_some() {
            draw_target(canvas, scene, places.at(guard.next), RED[3], phase);
        }
    }
    let falls =
        [position.chest_warning().map(|_| position.chest), position.warning_of(ALARM_BEAT).map(|_| CENTER)];
    falls.into_iter().flatten().for_each(|cell| draw_target(canvas, scene, places.at(cell), GOLD[4], phase));

    for (seat, player) in roster.players.iter().enumerate() {
        let Some(pad) = position.landing(seat).map(|cell| places.tile(cell)) else { continue };

        canvas.stroke_round_rect(pad, 14, 4, INK);
        canvas.stroke_round_rect(pad.inset(1), 13, 2, player.ramp()[4]);
    }
    let is_pointing = matches!(canvas.screen.device, Device::Touch | Device::Mouse);
    if let Some(seat) = layout::pointing_seat(roster).filter(|_| is_pointing) {
        for (cell, _, strides) in layout::targets(position, seat) {
            let (tile, color) = (places.tile(cell).inset(3), roster.players[seat].ramp()[4].with_alpha(150));
            canvas.stroke_round_rect(
                tile,
                if strides == 2 { tile.size().min_element() / 2 } else { 3 },
                1,
                color,
            );
        }
    }
}

/// Two lights that run along the front parapet, and meet on the beat.
fn draw_metronome(canvas: &mut Canvas, Scene { position, places, .. }: Scene, phase: f32) {
    let groove = Rect::around(
        ivec2(places.floor.center().x, places.floor.bottom() + RIM / 2 + 1),
        6 * places.cell.x,
        7,
    );
    let (ramp, half) = (if position.is_alarmed() { &RED } else { &GOLD }, groove.w / 2 - 2);
    canvas.fill_round_rect(groove, 3, INK);
    let length = (half as f32 * phase) as i32;
    for x in [groove.x + 2, groove.right() - 2 - length] {
        canvas.fill_rect(Rect::new(x, groove.y + 2, length, 3), ramp[4]);
    }
    let middle = groove.middle();
    for (radius, color) in [(8.0, INK), (6.0, ramp[3]), (3.0, ramp[5])] {
        let radius = radius + 2.0 * (1.0 - math::ease_out(phase * 2.0));
        canvas.fill_polygon(&DIAMOND.map(|it| middle + it * radius), color);
    }
}

/// A crossed red cell, which fills as the beat nears.
fn draw_danger(image: &mut Image, tile: Rect, phase: f32) {
    let core = (tile.size().as_vec2() * phase).as_ivec2();
    image.fill_round_rect(tile, 3, RED[2].with_alpha(150));
    image.fill_rect(tile.centered(core.x, core.y), RED[3].with_alpha(130));
    image.stroke_round_rect(tile, 3, 2, RED[3]);
    for arm in [vec2(6.0, 6.0), vec2(6.0, -6.0)] {
        image.fill_capsule(tile.middle() - arm, tile.middle() + arm, 1.6, RED[0]);
    }
}

/// A pool of light, under something that is about to fall.
fn draw_target(image: &mut Image, scene: Scene, middle: Vec2, color: Color, phase: f32) {
    let radius = scene.places.cell.min_element() as f32 / 2.0;
    image.glow(middle, Vec2::splat(1.4 * radius), color.with_alpha(150));
    image.stroke_circle(middle, radius * (1.0 - 0.4 * phase), 2.0, color);
}

/// Each thief's arrow. They go over the figures, since a leap is aimed at one.
pub fn draw_choices(canvas: &mut Canvas, scene: Scene) {
    let Scene { position, places, roster, .. } = scene;
    for (seat, (thief, player)) in position.thieves.iter().zip(&roster.players).enumerate() {
        let Some(way) = thief.way() else { continue };
        let (start, ahead) = (places.at(thief.cell), way.step().as_vec2());
        let stride = ahead * places.cell.as_vec2();
        if let Some(end) = position.landing(seat).map(|cell| places.at(cell)) {
            for along in [0.3, 0.46, 0.62] {
                let dot = start.lerp(end, along) - Vec2::Y * 14.0 * math::arc(along / 0.9) * ahead.x.abs();
                player.paint_badge(canvas, dot, 3.0);
            }
            draw_arrow(canvas, player, end - ahead * 4.0, ahead, true);
        } else {
            // A head stands tall in its cell, so an arrow over it goes further.
            let tip = start + stride * if way == Direction::Up { 1.08 } else { 0.92 };
            draw_arrow(canvas, player, tip, ahead, position.reach(seat, way, 1).is_some());
        }
    }
}

/// A sign beside each thief who stands on a red cell, since the figure hides it.
pub fn draw_warnings(canvas: &mut Canvas, scene: Scene) {
    let (Scene { position, places, .. }, hop) = (scene, 4.0 * math::arc(scene.phase(canvas)));
    for thief in
        position.thieves.iter().filter(|it| !position.is_over() && position.is_deadly(it.cell, it.cell))
    {
        let sign = Rect::around((places.at(thief.cell) + vec2(17.0, -16.0 - hop)).as_ivec2(), 14, 18);
        canvas.fill_rimmed(sign, 5, &[INK, PAPER, RED[2]]);
        canvas.text(sign.center() - ivec2(0, 5), TextStyle::new(Face::Bold, PAPER).centered(), "!");
    }
}

/// One that leads nowhere is dull.
fn draw_arrow(image: &mut Image, player: &Player, tip: Vec2, ahead: Vec2, is_open: bool) {
    let (ramp, base) = (player.ramp(), tip - ahead * 12.0);
    let corners = [tip, base + ahead.perp() * 9.0, base + ahead * 3.0, base - ahead.perp() * 9.0];
    let rim = if is_open && !player.is_computer { PAPER } else { ramp[1] };
    for (radius, color) in [(2.6, INK), (1.4, rim)] {
        (0..4).for_each(|it| image.fill_capsule(corners[it], corners[(it + 1) % 4], radius, color));
    }
    image.fill_polygon(&corners, if is_open { ramp[3] } else { ramp[0] });
}
