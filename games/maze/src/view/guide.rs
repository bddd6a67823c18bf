//! What explains the dungeon: the coach's tips, and the page that lists them all.

use isocade_engine::palette::{GOLD, INK, NIGHT, PAPER, SAND, TEAL};
use isocade_engine::prelude::*;

use super::skin::Skin;
use super::sprites::{Sprites, stand};
use super::{Scene, hud, props};
use crate::coach::{Tip, Topic};
use crate::rules::View;
use crate::text;

const PAGE: [Topic; 6] = [Topic::Exit, Topic::Enemy, Topic::Star, Topic::Trap, Topic::Bomb, Topic::Par];
const ROW_HEIGHT: i32 = 44;
const WIDEST_PAGE: i32 = 372;
const SIGNPOST_RADIUS: i32 = 24;
/// From the middle of the signpost to the point of its arrow.
const SIGNPOST_REACH: i32 = 36;

pub fn draw_tip(canvas: &mut Canvas, scene: Scene, tip: Tip) {
    let Scene { stage, run, .. } = scene;
    let room = canvas.screen.safe.inset(Screen::MARGIN);
    let explanation = text::explanation(tip.topic);
    let (target, words) = match tip.topic {
        Topic::Bomb => (stage.bomb, explanation),
        Topic::Enemy => (stage.wait, explanation),
        Topic::Par => (hud::par_column(stage), explanation),
        Topic::Exit | Topic::Trap | Topic::Star => match place_of(scene, tip, room) {
            Some(figure) => (figure, explanation),
            None if tip.topic == Topic::Exit => (draw_signpost(canvas, scene), text::EXIT_BEYOND),
            None => return,
        },
    };
    let words = words.get(canvas.lang());
    let size = canvas.tip_size(room, &[], words);
    let figures = run.attempt.enemies.iter().map(|enemy| enemy.cell).chain([run.attempt.hero]).map(|cell| {
        let size = stage.lattice.cell_size();
        Rect::around(scene.middle(cell.as_vec2()).as_ivec2() - ivec2(0, size.y / 2), size.x, 2 * size.y)
    });
    let panels = [Some(stage.status), Some(stage.wait), Some(stage.bomb), stage.guide, stage.map];
    let pause = canvas.screen.corner(Corner::TopRight, 0);
    let place = clear_place(size, target, room, figures.chain(panels.into_iter().flatten()).chain([pause]));
    canvas.tip(target, place, &[], words, canvas.time(tip.age));
}

/// The place in `room` nearest to `target`, over or under it, that covers the fewest `obstacles`.
fn clear_place(size: IVec2, target: Rect, room: Rect, obstacles: impl Iterator<Item = Rect> + Clone) -> Rect {
    let slide = size.x / 2 - 2 * Canvas::TIP_TAIL;
    let gaps = (0..10).map(|step| Canvas::TIP_TAIL + 16 * step);
    let rows = gaps.flat_map(|gap| [target.y - gap - size.y, target.bottom() + gap]);
    let places = rows.filter(|&y| y >= room.y && y + size.y <= room.bottom()).flat_map(|y| {
        [0, -slide, slide].map(|shift| {
            let x = (target.center().x - size.x / 2 + shift).min(room.right() - size.x).max(room.x);
            Rect::new(x, y, size.x, size.y)
        })
    });
    places.min_by_key(|place| obstacles.clone().filter(|it| it.overlaps(*place)).count()).unwrap_or(room)
}

/// Where the subject of a tip shows, if it is in view.
fn place_of(scene: Scene, Tip { topic, subject: cell, .. }: Tip, room: Rect) -> Option<Rect> {
    let size = scene.stage.lattice.cell_size();
    let rise = match topic {
        Topic::Exit => size.y,
        Topic::Star => size.y / 3,
        _ => 0,
    };
    let ground = Rect::around(scene.middle(cell.as_vec2()).as_ivec2(), size.x, size.y);
    let figure = Rect { y: ground.y - rise, h: ground.h * 3 / 4 + rise, ..ground };
    room.encloses(figure).then_some(figure)
}

/// A picture of the exit at the edge of the view, with an arrow towards the real one. Returns its place.
fn draw_signpost(canvas: &mut Canvas, scene: Scene) -> Rect {
    let (exit, inside) =
        (scene.middle(scene.run.plan.exit().as_vec2()), scene.stage.window.inset(SIGNPOST_REACH));
    let center = exit.min((inside.origin() + inside.size()).as_vec2()).max(inside.origin().as_vec2()).round();
    let (way, radius) = ((exit - center).normalize_or(Vec2::X), SIGNPOST_RADIUS as f32);
    for (grow, color) in [(1.5, INK), (0.0, PAPER)] {
        let (base, wing) = (center + way * (radius - 6.0), way.perp() * (14.0 + grow));
        let point = center + way * (SIGNPOST_REACH as f32 + grow);
        canvas.fill_polygon(&[base - wing, point, base + wing], color);
        canvas.fill_circle(center, radius + grow, color);
    }
    canvas.fill_circle(center, radius - 2.0, NIGHT[2]);
    props::doorway(canvas, center + vec2(0.0, 15.0), 1);
    Rect::around(center.as_ivec2(), 2 * SIGNPOST_RADIUS, 2 * SIGNPOST_RADIUS)
}

pub fn draw_page(canvas: &mut Canvas, scene: Scene) {
    let (screen, skin, sprites) = (canvas.screen, Skin(View::Dungeon), Sprites::small());
    let size = ivec2((screen.safe.w - 12).min(WIDEST_PAGE), PAGE.len() as i32 * ROW_HEIGHT + 14);
    let page = screen.safe.centered(size.x, size.y).offset(0, 10);
    canvas.fill_rect(screen.bounds, INK.with_alpha(120));
    skin.plaque(canvas, page, &SAND, false);
    let mut rows = page.inset(7);
    for topic in PAGE {
        let mut row = rows.cut_top(ROW_HEIGHT);
        let niche = row.cut_left(ROW_HEIGHT).inset(2);
        canvas.fill_round_rect(niche, 5, if topic == Topic::Par { NIGHT[2] } else { SAND[2] });
        let mut show =
            |sprite: &Image| stand(canvas, sprite, niche.middle() + Vec2::Y * (sprite.height() / 2) as f32);
        match topic {
            Topic::Enemy => show(&sprites.monsters[0][0]),
            Topic::Star => show(&sprites.star),
            Topic::Trap => show(&sprites.trap),
            Topic::Bomb => show(&sprites.bomb_icon),
            Topic::Exit => props::doorway(canvas, niche.middle() + vec2(0.0, 15.0), 1),
            Topic::Par => _ = canvas.label(niche, skin.words(Face::Bold, &TEAL, 4), scene.run.par_left()),
        }
        let words = TextStyle::new(Face::Text, GOLD[5]);
        canvas.label(row.inset_xy(6, 0), words, text::explanation(topic).get(screen.lang));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tip_gives_way_to_an_enemy_wherever_it_stands() {
        let (room, size) = (Rect::new(4, 4, 632, 352), ivec2(200, 42));
        for target in [Rect::new(4, 306, 66, 50), Rect::new(520, 260, 28, 42), Rect::new(470, 4, 60, 36)] {
            for spot in 0..64 * 36 {
                let enemy = Rect::new(spot % 64 * 10, spot / 64 * 10, 28, 42);
                let place = clear_place(size, target, room, [enemy].into_iter());
                assert!(
                    room.encloses(place) && !place.overlaps(enemy) && !place.overlaps(target),
                    "{enemy:?}"
                );
            }
        }
    }
}
