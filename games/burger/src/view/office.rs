//! The office: cards for staff and upgrades, and the question before retiring.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;

use super::{Moment, badges, books};
use crate::art::icons::{Size, Subject};
use crate::notice::Notice;
use crate::rules::tuning::WAGE;
use crate::rules::{Business, Purchase};
use crate::text;
use crate::widgets::{OfficePlan, Tab, purchase_id};

pub const NAME: TextStyle = TextStyle::new(Face::Bold, PAPER).shadowed(INK);
pub const PROSE: TextStyle = TextStyle::new(Face::Text, PAPER);

pub fn draw(canvas: &mut Canvas, moment: &Moment, tab: Tab, errand: Option<Purchase>) {
    let (business, lang, plan) = (moment.business, canvas.lang(), OfficePlan::new(&canvas.screen));
    let bounds = canvas.screen.bounds;
    canvas.fill_rect(bounds, INK.faded(0.5 * math::ease_out(moment.show.office_ticks as f32 / 10.0)));
    canvas.panel(plan.panel, &NIGHT);
    for &purchase in tab.wares() {
        if let Some(widget) = canvas.widgets().iter().find(|widget| widget.id == *purchase_id(purchase)) {
            let face = canvas
                .paint_widget(widget, Look::Raised(if business.affords(purchase) { &TEAL } else { &NIGHT }));
            let card = if tab == Tab::Staff { staff_card } else { upgrade_card };
            card(canvas, moment, purchase, face);
            if moment.show.warned_purchase() == Some(purchase) {
                canvas.stroke_round_rect(widget.rect, 6, 3, RED[3]);
            } else if errand == Some(purchase) && canvas.focus() == Some(widget.id) {
                // A finger has no focus ring of its own.
                canvas.focus_ring(widget.rect, 6);
            }
            if let Some(badge) = badges::of(purchase, moment) {
                badge.paint(canvas, face.origin() + 7);
            }
        }
    }
    match tab {
        Tab::Books => books::draw(canvas, business, moment.holdup, plan.body),
        Tab::Retire => return question(canvas, business, plan.body),
        Tab::Staff | Tab::Upgrades => {}
    }
    let footer = Rect { y: plan.footer.y + 2, ..plan.footer };
    match moment.show.notice {
        Some((notice, _)) => {
            let color = notice.ramp()[4];
            canvas.label(footer, NAME.color(color).centered(), text::notice(notice, business, lang))
        }
        None => canvas.label(footer, PROSE.color(GOLD[4]).centered(), text::advice(moment.holdup).get(lang)),
    };
}

fn staff_card(canvas: &mut Canvas, moment: &Moment, purchase: Purchase, face: Rect) {
    let ((name, effect), lang) = (text::purchase(purchase), canvas.lang());
    let mut card = face.inset(5);
    let portrait = card.cut_top((card.h - 112).max(40));
    canvas.fill_round_rect(portrait, 5, BLUE[4]);
    canvas.fill_round_rect(Rect { y: portrait.bottom() - 22, h: 22, ..portrait }, 5, GREEN[3]);
    let is_cheering = moment.show.notice.filter(|&(notice, _)| notice == Notice::Bought(purchase));
    let hop = is_cheering.map_or(0.0, |(_, age)| 12.0 * math::arc(age as f32 / 20.0));
    canvas.fill_ellipse(portrait.center().as_vec2() + vec2(0.0, 28.0), vec2(18.0, 5.0), GREEN[2]);
    Subject::from(purchase).paint(canvas, portrait.center() - ivec2(0, hop as i32), Size::Large);
    pips(canvas, moment.business, purchase, ivec2(portrait.right() - 4, portrait.y + 4));
    canvas.label(card.cut_top(24), TextStyle::hud(Face::Heading).centered(), name.get(lang));
    canvas.label(card.cut_top(44), PROSE.centered(), effect.get(lang));
    let wage = text::dollars(WAGE, lang);
    canvas.label(card.cut_bottom(18), PROSE.color(GOLD[5]).centered(), text::WAGE_LINE.fill(lang, [&wage]));
    price(canvas, moment.business, purchase, card.center() - ivec2(0, 6), Face::Heading, Align::Center);
}

fn upgrade_card(canvas: &mut Canvas, moment: &Moment, purchase: Purchase, face: Rect) {
    let ((name, effect), lang) = (text::purchase(purchase), canvas.lang());
    let mut card = face.inset(3);
    let portrait = card.cut_left(42);
    canvas.fill_round_rect(portrait, 4, BLUE[5]);
    Subject::from(purchase).paint(canvas, portrait.center(), Size::Medium);
    let (left, right, middle) = (card.x + 6, card.right() - 3, card.center().y);
    canvas.text(ivec2(left, middle - 13), NAME, name.get(lang));
    canvas.text(ivec2(left, middle + 4), PROSE, effect.get(lang));
    price(canvas, moment.business, purchase, ivec2(right, middle - 13), Face::Bold, Align::Right);
    pips(canvas, moment.business, purchase, ivec2(right, middle + 5));
}

fn price(
    canvas: &mut Canvas,
    business: &Business,
    purchase: Purchase,
    anchor: IVec2,
    face: Face,
    align: Align,
) {
    let (style, lang) = (TextStyle::hud(face).aligned(align), canvas.lang());
    match business.price(purchase) {
        Some(price) => {
            let color = if business.affords(purchase) { GOLD[4] } else { RED[4] };
            canvas.text(anchor, style.color(color), text::dollars(price, lang))
        }
        None => canvas.text(anchor, style, text::MAXED.get(lang)),
    };
}

/// One light for each level, ending at `top_right`.
fn pips(image: &mut Image, business: &Business, purchase: Purchase, top_right: IVec2) {
    let count = purchase.prices().len() as i32;
    for level in 0..count {
        let rect = Rect::new(top_right.x - 7 * (count - level), top_right.y, 8, 8);
        image.fill_round_rect(rect, 2, INK);
        image.fill_round_rect(
            rect.inset(1),
            1,
            if level < business.level(purchase) as i32 { GOLD[4] } else { NIGHT[4] },
        );
    }
}

fn question(canvas: &mut Canvas, business: &Business, mut body: Rect) {
    let lang = canvas.lang();
    Subject::Cook.paint(canvas, body.cut_top(76).center(), Size::Large);
    canvas.label(
        body.cut_top(28),
        TextStyle::banner(Face::Heading, &GOLD).centered(),
        text::RETIRE_QUESTION.get(lang),
    );
    canvas.label(
        body.cut_top(24),
        PROSE.centered(),
        text::RETIRE_DETAIL.fill(lang, [&lang.number(business.sold.into())]),
    );
}
