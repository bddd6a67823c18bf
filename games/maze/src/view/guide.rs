//! What explains the dungeon: the coach's tips, and the page that lists them all.

use isocade_engine::palette::{GOLD, INK, NIGHT, SAND, TEAL};
use isocade_engine::prelude::*;

use super::skin::Skin;
use super::sprites::{Sprites, stand};
use super::{Scene, hud, map, props};
use crate::coach::{Tip, Topic};
use crate::rules::View;
use crate::text;

const PAGE: [Topic; 6] = [Topic::Exit, Topic::Enemy, Topic::Star, Topic::Trap, Topic::Bomb, Topic::Par];
const ROW_HEIGHT: i32 = 44;
const WIDEST_PAGE: i32 = 372;

pub fn draw_tip(canvas: &mut Canvas, scene: Scene, tip: Tip) {
    let stage = scene.stage;
    let mut room = canvas.screen.safe.inset(Screen::MARGIN);
    let target = match tip.topic {
        Topic::Bomb => stage.bomb,
        Topic::Enemy => stage.wait,
        Topic::Par => hud::par_column(stage),
        Topic::Exit | Topic::Trap | Topic::Star => {
            let Some(target) = place_of(scene, tip, room) else { return };
            let is_below_hero = tip.subject.y > scene.run.attempt.hero.y && tip.topic != Topic::Exit;
            let is_on_map = stage.map.is_some_and(|map| map.encloses(target));
            // With no room above, the bubble opens downwards, away from the hero.
            room.cut_top(if is_below_hero || is_on_map { target.y } else { stage.status.bottom() });
            target
        }
    };
    let (words, age) = (text::explanation(tip.topic).get(canvas.lang()), canvas.time(tip.age));
    canvas.tip(target, room, &[], words, age);
}

/// Where the subject of a tip shows: on the board, or else on the map.
fn place_of(scene: Scene, Tip { topic, subject: cell, .. }: Tip, room: Rect) -> Option<Rect> {
    let size = scene.stage.lattice.cell_size();
    let rise = match topic {
        Topic::Exit => size.y,
        Topic::Star => size.y / 3,
        _ => 0,
    };
    let ground = Rect::around(scene.middle(cell.as_vec2()).as_ivec2(), size.x, size.y);
    let figure = Rect { y: ground.y - rise, h: ground.h + rise, ..ground };
    let on_map = || Some(map::tile(scene.stage.map?, &scene.run.plan, cell));
    room.encloses(figure).then_some(figure).or_else(on_map)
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
