//! Marks on and over the tiles: legal cells, the last move, ripples, the cursor and the hint.

use isocade_engine::palette::{GOLD, INK, PAPER, RED};
use isocade_engine::prelude::*;

use super::Moment;
use crate::rules::{Cell, Move};
use crate::show::{CATCH_TICKS, Catch, Deed, ramp};

const GLOW_TICKS: f32 = 70.0;
const RIPPLE_TICKS: f32 = 20.0;

pub fn draw_on_tiles(moment: &Moment, image: &mut Image) {
    let Moment { game, position, board, .. } = *moment;
    let half = board.half_tile.as_vec2();
    if let Some((from, to)) = game.contest.last_move().and_then(Move::ends).filter(|_| moment.cheer.is_none())
    {
        fill_tile(image, board.ground(to), half * 0.94, PAPER.with_alpha(150));
        if from.distance(to) > 1 {
            fill_tile(image, board.ground(from), half * 0.45, PAPER.with_alpha(110));
        }
    }
    if let Some(from) = game.controls.selected {
        fill_tile(image, board.ground(from), half * 0.94, PAPER.with_alpha(200));
        for cell in game.controls.targets(position).iter() {
            draw_target(moment, image, from, cell);
        }
    }
    if let Some((from, to)) = game.queued.and_then(Move::ends) {
        draw_target(moment, image, from, to);
    }
    for act in &game.show.acts {
        let life = (moment.time - act.climax() as f32) / RIPPLE_TICKS;
        match (act.deed, position.blob_at(act.cell)) {
            (Deed::Ooze { .. } | Deed::Leap { .. }, Some(side)) if (0.0..1.0).contains(&life) => {
                let radii = half * math::lerp(0.5, 1.7, math::ease_out(life));
                ring(image, board.ground(act.cell), radii, 2.4 * (1.0 - life), ramp(side)[5]);
            }
            (Deed::Refuse, None) if life < 1.0 => {
                frame_tile(image, board.ground(act.cell), half * 0.94, 0.22, RED[3].faded(2.0 - 2.0 * life));
            }
            _ => {}
        }
    }
    if let Some(at) = cursor(moment) {
        frame_tile(image, at, half * 1.14, 0.27, INK);
        frame_tile(image, at, half * 1.06, 0.15, ramp(moment.game.contest.person())[3]);
    }
}

pub fn draw_overhead(moment: &Moment, canvas: &mut Canvas) {
    let (board, radius) = (moment.board, moment.board.blob_radius());
    let bob = vec2(0.0, (2.0 * math::wave(moment.time, 40.0)).round());
    if let Some(Catch { by, count, start }) = moment.game.show.catch {
        let rise = radius * (1.4 + 1.2 * math::pop(2.5 * (moment.time - start as f32) / CATCH_TICKS as f32));
        let at = (board.ground(by) - vec2(0.0, rise)).as_ivec2();
        canvas.text(at, TextStyle::banner(Face::Heading, &GOLD).centered(), format_args!("+{count}"));
    }
    draw_snores(moment, canvas);
    let hinted = moment.game.hint.and_then(Move::ends).filter(|&(from, _)| moment.chosen.contains(from));
    if let Some((_, to)) = hinted {
        let at = board.ground(to) - vec2(0.0, radius + 12.0) + bob;
        canvas.fill_circle(at, 14.0, INK);
        canvas.fill_polygon(&[at + vec2(-8.0, 10.0), at + vec2(8.0, 10.0), at + vec2(0.0, 21.0)], INK);
        canvas.fill_polygon(
            &[at + vec2(-7.0, 9.0), at + vec2(7.0, 9.0), at + vec2(0.0, 19.0)],
            palette::ORANGE[3],
        );
        canvas.fill_circle(at, 13.0, palette::ORANGE[3]);
        Icon::Hint.paint(canvas, at.as_ivec2(), PAPER);
    }
    let is_steered = matches!(canvas.screen.device, Device::Keyboard | Device::Pad);
    let pointed =
        moment.game.controls.pointed.filter(|&cell| is_steered && hinted.is_none_or(|(_, to)| to != cell));
    if let Some((at, cell)) = cursor(moment).zip(pointed) {
        // A blob in front can hide most of the cursor's frame, but never this arrow.
        let height = if moment.position.blob_at(cell).is_some() { 1.9 } else { 0.6 };
        let tip = (at - vec2(0.0, radius * height)).round() + bob;
        let team = ramp(moment.game.contest.person())[3];
        for (size, drop, color) in [(10.0, 2.0, INK), (7.7, 0.0, PAPER), (4.0, -3.0, team)] {
            let tip = tip + vec2(0.0, drop);
            canvas.fill_polygon(&[tip, tip + vec2(-size, -size * 1.3), tip + vec2(size, -size * 1.3)], color);
        }
    }
}

