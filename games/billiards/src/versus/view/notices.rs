//! The few words and figures over the table: prompts, name tags, points won and banners.

use isocade_engine::palette::{GOLD, RED};
use isocade_engine::party::{self, SEATS};
use isocade_engine::prelude::*;

use super::scene::Scene;
use crate::controls::prompts::PULL;
use crate::text::versus;
use crate::versus::show::{BANNER_TICKS, GAIN_TICKS};
use crate::view::tips::draw_prompts;

const PROMPT_TICKS: u32 = seconds(12.0);
/// How long a tag stays on a cue ball that has just come to the table.
const TAG_TICKS: u32 = seconds(2.4);

pub fn draw(canvas: &mut Canvas, scene @ Scene { round, roster, places, show }: Scene) {
    if round.ticks < PROMPT_TICKS {
        let pull = |action| Control { action, ..PULL };
        let controls = match canvas.screen.device {
            Device::Touch | Device::Mouse => [PULL, pull(versus::LET_GO_BRIEFLY)],
            _ => [party::steer(versus::AIM_BRIEFLY), party::act(versus::SHOOT_BRIEFLY)],
        };
        draw_prompts(canvas, places, controls);
    }
    for seat in (0..SEATS).rev() {
        // It leaves sooner once there is a shot that it could hide.
        let stay = if round.cues[seat].target.is_some() { TAG_TICKS / 2 } else { TAG_TICKS };
        let is_new = show.figures[seat].age.0 < stay && !round.is_over();
        if !round.balls[seat].pocketed && (is_new || round.is_over() && round.leader() == Some(seat)) {
            let height = if round.leader() == Some(seat) { 1.9 } else { 1.2 };
            let tip = scene.center(seat, canvas.fraction) - Vec2::Y * height * places.scale;
            roster.players[seat].draw_tag(canvas, tip.as_ivec2());
        }
        draw_gain(canvas, scene, seat);
    }
    if let Some((&is_overtime, age)) = show.banner.get() {
        // It drops on to the far rail, where it hides no shot.
        let age = age.at(canvas.fraction);
        let shown = math::pop(age / 14.0).min(math::ease_out((BANNER_TICKS as f32 - age) / 10.0));
        let slide = if canvas.screen.reduced_motion { 0.0 } else { 30.0 * (1.0 - shown) };
        let at = places.origin - Vec2::Y * (12.8 * places.scale + slide);
        let words = if is_overtime { versus::OVERTIME } else { versus::FINALE }.get(canvas.lang());
        canvas.text(at.as_ivec2(), TextStyle::banner(Face::Display, &GOLD).centered(), words);
    }
}

/// Points that are won leap out of their pocket, and those that are lost fall from the scoreboard.
fn draw_gain(canvas: &mut Canvas, Scene { roster, places, show, .. }: Scene, seat: usize) {
    let Some((&(points, hole), age)) = show.actors[seat].gain.get() else { return };
    let (player, life) = (&roster.players[seat], age.at(canvas.fraction) / GAIN_TICKS as f32);
    let style = TextStyle::hud(Face::Heading).centered();
    if points < 0 {
        let plate = party::Scoreboard::plate(&canvas.screen, seat);
        let at = ivec2(plate.right() - 18, plate.bottom() + (14.0 * math::ease_out(life)) as i32);
        canvas.text(at, style.color(RED[4]), points);
    } else if points > 0 {
        let leap = 2.0 + 2.5 * math::pop(3.0 * life);
        let at = (places.pixel(hole) - hole.as_vec2().normalize_or_zero() * leap * places.scale).round();
        let style = TextStyle::banner(Face::Display, player.ramp()).centered();
        let written = canvas.text(
            at.as_ivec2() - IVec2::Y * (style.face.cap_height() / 2),
            style,
            format_args!("+{points}"),
        );
        player.paint_badge(canvas, vec2(written.x as f32 - 8.0, at.y), 6.0);
    }
}
