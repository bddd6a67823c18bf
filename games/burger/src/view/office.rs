//! The office: cards for staff and upgrades, and the books with their two charts.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

use super::Moment;
use crate::art::icons::{Size, Subject};
use crate::rules::tuning::{BOOKED_DAYS, WAGE};
use crate::rules::{Business, Purchase, Stage};
use crate::show::Notice;
use crate::text;
use crate::widgets::{OfficePlan, Tab, purchase_id};

const NAME: TextStyle = TextStyle::new(Face::Bold, PAPER).shadowed(INK);
const PROSE: TextStyle = TextStyle::new(Face::Text, PAPER);

pub fn draw(canvas: &mut Canvas, moment: &Moment, tab: Tab) {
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
        }
    }
    match tab {
        Tab::Books => books(canvas, business, plan.body),
        Tab::Retire => return question(canvas, business, plan.body),
        Tab::Staff | Tab::Upgrades => {}
    }
    let footer = Rect { y: plan.footer.y + 2, ..plan.footer };
    match moment.show.notice {
        Some((notice, _)) => {
            let color = if matches!(notice, Notice::Refused(_)) { RED[4] } else { GREEN[4] };
            canvas.label(footer, NAME.color(color).centered(), text::notice(notice, business, lang))
        }
        None => canvas.label(
            footer,
            PROSE.color(GOLD[4]).centered(),
            text::advice(business.bottleneck()).get(lang),
        ),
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
    canvas.label(card.cut_top(18), PROSE.color(GOLD[5]).centered(), text::WAGE_LINE.fill(lang, [&wage]));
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
            if level < business.level(purchase) as i32 { GOLD[4] } else { NIGHT[2] },
        );
    }
}

fn books(canvas: &mut Canvas, business: &Business, mut body: Rect) {
    let lang = canvas.lang();
    let foot = body.cut_bottom(BUTTON_SIDE + 6);
    let (day, money) = (business.day(), |amount| text::dollars(amount, lang));
    let (number, rent, wages) = (day + 1, money(business.rent_on(day)), money(business.wages()));
    canvas.text(foot.origin() + ivec2(4, 14), PROSE, text::DUE.fill(lang, [&number, &rent, &wages]));
    let tomorrow = money(business.rent_on(day + 1));
    canvas.text(foot.origin() + ivec2(4, 32), PROSE.color(NIGHT[5]), text::NEXT_RENT.fill(lang, [&tomorrow]));
    let [profit, capacity] = [(0, text::PROFIT), (1, text::CAPACITY)].map(|(column, title)| {
        let sheet = body.column(column, 2, 6);
        canvas.fill_round_rect(sheet, 6, NIGHT[0]);
        let mut chart = sheet.inset(7);
        canvas.text(chart.cut_top(16).origin(), NAME, title.get(lang));
        chart
    });
    profit_chart(canvas, business, profit);
    capacity_chart(canvas, business, capacity);
}

fn profit_chart(canvas: &mut Canvas, business: &Business, mut area: Rect) {
    let lang = canvas.lang();
    let Some(latest) = business.books.last().map(|day| day.profit()) else {
        canvas.label(area, PROSE.color(NIGHT[5]).centered(), text::NO_BOOKS.get(lang));
        return;
    };
    let ramp = |profit| if profit < 0 { &RED } else { &GREEN };
    let figure = NAME.color(ramp(latest)[4]).aligned(Align::Right);
    canvas.text(ivec2(area.right(), area.y - 16), figure, text::dollars(latest, lang));
    let profits = || business.books.iter().map(|day| day.profit());
    let (low, high) = (profits().fold(0, i64::min), profits().fold(100, i64::max));
    canvas.text(area.cut_top(12).origin(), PROSE.color(NIGHT[5]), text::dollars(high, lang));
    let y_of = |profit: i64| area.bottom() - ((profit - low) * i64::from(area.h) / (high - low)) as i32;
    for quarter in 1..=4 {
        canvas.dither_rect(Rect::new(area.x, y_of(high * quarter / 4), area.w, 1), NIGHT[3], 0.5);
    }
    let pitch = area.w / business.books.len().max(BOOKED_DAYS / 2) as i32;
    for (day, profit) in (0..).zip(profits()) {
        let (top, bottom) = (y_of(profit.max(0)), y_of(profit.min(0)));
        let bar = Rect::new(area.x + day * pitch, top, pitch - 2, (bottom - top).max(1));
        canvas.fill_rect(bar, ramp(profit)[3]);
        canvas.fill_rect(Rect { w: 2, ..bar }, ramp(profit)[4]);
    }
    canvas.fill_rect(Rect::new(area.x, y_of(0), area.w, 1), PAPER);
}

fn capacity_chart(canvas: &mut Canvas, business: &Business, area: Rect) {
    let most = Stage::ALL.map(|stage| business.capacity(stage)).into_iter().fold(1.0, f32::max);
    let subjects = [Subject::Wheat, Subject::Cow, Subject::Cog, Subject::Cook, Subject::Customer];
    for (index, (stage, subject)) in (0..).zip(Stage::ALL.into_iter().zip(subjects)) {
        let (mut row, is_least) = (area.row(index, 5, 0), stage == business.bottleneck());
        let style = if is_least { NAME.color(GOLD[4]) } else { PROSE };
        subject.paint(canvas, row.cut_left(24).center() - ivec2(2, 0), Size::Small);
        let name = text::stage(stage).get(canvas.lang());
        canvas.label(row.cut_left(56), style, name);
        canvas.label(row.cut_right(28), style.aligned(Align::Right), business.capacity(stage).round());
        canvas.gauge(
            row.centered(row.w, 10),
            business.capacity(stage) / most,
            if is_least { &ORANGE } else { &BLUE },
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
