//! The top of the screen: each side's captain and score, the bar between them, and whose turn it is.

use std::fmt::Display;

use isocade_engine::palette::{GOLD, INK, NIGHT, PAPER, Ramp};
use isocade_engine::prelude::*;

use super::blob::Blob;
use super::body::Moulds;
use super::face::Mood;
use super::{Moment, crowd, sky};
use crate::geometry::Places;
use crate::rules::{DRAW_PLIES, Side};
use crate::show::{Deed, WOBBLE_TICKS, ramp};
use crate::text;

const SIDES: [(Side, i32); 2] = [(Side::Red, 1), (Side::Blue, -1)];
/// A captain this many blobs behind starts to sweat.
const WORRYING_GAP: u32 = 8;
/// The players are warned this many plies before the game is drawn for want of a clone.
const DRAW_WARNING_PLIES: u32 = 20;
const RAYS_TURN_TICKS: f32 = 900.0;

/// Each side's captain sits on a cloud and lives the game with them.
pub fn draw_captains(
    moment: &Moment,
    places: &Places,
    perch: &mut Picture,
    moulds: &mut Moulds,
    image: &mut Image,
) {
    let (radius, show) = (places.captain_radius, &moment.game.show);
    let cloud = perch.get(ivec2(radius * 3, radius), (), |image| sky::paint_cloud(image, 0.0));
    let tally = show.tally(moment.position);
    for (side, inward) in SIDES {
        let seat = places.captains[side as usize];
        let has_turn = moment.position.turn() == side;
        if has_turn && !moment.game.contest.is_over() {
            let turns = moment.liveliness * moment.time / RAYS_TURN_TICKS;
            let clip = image.clip();
            image.set_clip(Rect { h: seat.y + radius / 3, ..clip });
            paint_rays(image, (seat - ivec2(0, radius / 2)).as_vec2(), radius as f32, turns);
            image.set_clip(clip);
        }
        image.blit(cloud, seat - ivec2(radius * 3 / 2, radius / 2));
        let mut blob = Blob::new(side, seat.as_vec2(), radius as f32);
        let catch =
            show.acts.iter().rfind(|act| matches!(act.deed, Deed::Turn { .. }) && act.start <= show.clock);
        blob.character = 1;
        blob.gaze = if has_turn { vec2(0.6 * inward as f32, 0.7) } else { vec2(inward as f32, 0.0) };
        if has_turn && moment.game.contest.awaits_computer() {
            (blob.mood, blob.gaze) = (Mood::Sly, vec2(math::wave(moment.time, 70.0), 0.6));
        } else if tally[side as usize] + WORRYING_GAP <= tally[side.other() as usize] {
            blob.mood = Mood::Worried;
        }
        crowd::live(&mut blob, moment, 0.5 + 0.3 * inward as f32);
        if !crowd::take_result(&mut blob, moment, 0.0)
            && let Some(act) = catch
        {
            let has_gained = moment.position.blob_at(act.cell) == Some(side);
            blob.mood = if has_gained { Mood::Joyful } else { Mood::Shocked };
            blob.stretch += 0.2 * math::wobble((moment.time - act.start as f32) / WOBBLE_TICKS as f32, 2.0);
        }
        blob.lift *= 0.3;
        blob.paint(image, moulds);
        if moment.cheer.is_some_and(|(winner, _)| winner == Some(side)) {
            paint_crown(image, &blob);
        }
    }
}

/// A sunburst behind a blob of `radius`.
pub fn paint_rays(image: &mut Image, at: Vec2, radius: f32, turns: f32) {
    const RAYS: u8 = 12;
    let way = |rays: f32| {
        let angle = math::TAU * (turns.fract() + rays / f32::from(RAYS));
        vec2(math::cos(angle), math::sin(angle)) * radius
    };
    let star: [Vec2; 2 * RAYS as usize] =
        std::array::from_fn(|point| at + way(point as f32 / 2.0) * if point % 2 == 0 { 1.52 } else { 1.26 });
    image.fill_polygon(&star, GOLD[3]);
    image.fill_circle(at, radius * 1.16, GOLD[4]);
}

fn paint_crown(image: &mut Image, blob: &Blob) {
    const OUTLINE: [(f32, f32); 7] =
        [(-0.4, 0.0), (-0.52, -0.5), (-0.22, -0.28), (0.0, -0.6), (0.22, -0.28), (0.52, -0.5), (0.4, 0.0)];
    let base = (blob.middle() - vec2(0.0, blob.radii().y * 0.82)).round();
    let shape = |offset: Vec2| OUTLINE.map(|(x, y)| base + offset + vec2(x, y) * blob.radius);
    for way in Direction::ALL {
        image.fill_polygon(&shape(way.step().as_vec2()), GOLD[0]);
    }
    image.fill_polygon(&shape(Vec2::ZERO), GOLD[4]);
    let width = (blob.radius * 0.4) as i32;
    image.fill_rect(Rect::new(base.x as i32 - width, base.y as i32 - 3, 2 * width, 3), GOLD[2]);
}

