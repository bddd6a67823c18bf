//! The four pupils, with their buzzers, slates and paper balls.

use isocade_engine::draw::star_outline;
use isocade_engine::palette::{GOLD, GREEN, INK, PAPER, RED, Ramp, STONE, WOOD};
use isocade_engine::party::{Mood, Player, SEATS, places};
use isocade_engine::prelude::*;

use super::Scene;
use super::room::SLATE;
use crate::buzzer::rules::{DAZE_TICKS, FLIGHT_TICKS, Phase};

const HEAD_RADIUS: f32 = 20.0;
const RAISING_TICKS: f32 = 9.0;
const BOUNCE_TICKS: f32 = 26.0;

pub fn draw(scene: Scene, canvas: &mut Canvas) {
    let Scene { position, places, roster, .. } = scene;
    let age = canvas.time(position.age + 1);
    // The back row first, where there are two.
    (0..SEATS).rev().for_each(|seat| pupil(scene, seat, age, canvas));
    for (seat, player) in roster.players.iter().enumerate() {
        match position.phase {
            Phase::Open => flying_ball(scene, seat, age, canvas),
            Phase::Asking if position.number == 0 => {
                player.draw_tag(canvas, places.head(seat).as_ivec2() - ivec2(0, 26));
            }
            _ => {}
        }
    }
}

fn pupil(scene: Scene, seat: usize, age: f32, canvas: &mut Canvas) {
    let Scene { position, show, roster, .. } = scene;
    let (pupil, player, desk) = (&position.pupils[seat], &roster.players[seat], scene.places.desks[seat]);
    let since =
        |time: u32| Some(age - time as f32).filter(|_| position.phase == Phase::Open && position.age >= time);
    let dazed = pupil.hit_at().and_then(since).filter(|&since| since < DAZE_TICKS as f32);
    let raised = if position.is_marked() {
        pupil.pick.map(|_| f32::MAX)
    } else {
        pupil.pick.and_then(|it| since(it.1 + 1))
    };
    let mood = match position.phase {
        Phase::Over if places(position.points())[seat] == 0 => Mood::Glad,
        Phase::Marked if position.gain(seat) > 0 => Mood::Glad,
        Phase::Marked | Phase::Over => Mood::Sad,
        _ if dazed.is_some() => Mood::Sad,
        _ => Mood::Calm,
    };
    let (time, fidget) =
        (show.age.at(canvas.fraction), math::arc(show.fidgets[seat].at(canvas.fraction) / 14.0));
    let lean = match (dazed, mood) {
        (Some(since), _) => vec2(4.0 * math::wave(since, 34.0), 4.0 + 6.0 * math::wobble(since / 20.0, 1.0)),
        (None, Mood::Glad) => vec2(0.0, -6.0 * math::arc((time / 24.0).fract())),
        (None, Mood::Sad) => vec2(0.0, 5.0 * math::ease_out(age / 12.0)),
        (None, Mood::Calm) => vec2(0.0, math::wave(time + 23.0 * seat as f32, 90.0) - 4.0 * fidget),
    };
    let (rest, ramp) = (scene.places.head(seat), player.ramp());
    let head = (rest + lean).round();
    canvas.clipped(Rect { y: 0, h: desk.y, ..canvas.screen.bounds }, |canvas| {
        figure(canvas, player, head, HEAD_RADIUS, mood);
    });
    // The button sinks at once, even where a daze keeps the slate down.
    let is_pressed = pupil.pick.is_some();
    buzzer(canvas, ivec2(rest.x as i32 + 38, desk.y + 5), ramp, is_pressed);
    for index in 0..pupil.balls {
        let is_newest = index + 1 == pupil.balls;
        let fall =
            if is_newest { 1.0 - math::pop(show.new_balls[seat].at(canvas.fraction) / 20.0) } else { 0.0 };
        ball(canvas, scene.places.ball(seat, index) - vec2(0.0, 26.0 * fall.abs()), 6.0, index.into());
    }
    let wave = if mood == Mood::Glad { 0.85 - lean.y / 40.0 } else { fidget };
    arm(canvas, rest + vec2(-15.0, 25.0), rest + vec2(-3.0, 33.0).lerp(vec2(-27.0, -2.0), wave), ramp);
    let other_hand = match raised {
        Some(since) => slate(scene, seat, since, age, canvas),
        None => rest + if is_pressed { vec2(38.0, 26.0) } else { vec2(22.0, 31.0) },
    };
    arm(canvas, rest + vec2(15.0, 25.0), other_hand, ramp);
    dazed.into_iter().for_each(|since| stars(canvas, head, since));
}

/// A head on its shoulders.
pub fn figure(image: &mut Image, player: &Player, head: Vec2, radius: f32, mood: Mood) {
    let (ramp, chest) = (player.ramp(), head + vec2(0.0, 1.75 * radius));
    for (grown, color) in [(1.2, INK), (0.0, ramp[1]), (-2.5, ramp[2])] {
        image.fill_ellipse(chest, vec2(1.0, 1.15) * radius + grown, color);
    }
    image.fill_ellipse(head + vec2(0.0, 0.85 * radius), vec2(0.6, 0.28) * radius, PAPER);
    player.paint_face(image, head, radius, mood);
}

