//! What explains the dungeon: the tips, and the page that lists them all.

use isocade_engine::palette::{GOLD, INK, NIGHT, PAPER, SAND, TEAL};
use isocade_engine::prelude::*;

use super::skin::Skin;
use super::sprites::{Sprites, stand};
use super::{Scene, hud, props};
use crate::layout::{View, clear_place};
use crate::show::Tip;
use crate::text;

const PAGE: [Tip; 6] = [Tip::Exit, Tip::Enemy, Tip::Star, Tip::Trap, Tip::Bomb, Tip::Par];
const ROW_HEIGHT: i32 = 44;
const WIDEST_PAGE: i32 = 372;
const SIGNPOST_RADIUS: i32 = 24;
/// From the middle of the signpost to the point of its arrow.
const SIGNPOST_REACH: i32 = 36;

pub fn draw_tip(canvas: &mut Canvas, scene: Scene, tip: Tip, age: Age) {
    let Scene { places, position, .. } = scene;
    let room = canvas.screen.safe.inset(Screen::MARGIN);
    let (target, words) = match tip {
        Tip::Bomb => (places.bomb, tip.text()),
        Tip::Enemy => (places.wait, tip.text()),
        Tip::Par => (hud::par_column(places), tip.text()),
        Tip::Exit | Tip::Trap | Tip::Star => match place_of(scene, tip, room) {
            Some(figure) => (figure, tip.text()),
            None if tip == Tip::Exit => (draw_signpost(canvas, scene), text::tip::EXIT_BEYOND),
            None => return,
        },
    };
    let words = words.get(canvas.lang());
    let size = canvas.tip_size(room, &[], words);
    let cell = places.lattice.cell_size();
    let figure = |at| Rect::around(scene.at(at).as_ivec2() - ivec2(0, cell.y / 2), cell.x, 2 * cell.y);
    let figures = position.attempt.enemy_cells().chain([position.attempt.hero]).map(figure);
    let panels = [Some(places.status), Some(places.wait), Some(places.bomb), places.guide, places.map];
    let pause = canvas.screen.corner(Corner::TopRight, 0);
    let place = clear_place(size, target, room, figures.chain(panels.into_iter().flatten()).chain([pause]));
    canvas.tip(target, place, &[], words, canvas.time(age.0));
}

/// Where the subject of a tip shows, if it is in view.
fn place_of(scene: Scene, tip: Tip, room: Rect) -> Option<Rect> {
    let ground = scene.tile(scene.show.bubble.subject);
    let rise = match tip {
        Tip::Exit => ground.h,
        Tip::Star => ground.h / 3,
        _ => 0,
    };
    let figure = Rect { y: ground.y - rise, h: ground.h * 3 / 4 + rise, ..ground };
    room.encloses(figure).then_some(figure)
}

/// A picture of the exit at the edge of the view, with an arrow towards the real one. Returns its place.
fn draw_signpost(canvas: &mut Canvas, scene: Scene) -> Rect {
    let (exit, inside) = (scene.at(scene.position.grid.exit()), scene.places.window.inset(SIGNPOST_REACH));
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
    let (screen, skin, sprites) = (canvas.screen, Skin(View::Dungeon), Sprites::at(1));
    let size = ivec2((screen.safe.w - 12).min(WIDEST_PAGE), PAGE.len() as i32 * ROW_HEIGHT + 14);
    let page = screen.safe.centered(size.x, size.y).offset(0, 10);
    canvas.fill_rect(screen.bounds, INK.with_alpha(120));
    skin.plaque(canvas, page, &SAND, false);
    let mut rows = page.inset(7);
    for tip in PAGE {
        let mut row = rows.cut_top(ROW_HEIGHT);
        let niche = row.cut_left(ROW_HEIGHT).inset(2);
        canvas.fill_round_rect(niche, 5, if tip == Tip::Par { NIGHT[2] } else { SAND[2] });
        let mut show =
            |sprite: &Image| stand(canvas, sprite, niche.middle() + Vec2::Y * (sprite.height() / 2) as f32);
        match tip {
            Tip::Enemy => show(&sprites.monsters[0][0]),
            Tip::Star => show(&sprites.star),
            Tip::Trap => show(&sprites.trap),
            Tip::Bomb => show(&sprites.bomb_icon),
            Tip::Exit => props::doorway(canvas, niche.middle() + vec2(0.0, 15.0), 1),
            Tip::Par => _ = canvas.label(niche, skin.words(Face::Bold, &TEAL, 4), scene.position.par_left()),
        }
        let words = TextStyle::new(Face::Text, GOLD[5]);
        canvas.label(row.inset_xy(6, 0), words, tip.text().get(screen.lang));
    }
}
