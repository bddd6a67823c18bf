//! The office: cards for staff and upgrades, and the question before retiring.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;

use super::art::icons::{Size, Subject};
use super::{NAME, PROSE, Scene, badges, books, words};
use crate::layout::office::{Sheet, Tab, purchase_id};
use crate::rules::tuning::WAGE;
use crate::rules::{Position, Purchase};
use crate::show::Notice;
use crate::text;

pub fn draw(canvas: &mut Canvas, scene: Scene, tab: Tab) {
    let (position, lang, sheet) = (scene.position, canvas.lang(), Sheet::new(&canvas.screen));
    let bounds = canvas.screen.bounds;
    canvas.fill_rect(bounds, INK.faded(0.5 * math::ease_out(scene.show.office_age.0 as f32 / 10.0)));
    canvas.panel(sheet.panel, &NIGHT);
    for &purchase in tab.wares() {
        if let Some(widget) = canvas.widgets().iter().find(|widget| widget.id == *purchase_id(purchase)) {
            let face = canvas
                .paint_widget(widget, Look::Raised(if position.affords(purchase) { &TEAL } else { &NIGHT }));
            let card = if tab == Tab::Staff { staff_card } else { upgrade_card };
            card(canvas, scene, purchase, face);
            if scene.show.prompts().warned == Some(purchase) {
                canvas.stroke_round_rect(widget.rect, 6, 3, RED[3]);
            } else if scene.controls.selection.errand == Some(purchase) && canvas.focus() == Some(widget.id) {
                // A finger has no focus ring of its own.
                canvas.focus_ring(widget.rect, 6);
            }
            if let Some(badge) = badges::of(purchase, scene) {
                badge.paint(canvas, face.origin() + 7);
            }
        }
    }
    match tab {
        Tab::Books => books::draw(canvas, position, scene.holdup, sheet.body),
        Tab::Retire => return question(canvas, position, sheet.body),
        Tab::Staff | Tab::Upgrades => {}
    }
    let footer = Rect { y: sheet.footer.y + 2, ..sheet.footer };
    match scene.show.notice.value() {
        Some(&notice) => {
            let color = notice.ramp()[4];
            canvas.label(footer, NAME.color(color).centered(), words::notice(notice, position, lang))
        }
        None => {
            let advice = scene.holdup.map_or(text::tip::SELL_FIRST, |holdup| text::holdup(holdup)[1]);
            canvas.label(footer, PROSE.color(GOLD[4]).centered(), advice.get(lang))
        }
    };
}

fn staff_card(canvas: &mut Canvas, scene: Scene, purchase: Purchase, face: Rect) {
    let ([name, effect], lang) = (text::purchase(purchase), canvas.lang());
    let mut card = face.inset(5);
    let portrait = card.cut_top((card.h - 112).max(40));
    canvas.fill_round_rect(portrait, 5, BLUE[4]);
    canvas.fill_round_rect(Rect { y: portrait.bottom() - 22, h: 22, ..portrait }, 5, GREEN[3]);
    let is_cheering = scene.show.notice.get().filter(|&(&notice, _)| notice == Notice::Bought(purchase));
    let hop = is_cheering.map_or(0.0, |(_, age)| 12.0 * math::arc(age.0 as f32 / 20.0));
    canvas.fill_ellipse(portrait.center().as_vec2() + vec2(0.0, 28.0), vec2(18.0, 5.0), GREEN[2]);
    Subject::from(purchase).paint(canvas, portrait.center() - ivec2(0, hop as i32), Size::Large);
    pips(canvas, scene.position, purchase, ivec2(portrait.right() - 4, portrait.y + 4));
    let heading = TextStyle::hud(Face::Heading).centered();
    canvas.label(card.cut_top(24), heading, name.get(lang));
    canvas.label(card.cut_top(44), PROSE.centered(), effect.get(lang));
    let wage = text::dollars(WAGE, lang);
    canvas.label(card.cut_bottom(18), PROSE.color(GOLD[5]).centered(), fill!(text::office::WAGE, lang, wage));
    price(canvas, scene.position, purchase, card.center() - ivec2(0, 6), heading);
}

fn upgrade_card(canvas: &mut Canvas, scene: Scene, purchase: Purchase, face: Rect) {
    let ([name, effect], lang) = (text::purchase(purchase), canvas.lang());
    let mut card = face.inset(3);
    let portrait = card.cut_left(42);
    canvas.fill_round_rect(portrait, 4, BLUE[5]);
    Subject::from(purchase).paint(canvas, portrait.center(), Size::Medium);
    let (left, right, middle) = (card.x + 6, card.right() - 3, card.center().y);
    canvas.text(ivec2(left, middle - 13), NAME, name.get(lang));
    canvas.text(ivec2(left, middle + 4), PROSE, effect.get(lang));
    let figure = TextStyle::hud(Face::Bold).aligned(Align::Right);
    price(canvas, scene.position, purchase, ivec2(right, middle - 13), figure);
    pips(canvas, scene.position, purchase, ivec2(right, middle + 5));
}

fn price(canvas: &mut Canvas, position: &Position, purchase: Purchase, anchor: IVec2, style: TextStyle) {
    let lang = canvas.lang();
    match position.price(purchase) {
        Some(price) => {
            let color = if position.affords(purchase) { GOLD[4] } else { RED[4] };
            canvas.text(anchor, style.color(color), text::dollars(price, lang))
        }
        None => canvas.text(anchor, style, text::office::MAXED.get(lang)),
    };
}

/// One light for each level, ending at `top_right`.
fn pips(image: &mut Image, position: &Position, purchase: Purchase, top_right: IVec2) {
    let count = purchase.prices().len() as i32;
    for level in 0..count {
        let rect = Rect::new(top_right.x - 7 * (count - level), top_right.y, 8, 8);
        let light = if level < position.level(purchase) as i32 { GOLD[4] } else { NIGHT[4] };
        image.fill_rimmed(rect, 2, &[INK, light]);
    }
}

fn question(canvas: &mut Canvas, position: &Position, mut body: Rect) {
    let lang = canvas.lang();
    Subject::Cook.paint(canvas, body.cut_top(76).center(), Size::Large);
    let banner = TextStyle::banner(Face::Heading, &GOLD).centered();
    canvas.label(body.cut_top(28), banner, text::office::RETIRE_QUESTION.get(lang));
    let detail = fill!(text::office::RETIRE_DETAIL, lang, score = lang.number(position.sold.into()));
    canvas.label(body.cut_top(24), PROSE.centered(), detail);
}