pub fn draw(moment: &Moment, places: &Places, canvas: &mut Canvas) {
    let (contest, show, lang) = (&moment.game.contest, &moment.game.show, canvas.lang());
    let (tally, radius) = (show.tally(moment.position), places.captain_radius);
    for (side, inward) in SIDES {
        let count = tally[side as usize];
        let middle = places.captains[side as usize] + ivec2(inward * (radius * 3 / 2 + 31), -radius / 2);
        // The bar lags behind the count, so the gap between them makes the number jump as it changes.
        let jump = ((count as f32 - show.bar[side as usize]) * 4.0).clamp(-3.0, 4.0) as i32;
        canvas.text(
            middle - ivec2(0, 24 + jump),
            TextStyle::banner(Face::Display, ramp(side)).centered(),
            count,
        );
        canvas.text(
            middle + ivec2(0, 11),
            TextStyle::hud(Face::Bold).centered(),
            text::name(contest, side).get(lang),
        );
    }
    draw_bar(canvas, places.bar, show.bar / moment.position.floor().len() as f32);

    let plies_left = DRAW_PLIES.saturating_sub(moment.position.plies_since_clone());
    let turn = ramp(moment.position.turn());
    match moment.position.outcome() {
        Some(outcome) => draw_tag(
            canvas,
            places.status,
            outcome.winner.map_or(&NIGHT, ramp),
            text::verdict(contest, outcome).get(lang),
        ),
        None if moment.game.wants_hint => {
            draw_tag(canvas, places.status, &palette::ORANGE, text::SEEKING.get(lang))
        }
        None if plies_left <= DRAW_WARNING_PLIES => {
            draw_tag(canvas, places.status, turn, text::DRAW_IN.fill(lang, [&plies_left]))
        }
        None => draw_tag(canvas, places.status, turn, text::turn(contest).get(lang)),
    }
    if let Some((side, start)) = show.pass {
        let drop = 12.0 * (1.0 - math::pop((moment.time - start as f32) / 12.0));
        draw_tag(
            canvas,
            places.status + ivec2(0, 42 - drop as i32),
            &NIGHT,
            text::pass(contest, side).get(lang),
        );
    }
    if let Some((from, to)) =
        moment.game.controls.selected.zip(moment.aim).filter(|_| moment.game.hint.is_none())
    {
        let word = if from.distance(to) == 1 { text::CLONE } else { text::JUMP };
        let at = moment.board.ground(to).as_ivec2() + ivec2(0, moment.board.half_tile.y);
        let room = canvas.screen.safe.inset(24);
        canvas.text(
            at.max(room.origin()).min(room.origin() + room.size()),
            TextStyle::hud(Face::Bold).centered(),
            word.get(lang),
        );
    }
}

/// A tube that each side's jelly fills from its own end, to `shares` of the board.
fn draw_bar(image: &mut Image, rect: Rect, shares: Vec2) {
    let inner = rect.inset(2);
    image.fill_round_rect(rect, 6, INK);
    image.fill_round_rect(rect.inset(1), 5, NIGHT[2]);
    for (side, inward) in SIDES {
        let (colors, width) = (ramp(side), (inner.w as f32 * shares[side as usize]).round() as i32);
        let jelly = Rect { x: if inward > 0 { inner.x } else { inner.right() - width }, w: width, ..inner };
        image.fill_round_rect(jelly, 4, colors[2]);
        image.fill_round_rect(Rect { h: jelly.h - 2, ..jelly }, 3, colors[3]);
        image.fill_rect(Rect::new(jelly.x + 3, jelly.y + 1, jelly.w - 6, 1), colors[5]);
    }
    image.fill_rect(Rect::around(rect.center(), 4, rect.h + 4), INK);
    image.fill_rect(Rect::around(rect.center(), 2, rect.h + 2), PAPER);
}

/// Words on a glossy lozenge.
fn draw_tag(canvas: &mut Canvas, middle: IVec2, colors: &Ramp, words: impl Display) {
    let rect = Rect::around(middle, canvas.width_of(Face::Bold, &words) + 22, 21);
    canvas.fill_round_rect(rect, 10, INK);
    canvas.fill_round_rect(rect.inset(1), 9, colors[1]);
    canvas.fill_round_rect(Rect { h: rect.h - 4, ..rect.inset(1) }, 9, colors[2]);
    canvas.fill_rect(Rect::new(rect.x + 8, rect.y + 2, rect.w - 16, 1), colors[4]);
    canvas.label(rect, TextStyle::new(Face::Bold, PAPER).shadowed(colors[0]).centered(), words);
}
