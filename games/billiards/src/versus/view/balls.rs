//! The players' heads, which are their cue balls, their bombs, and the jackpots.

use isocade_engine::palette::{GOLD, INK, NIGHT, PAPER, RED};
use isocade_engine::party::{self, Mood, Player, Roster, SEATS};
use isocade_engine::prelude::*;

use super::scene::Scene;
use crate::rules::Kind;
use crate::versus::rules::sight::owner;
use crate::versus::rules::tuning::{BALLS, FIRST_JACKPOT, JACKPOT_POINTS};
use crate::versus::show::{LANDING_TICKS, WARNING_TICKS, cord};
use crate::view::balls::{Painter, Sprite, paint_ember};

const SINK_TICKS: f32 = 20.0;
/// A bomb that is about to blow throbs with this period.
const THROB_TICKS: f32 = 30.0;
/// How far a ball falls on to the cloth, in radii.
const DROP: f32 = 3.0;

/// The sphere of `ball`, before its face or its shape goes on.
pub fn sprite(roster: &Roster, ball: usize, center: Vec2, radius: f32) -> Sprite {
    let casing = match owner(ball) {
        Some(_) if ball < SEATS => PAPER,
        Some(seat) => roster.players[seat].ramp()[3],
        None => NIGHT[1],
    };
    Sprite { number: 0, casing: Some(casing), ..Sprite::new(Kind::Red, center, radius) }
}

/// Paints a player's face on their cue ball.
pub fn paint_head(image: &mut Image, player: &Player, sprite: Sprite, mood: Mood) {
    player.paint_face(image, sprite.center + Vec2::Y * 0.04 * sprite.radius, 0.96 * sprite.radius, mood);
}

/// Paints a player's shape on their bomb.
pub fn paint_mark(image: &mut Image, player: &Player, Sprite { center, radius, .. }: Sprite) {
    let shape = player.persona.colour;
    shape.fill_shape(image, center, 0.56 * radius, player.ramp()[0]);
    shape.fill_shape(image, center, 0.36 * radius, PAPER);
}

/// Paints the rays round a jackpot, in everybody's colours.
pub fn paint_rays(image: &mut Image, roster: &Roster, Sprite { center, radius, .. }: Sprite, turn: f32) {
    image.glow(center, Vec2::splat(3.2 * radius), GOLD[4].with_alpha(120));
    for ray in 0..3 * SEATS {
        let way = Vec2::from_angle(turn + ray as f32 * math::TAU / (3 * SEATS) as f32) * radius;
        let corners = [center + way * 2.0, center + way.perp() * 0.62, center - way.perp() * 0.62];
        image.fill_polygon(&corners, roster.players[ray % SEATS].ramp()[4]);
    }
    image.fill_circle(center, 1.2 * radius, GOLD[4]);
}

/// The balls that can be seen in this frame.
fn sprites(scene: Scene<'_>, fraction: f32) -> impl Iterator<Item = (usize, Sprite)> {
    let Scene { round, roster, places, show } = scene;
    (0..BALLS).filter_map(move |ball| {
        let figure = &show.figures[ball];
        let (age, mut sprite) =
            (figure.age.at(fraction), sprite(roster, ball, scene.center(ball, fraction), places.scale));
        if show.is_whole(round, ball) {
            let height = 1.0 - math::ease_in(age / LANDING_TICKS as f32);
            sprite.center.y -= (DROP * places.scale * height).round();
            sprite.radius *= 1.0 + 0.4 * height;
            if ball >= SEATS && round.timers[ball] < WARNING_TICKS {
                let throb = 0.5 + 0.5 * math::wave(round.timers[ball] as f32, THROB_TICKS);
                (sprite.radius, sprite.flash) =
                    (sprite.radius * (1.0 + 0.14 * throb), (GOLD[5], 0.3 * throb));
            }
        } else {
            let (hole, sunk) = (figure.hole.filter(|_| age < SINK_TICKS)?, age / SINK_TICKS);
            sprite.center = sprite.center.lerp(places.pixel(hole), math::ease_out(1.6 * sunk)).round();
            (sprite.radius, sprite.flash) = (sprite.radius * (1.0 - 0.7 * sunk), (INK, sunk));
        }
        Some((ball, sprite))
    })
}

/// Draws what lies under the balls: shadows, streaks of speed, warnings and rays.
pub fn draw_shadows(canvas: &mut Canvas, scene @ Scene { round, roster, places, show }: Scene) {
    let fraction = canvas.fraction;
    let turn = if canvas.screen.reduced_motion { 0.0 } else { canvas.time(show.ticks % 36_000) * 0.03 };
    for (ball, sprite) in sprites(scene, fraction).filter(|&(ball, _)| show.is_whole(round, ball)) {
        let (center, [before, now]) = (scene.center(ball, fraction), show.figures[ball].trail);
        if ball >= SEATS && round.timers[ball] < WARNING_TICKS {
            let left = round.timers[ball] as f32 / WARNING_TICKS as f32;
            canvas.stroke_circle(center, places.scale * (1.2 + 2.2 * left), 2.0, RED[3].faded(1.1 - left));
        }
        Sprite { center, radius: places.scale, ..sprite }.paint_shadow(canvas);
        let travel = (now - before).as_vec2() * places.scale;
        let color = owner(ball).map_or(GOLD[4], |seat| roster.players[seat].ramp()[4]);
        let color = color.faded(0.3 * math::progress(travel.length(), 2.0, 10.0));
        for (ticks, width) in [(1.5, 0.9), (3.5, 0.55)].into_iter().filter(|_| color.alpha() > 0) {
            canvas.fill_capsule(center, center - travel * ticks, sprite.radius * width, color);
        }
        if ball >= FIRST_JACKPOT {
            paint_rays(canvas, roster, sprite, turn);
        }
    }
}

pub fn draw(
    canvas: &mut Canvas,
    painter: &mut Painter,
    scene @ Scene { round, roster, places, show }: Scene,
) {
    let fraction = canvas.fraction;
    painter.paint(canvas, places.scale, sprites(scene, fraction).map(|(_, sprite)| sprite));
    for (ball, sprite) in
        sprites(scene, fraction).filter(|&(ball, _)| ball >= SEATS && show.is_whole(round, ball))
    {
        let ember = sprite.paint_fuse(canvas, show.figures[ball].fuse, cord(round, ball));
        paint_ember(canvas, ember, 0.8 * sprite.radius, math::noise(show.ticks as i32 / 3, ball as i32));
        match owner(ball) {
            Some(seat) => paint_mark(canvas, &roster.players[seat], sprite),
            None => {
                let style = TextStyle::hud(Face::Heading).color(GOLD[4]).centered();
                canvas.text(
                    sprite.center.as_ivec2() - IVec2::Y * (style.face.cap_height() / 2),
                    style,
                    JACKPOT_POINTS,
                );
            }
        }
    }
    for (seat, sprite) in sprites(scene, fraction).take_while(|&(ball, _)| ball < SEATS) {
        paint_head(canvas, &roster.players[seat], sprite, show.mood(round, seat));
        if round.leader() == Some(seat) {
            paint_crown(canvas, sprite);
        }
    }
}

/// The leader's, who is worth more to sink.
pub fn paint_crown(image: &mut Image, Sprite { center, radius, .. }: Sprite) {
    party::paint_crown(image, center - Vec2::Y * radius, 1.36 * radius);
}
