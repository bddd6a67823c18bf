//! Marks on and over the tiles: legal cells, the last move, ripples, the cursor and the hint.

use isocade_engine::palette::{GOLD, INK, ORANGE, PAPER, RED};
use isocade_engine::prelude::*;

use super::{Scene, targets, tile};
use crate::rules::Ply;
use crate::show::{CATCH_TICKS, Catch, Deed, ramp};

const RIPPLE_TICKS: f32 = 20.0;

pub fn draw_on_tiles(scene: &Scene, image: &mut Image) {
    let Scene { board, grid, .. } = *scene;
    let half = grid.half_tile.as_vec2();
    if let Some((from, to)) = scene.position.last_move().and_then(Ply::ends).filter(|_| scene.cheer.is_none())
    {
        tile::fill(image, grid.ground(to), half * 0.94, PAPER.with_alpha(150));
        if from.distance(to) > 1 {
            tile::fill(image, grid.ground(from), half * 0.45, PAPER.with_alpha(110));
        }
    }
    if let Some(from) = scene.controls.selection.blob {
        tile::fill(image, grid.ground(from), half * 0.94, PAPER.with_alpha(200));
        for cell in scene.controls.selection.targets(board).iter() {
            targets::draw(scene, image, from, cell);
        }
    }
    if let Some((from, to)) = scene.controls.queued.and_then(Ply::ends) {
        targets::draw(scene, image, from, to);
    }
    for act in &scene.show.acts {
        let life = (scene.time - act.climax() as f32) / RIPPLE_TICKS;
        match (act.deed, board.blob_at(act.cell)) {
            (Deed::Ooze { .. } | Deed::Leap { .. }, Some(side)) if (0.0..1.0).contains(&life) => {
                let radii = half * math::lerp(0.5, 1.7, math::ease_out(life));
                ring(image, grid.ground(act.cell), radii, 2.4 * (1.0 - life), ramp(side)[5]);
            }
            (Deed::Refuse, None) if life < 1.0 => {
                tile::frame(image, grid.ground(act.cell), half * 0.94, 0.22, RED[3].faded(2.0 - 2.0 * life));
            }
            _ => {}
        }
    }
    if let Some(at) = cursor(scene) {
        tile::frame(image, at, half * 1.14, 0.27, INK);
        tile::frame(image, at, half * 1.06, 0.15, ramp(scene.position.person())[3]);
    }
}

pub fn draw_overhead(scene: &Scene, canvas: &mut Canvas) {
    let (grid, radius) = (scene.grid, scene.grid.blob_radius());
    let bob = vec2(0.0, (2.0 * math::wave(scene.time, 40.0)).round());
    if let Some((&Catch { by, count }, age)) = scene.show.catch.get() {
        let rise = radius * (1.4 + 1.2 * math::pop(2.5 * canvas.time(age.0) / CATCH_TICKS as f32));
        let at = (grid.ground(by) - vec2(0.0, rise)).as_ivec2();
        canvas.text(at, TextStyle::banner(Face::Heading, &GOLD).centered(), format_args!("+{count}"));
    }
    draw_snores(scene, canvas);
    let hinted = scene.controls.hint.and_then(Ply::ends).filter(|&(from, _)| scene.chosen.contains(from));
    if let Some((_, to)) = hinted {
        let at = grid.ground(to) - vec2(0.0, radius + 12.0) + bob;
        canvas.fill_circle(at, 14.0, INK);
        canvas.fill_polygon(&[at + vec2(-8.0, 10.0), at + vec2(8.0, 10.0), at + vec2(0.0, 21.0)], INK);
        canvas.fill_polygon(&[at + vec2(-7.0, 9.0), at + vec2(7.0, 9.0), at + vec2(0.0, 19.0)], ORANGE[3]);
        canvas.fill_circle(at, 13.0, ORANGE[3]);
        Icon::Hint.paint(canvas, at.as_ivec2(), PAPER);
    }
    let is_steered = matches!(canvas.screen.device, Device::Keyboard | Device::Pad);
    let is_hinted = |cell| hinted.is_some_and(|(_, to)| to == cell);
    let pointed = scene.controls.selection.pointed.filter(|&cell| is_steered && !is_hinted(cell));
    if let Some((at, cell)) = cursor(scene).zip(pointed) {
        // A blob in front can hide most of the cursor's frame, but never this arrow.
        let height = if scene.board.blob_at(cell).is_some() { 1.9 } else { 0.6 };
        let tip = (at - vec2(0.0, radius * height)).round() + bob;
        let team = ramp(scene.position.person())[3];
        for (size, drop, color) in [(10.0, 2.0, INK), (7.7, 0.0, PAPER), (4.0, -3.0, team)] {
            let tip = tip + vec2(0.0, drop);
            canvas.fill_polygon(&[tip, tip + vec2(-size, -size * 1.3), tip + vec2(size, -size * 1.3)], color);
        }
    }
}

/// A few sleepers have a rising row of Zs, drawn as shapes because they are not words.
fn draw_snores(scene: &Scene, image: &mut Image) {
    let (shown, radius) = ((scene.show.drowsiness() * 3.0) as usize, scene.grid.blob_radius());
    let sleepers = scene.board.floor - scene.board.empty();
    for cell in sleepers.iter().step_by(2 + sleepers.len() as usize / 8) {
        for (x, y, side) in [(0.8, -1.3, 4), (1.2, -1.8, 5), (1.7, -2.4, 7)].into_iter().take(shown) {
            let at = (scene.grid.ground(cell) + vec2(x, y) * radius).as_ivec2();
            let corners =
                [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].map(|corner| at + corner * (side - 1));
            let outline = Direction::ALL.map(|way| (way.step(), INK));
            for (offset, color) in outline.into_iter().chain([(IVec2::ZERO, PAPER)]) {
                corners.windows(2).for_each(|ends| image.line(ends[0] + offset, ends[1] + offset, color));
            }
        }
    }
}

fn cursor(scene: &Scene) -> Option<Vec2> {
    let cursor = scene.show.cursor.filter(|_| !scene.position.is_over())?;
    let fraction = scene.time + 1.0 - scene.show.clock as f32;
    Some(scene.grid.project(cursor.at(fraction)).round())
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