fn arm(image: &mut Image, shoulder: Vec2, hand: Vec2, ramp: &Ramp) {
    let hand = hand.round();
    image.fill_capsule(shoulder.lerp(hand, 0.2), hand, 4.7, INK);
    image.fill_capsule(shoulder, hand, 3.5, ramp[2]);
    image.fill_circle(hand, 5.4, INK);
    image.fill_circle(hand, 4.2, ramp[3]);
    image.fill_circle(hand - 1.0, 2.0, ramp[4]);
}

fn buzzer(image: &mut Image, foot: IVec2, ramp: &Ramp, is_pressed: bool) {
    let (height, shade) = if is_pressed { (4.0, 4) } else { (8.0, 3) };
    let center = foot.as_vec2() - vec2(0.0, 4.0);
    image.fill_ellipse(center, vec2(11.0, height + 1.0), INK);
    image.fill_ellipse(center, vec2(10.0, height), ramp[shade]);
    image.fill_ellipse(center - vec2(3.0, height * 0.6), vec2(3.0, 1.5), ramp[5]);
    image.fill_rimmed(Rect::around(foot, 26, 8), 3, &[INK, STONE[4], STONE[3]]);
}

/// Until the marking it shows only the order of the picks, and then their points. Gives the place of its handle.
fn slate(scene: Scene, seat: usize, since_raised: f32, age: f32, canvas: &mut Canvas) -> Vec2 {
    let Scene { position, places, .. } = scene;
    let (gain, is_marked) = (position.gain(seat), position.is_marked());
    let center = places.slate(seat) + vec2(0.0, 24.0 * (1.0 - math::pop(since_raised / RAISING_TICKS)));
    let turned = if is_marked && !canvas.screen.reduced_motion { math::pop(age / 10.0) } else { 1.0 };
    let rect = Rect::around(center.as_ivec2(), 44, 8 + (22.0 * turned) as i32);
    let ground = match gain {
        _ if !is_marked => SLATE,
        1.. => GREEN[2],
        _ => RED[2],
    };
    canvas.fill_rimmed(Rect::new(rect.center().x - 2, rect.bottom() - 2, 5, 14), 1, &[INK, WOOD[3]]);
    canvas.fill_rimmed(rect, 4, &[INK, WOOD[4], WOOD[3], ground]);

    let (anchor, style) = (rect.center() - ivec2(0, 7), TextStyle::new(Face::Heading, PAPER).centered());
    if !is_marked {
        let time_of = |seat: usize| position.pupils[seat].pick.map_or(u32::MAX, |(_, at)| at);
        let earlier = (0..SEATS).filter(|&other| time_of(other) < time_of(seat)).count();
        canvas.text(anchor, if earlier == 0 { style.color(GOLD[4]) } else { style }, earlier + 1);
    } else if turned > 0.7 {
        canvas.text(anchor, style.shadowed(INK), format_args!("{gain:+}"));
    }
    center + vec2(0.0, 25.0)
}

fn stars(image: &mut Image, head: Vec2, since: f32) {
    for star in 0..3 {
        let turn = since + 14.0 * star as f32;
        let at = head + vec2(22.0 * math::wave(turn, 42.0), 5.0 * math::wave(turn + 10.5, 42.0) - 20.0);
        for (radius, color) in [(8.5, INK), (6.0, GOLD[4])] {
            image.fill_polygon(&star_outline(radius).map(|corner| at.round() + corner), color);
        }
    }
}

/// Crumpled paper. `turn` varies its creases.
pub fn ball(image: &mut Image, center: Vec2, radius: f32, turn: i32) {
    let rim = |radius: f32| {
        let mut corner = 0;
        star_outline(1.0).map(|way| {
            corner += 1;
            center.round() + way.normalize() * radius * (0.85 + 0.3 * math::noise(corner, turn))
        })
    };
    let paper = rim(radius);
    image.fill_polygon(&rim(radius + 1.4), INK);
    image.fill_polygon(&paper, STONE[4]);
    image.fill_polygon(&rim(radius * 0.75).map(|corner| corner - 1.0), Color::WHITE);
    for corner in [1, 4, 7] {
        let [from, to] = [paper[corner].lerp(center, 0.25), paper[corner + 2].lerp(center, 0.8)];
        image.line(from.as_ivec2(), to.as_ivec2(), STONE[3]);
    }
}

/// The ball that is coming to `seat`, or has just bounced off it.
fn flying_ball(scene: Scene, seat: usize, age: f32, canvas: &mut Canvas) {
    let (pupil, places) = (&scene.position.pupils[seat], scene.places);
    let Some((thrower, lands)) = pupil.incoming else { return };
    let (from, to) = (places.head(thrower.into()) + vec2(-27.0, -2.0), places.head(seat) - vec2(0.0, 14.0));
    let path = |since: f32| {
        let along = 1.0 + since / FLIGHT_TICKS as f32;
        // It stays low, so as to hide no word.
        from.lerp(to, along.max(0.0)) - vec2(0.0, 26.0 * math::arc(along))
    };
    let since = age - lands as f32;
    if since < 0.0 {
        let trail = scene.roster.players[usize::from(thrower)].ramp()[4];
        (1..5).for_each(|dot| canvas.fill_circle(path(since - 1.6 * dot as f32), 6.0 - dot as f32, trail));
        ball(canvas, path(since), 8.0, age as i32 / 4);
    } else if since < BOUNCE_TICKS {
        let bounce = vec2((from.x - to.x).signum() * 1.6 * since, since * (0.24 * since - 3.0));
        ball(canvas, to + bounce, 8.0 - since / 6.0, age as i32 / 4);
    }
}
