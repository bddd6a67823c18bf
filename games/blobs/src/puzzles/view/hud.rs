//! The words over a puzzle: the counts, the goal, the stars on offer, the idea, and the card after a try.

use isocade_engine::palette::{GOLD, GREEN, INK, NIGHT, ORANGE, PAPER};
use isocade_engine::prelude::*;

use super::stars;
use crate::layout::Places;
use crate::puzzles::controls::{CARD_TICKS, Controls};
use crate::puzzles::layout::{self, Page};
use crate::puzzles::rules::{Fate, Position};
use crate::puzzles::show::star_ticks;
use crate::puzzles::text;
use crate::rules::Side;
use crate::show::ramp;
use crate::text::status;
use crate::view::{Scene, hud};

const PROSE: TextStyle = TextStyle::new(Face::Text, PAPER).centered();
const POP_TICKS: f32 = 12.0;
const CARD_STAR_RADIUS: f32 = 12.0;

pub fn draw(position: &Position, controls: &Controls, places: &Places, scene: &Scene, canvas: &mut Canvas) {
    for (side, inward) in hud::SIDES {
        hud::draw_score(scene, side, inward, canvas);
    }
    let mut badge = places.bar.centered(92, 20);
    canvas.fill_rimmed(badge, 9, &[INK, NIGHT[1]]);
    stars::paint_row(canvas, badge.cut_right(56).middle() + Vec2::Y * 0.5, 6.0, position.stars());
    canvas.label(badge.offset(3, 0), TextStyle::new(Face::Bold, PAPER).centered(), position.stage.number());
    draw_status(position, controls, places.status + IVec2::Y, canvas);
    hud::draw_pass(scene, canvas);
    hud::draw_aim(scene, canvas);
    match controls.page(position) {
        Page::Card => draw_card(position, controls, canvas),
        _ if position.fate().is_some() => {}
        _ if controls.warning.is_some() => {
            draw_advice(text::HINT_COST, [ORANGE[4], ORANGE[1]], places, canvas)
        }
        _ => draw_advice(text::advice(position), [NIGHT[3], NIGHT[1]], places, canvas),
    }
}

fn draw_status(position: &Position, controls: &Controls, at: IVec2, canvas: &mut Canvas) {
    let lang = canvas.lang();
    let (colors, words) = match position.fate() {
        Some(fate) => (if fate == Fate::Solved { &GREEN } else { &NIGHT }, text::verdict(fate)),
        None if position.turn() == Some(Side::Blue) => (ramp(Side::Blue), status::COMPUTERS_TURN),
        None if controls.board.wants_hint => (&ORANGE, status::SEEKING_HINT),
        None if controls.is_hopeless => (&NIGHT, text::NO_WIN),
        None => return hud::draw_tag(canvas, at, ramp(Side::Red), text::goal(position.moves_left(), lang)),
    };
    hud::draw_tag(canvas, at, colors, words.get(lang));
}

fn draw_advice(words: Text, [rim, ground]: [Color; 2], places: &Places, canvas: &mut Canvas) {
    let (words, mut room) = (words.get(canvas.lang()), places.lesson.inset(4));
    let width = (Face::Text.width(words) + 20).min(room.w).min(460);
    let height = PROSE.height(words, width - 16) + 14;
    let plate = room.cut_bottom(height).centered(width, height);
    canvas.fill_rimmed(plate, 8, &[INK, rim, ground]);
    canvas.label(plate.inset_xy(8, 0), PROSE, words);
}

fn draw_card(position: &Position, controls: &Controls, canvas: &mut Canvas) {
    let (lang, mut words) = (canvas.lang(), layout::card_words(&canvas.screen));
    let panel = layout::card(&canvas.screen);
    canvas.panel(panel, &NIGHT);
    if let Some(fate) = position.fate().filter(|&fate| fate != Fate::Solved) {
        let style = TextStyle::new(Face::Bold, ORANGE[4]).centered();
        canvas.label(words.cut_top(16), style, text::verdict(fate).get(lang));
        // Red may well be ahead, and wonder why that is no win.
        let reason = if fate == Fate::OutOfMoves { text::UNFINISHED } else { text::AGAIN };
        canvas.label(words, PROSE, reason.get(lang));
        return;
    }
    let (age, earned) = (canvas.time(controls.fate_ticks), position.stars());
    let drop = (4.0 * (1.0 - math::pop((age - CARD_TICKS as f32) / POP_TICKS))) as i32;
    let cheer = text::CHEERS[usize::from(earned) - 1].get(lang);
    canvas.label(words.cut_top(16).offset(0, drop), TextStyle::new(Face::Bold, GOLD[4]).centered(), cheer);
    let middle = words.middle() + Vec2::Y * 2.0;
    stars::paint_row(canvas, middle, CARD_STAR_RADIUS, 0);
    for place in 0..earned {
        let landed = (age - star_ticks(place) as f32) / POP_TICKS + 0.3;
        let (center, ring) =
            (stars::in_row(middle, CARD_STAR_RADIUS, place), math::progress(landed, 0.3, 2.0));
        if landed > 0.0 {
            canvas.stroke_circle(center, CARD_STAR_RADIUS + 14.0 * ring, 2.0, GOLD[4].faded(1.0 - ring));
            stars::paint(canvas, center, CARD_STAR_RADIUS * math::pop(landed), true);
        }
    }
}
