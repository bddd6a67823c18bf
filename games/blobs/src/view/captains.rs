//! The large blob beside each score.

use isocade_engine::palette::GOLD;
use isocade_engine::prelude::*;

use super::blob::{Blob, Mood};
use super::body::Moulds;
use super::hud::SIDES;
use super::{Scene, crowd, figure, sky};
use crate::show::{Deed, WOBBLE_TICKS};

/// A captain this many blobs behind starts to sweat.
const WORRYING_GAP: u32 = 8;
const RAYS_TURN_TICKS: f32 = 900.0;

/// Each side's captain sits on a cloud and lives the game with them.
pub fn draw(scene: &Scene, perch: &mut Picture, moulds: &mut Moulds, image: &mut Image) {
    let (radius, show) = (scene.places.captain_radius, scene.show);
    let cloud = perch.get(ivec2(radius * 3, radius), (), |image| sky::paint_cloud(image, 0.0));
    let tally = show.tally(scene.board);
    for (side, inward) in SIDES {
        let seat = scene.places.captains[side as usize];
        let has_turn = scene.board.turn == side;
        if has_turn && !scene.position.is_over() {
            let turns = scene.liveliness * scene.time / RAYS_TURN_TICKS;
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
        if has_turn && scene.position.awaits_computer() {
            (blob.mood, blob.gaze) = (Mood::Sly, vec2(math::wave(scene.time, 70.0), 0.6));
        } else if tally[side as usize] + WORRYING_GAP <= tally[side.other() as usize] {
            blob.mood = Mood::Worried;
        }
        crowd::live(&mut blob, scene, 0.5 + 0.3 * inward as f32);
        if !crowd::take_result(&mut blob, scene, 0.0)
            && let Some(act) = catch
        {
            let has_gained = scene.board.blob_at(act.cell) == Some(side);
            blob.mood = if has_gained { Mood::Joyful } else { Mood::Shocked };
            blob.stretch += 0.2 * math::wobble((scene.time - act.start as f32) / WOBBLE_TICKS as f32, 2.0);
        }
        blob.lift *= 0.3;
        figure::paint(&blob, image, moulds);
        if scene.cheer.is_some_and(|(winner, _)| winner == Some(side)) {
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