/// A few sleepers have a rising row of Zs, drawn as shapes because they are not words.
fn draw_snores(moment: &Moment, image: &mut Image) {
    let (shown, radius) = ((moment.game.show.drowsiness() * 3.0) as usize, moment.board.blob_radius());
    let sleepers = moment.position.floor() - moment.position.empty();
    for cell in sleepers.iter().step_by(2 + sleepers.len() as usize / 8) {
        for (x, y, side) in [(0.8, -1.3, 4), (1.2, -1.8, 5), (1.7, -2.4, 7)].into_iter().take(shown) {
            let at = (moment.board.ground(cell) + vec2(x, y) * radius).as_ivec2();
            let corners =
                [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].map(|corner| at + corner * (side - 1));
            let outline = Direction::ALL.map(|way| (way.step(), INK));
            for (offset, color) in outline.into_iter().chain([(IVec2::ZERO, PAPER)]) {
                corners.windows(2).for_each(|ends| image.line(ends[0] + offset, ends[1] + offset, color));
            }
        }
    }
}

fn cursor(moment: &Moment) -> Option<Vec2> {
    let [last, latest] = moment.game.show.cursor.filter(|_| !moment.game.contest.is_over())?;
    let fraction = moment.time + 1.0 - moment.game.show.clock as f32;
    Some(moment.board.project(last.lerp(latest, fraction)).round())
}

/// A clone's cell is solid gold with a plus; a jump's is a gold frame round a ring.
fn draw_target(moment: &Moment, image: &mut Image, from: Cell, cell: Cell) {
    let (at, half) = (moment.board.ground(cell), moment.board.half_tile.as_vec2());
    let pulse = 0.5
        + 0.5
            * moment.liveliness
            * math::wave(moment.time + 50.0 * f32::from(from.distance(cell)), GLOW_TICKS);
    let glow = if moment.aim == Some(cell) { GOLD[5] } else { GOLD[3].mix(GOLD[4], pulse) };
    if from.distance(cell) == 1 {
        fill_tile(image, at + Vec2::Y, half * 0.9, GOLD[1]);
        fill_tile(image, at - Vec2::Y, half * 0.9, GOLD[5]);
        fill_tile(image, at, half * 0.84, glow);
        let (middle, arm) = (at.as_ivec2(), (half.x * 0.18) as i32 * 2);
        image.fill_rect(Rect::around(middle, arm + 2, 2), GOLD[1]);
        image.fill_rect(Rect::around(middle, 2, arm), GOLD[1]);
    } else {
        fill_tile(image, at, half * 0.86, glow.mix(GOLD[5], 0.5).with_alpha(205));
        frame_tile(image, at + Vec2::Y, half * 0.88, 0.16, GOLD[1]);
        frame_tile(image, at, half * 0.88, 0.16, glow);
        for (drop, color) in [(1.0, GOLD[5]), (0.0, GOLD[1])] {
            ring(image, at + vec2(0.0, drop), half * 0.24, 1.0, color);
        }
    }
}

fn corners(at: Vec2, half: Vec2) -> [Vec2; 4] {
    [Vec2::NEG_X, Vec2::NEG_Y, Vec2::X, Vec2::Y].map(|way| at + way * half)
}

fn fill_tile(image: &mut Image, at: Vec2, half: Vec2, color: Color) {
    image.fill_polygon(&corners(at, half), color);
}

/// The outer `share` of a tile.
fn frame_tile(image: &mut Image, at: Vec2, half: Vec2, share: f32, color: Color) {
    let ([a, b, c, d], [e, f, g, h]) = (corners(at, half), corners(at, half * (1.0 - share)));
    image.fill_polygon(&[a, b, c, d, a, e, f, g, h, e], color);
}

fn ring(image: &mut Image, at: Vec2, radii: Vec2, half_width: f32, color: Color) {
    let (outer, inner) = (radii + half_width, radii - half_width);
    for row in -outer.y.ceil() as i32..outer.y.ceil() as i32 {
        let reach = |radii: Vec2| {
            let y = (row as f32 + 0.5) / radii.y;
            (radii.x * (1.0 - y * y).max(0.0).sqrt()).round() as i32
        };
        let (far, near) = (reach(outer), reach(inner));
        for x in [-far, near] {
            image.fill_rect(Rect::new(at.x as i32 + x, at.y as i32 + row, far - near, 1), color);
        }
    }
}
