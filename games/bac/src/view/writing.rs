//! The six fields, while they are being filled.

use isocade_engine::palette::{BLUE, GOLD, STONE};
use isocade_engine::prelude::*;

use super::art::{self, Prop, Sprite};
use super::slate;
use crate::controls::field_id;
use crate::lexicon::Category;
use crate::stage::{self, ICON_ROOM, Stage};
use crate::{PetitBac, text};

pub const INK: Color = BLUE[1];
const WET_TICKS: f32 = 10.0;
const BLINK_TICKS: u32 = 32;

pub fn draw(game: &PetitBac, stage: &Stage, canvas: &mut Canvas) {
    doodles(game, stage, canvas);
    slate::rival_at_work(game, canvas);

    let nibs = Category::ALL.map(|category| field(game, category, stage, canvas));
    for nib in nibs.into_iter().flatten() {
        let stroke = math::wobble(canvas.time(game.show.pen_age) / WET_TICKS, 1.5);
        let lift = if game.show.has_written { (5.0 * stroke) as i32 } else { 0 };
        Sprite::prop(Prop::Pen).paint_raised(canvas, nib + ivec2(33, 30 - lift), 2);
    }
}

/// The foot of the page, which has other doodles for each letter.
fn doodles(game: &PetitBac, stage: &Stage, canvas: &mut Canvas) {
    let top = stage.fields.bottom();
    let room = Rect { y: top, h: stage.paper.bottom() - top - 14, ..stage.fields.inset_xy(10, 0) };
    let count = if stage.columns == 2 { room.w / 150 * 2 } else { 4 };
    let first = game.contest.round.letter.index() as i32;
    for place in (0..count).filter(|_| room.h >= 60) {
        let stagger = (room.h - 60).min(12) / 2 * (place % 2 * 2 - 1);
        let at = room.column(place, count, 0).center() + ivec2(0, stagger);
        Sprite::doodle(first + place).paint_faded(canvas, at, 1.0 - game.show.keys_raised());
    }
}

pub fn label_style(category: Category) -> TextStyle {
    TextStyle::new(Face::Bold, art::ramp(category)[1])
}

/// Draws one field, and gives the place of the pen if it rests there.
fn field(game: &PetitBac, category: Category, stage: &Stage, canvas: &mut Canvas) -> Option<IVec2> {
    let (rect, area, ramp) = (stage.field(category), stage.answer(category), art::ramp(category));
    let is_active = game.pen.field == category && game.pen.stop.is_none();
    let state = canvas.state_of(&field_id(category));
    let age = canvas.time(game.show.field_age);
    let wash = rect.inset_xy(0, 1);
    if is_active {
        let swept = (wash.w as f32 * (0.3 + 0.7 * math::ease_out(age / 8.0))) as i32;
        canvas.fill_round_rect(Rect { w: swept, ..wash }, 7, GOLD[4].with_alpha(130));
        canvas.stroke_round_rect(wash, 7, 2, GOLD[2]);
    } else if state.hovered || state.pressed {
        canvas.fill_round_rect(wash, 7, ramp[5].with_alpha(110));
        canvas.stroke_round_rect(wash, 7, 1, ramp[3]);
    }
    let hop = if is_active { 5.0 * math::arc(age / 14.0) } else { 0.0 };
    Sprite::icon(category).paint(canvas, ivec2(rect.x + ICON_ROOM / 2 - 1, rect.center().y - hop as i32));
    let label = text::category(category).get(game.word_lang(&canvas.screen));
    canvas.text(area.origin() - ivec2(0, 12), label_style(category), label);
    for x in (area.x..area.right()).step_by(4) {
        canvas.fill_rect(Rect::new(x, area.y + 19, 2, 1), if is_active { GOLD[1] } else { ramp[3] });
    }

    let answer = &game.contest.sheet().answers[category.index()];
    let before = if is_active { answer.before(game.pen.caret(answer)) } else { "" };
    let (face, slide) = stage::lettering(answer, before, area.w);
    let origin = ivec2(area.x - slide, area.y + 17 - face.cap_height());
    let caret = origin.x + face.width(before) + 1;
    let is_wet = is_active && game.show.has_written && canvas.time(game.show.pen_age) < WET_TICKS;
    canvas.clipped(area.inset_xy(0, -4), |canvas| {
        let written = TextStyle::new(face, INK).paint(canvas, origin, answer);
        canvas.transcribe(answer, face, written.intersection(area), true);
        if let Some((last, _)) = before.char_indices().next_back().filter(|_| is_wet) {
            let start = origin.x + face.width(&before[..last]);
            let wet = Rect { x: start, w: caret - start, ..canvas.clip() };
            canvas.clipped(wet, |canvas| TextStyle::new(face, BLUE[3]).paint(canvas, origin, answer));
        }
    });
    let is_waived = answer.is_empty() && game.contest.is_waived(category);
    if is_waived {
        canvas.text(
            area.origin() + ivec2(6, 7),
            TextStyle::new(Face::Text, STONE[1]),
            text::WAIVED.get(canvas.lang()),
        );
    }
    if is_active && (game.show.pen_age / BLINK_TICKS).is_multiple_of(2) {
        canvas.fill_rect(Rect::new(caret, area.y + 1, 2, 18), BLUE[2]);
    }
    let has_room = before.len() == answer.len() && !is_waived && caret + 36 < rect.right();
    (is_active && has_room).then_some(ivec2(caret + 3, area.y + 12))
}
