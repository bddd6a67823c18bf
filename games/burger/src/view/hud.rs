//! The top bar, the goal, the news, the round buttons and the markers at the edges.

use std::fmt::Display;

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

use super::{Moment, bubbles};
use crate::art::icons::{Size, Subject};
use crate::rules::tuning::*;
use crate::rules::{Measure, Purchase, Rush, Standing, Trouble};
use crate::show::{NOTICE_TICKS, Notice};
use crate::widgets::MARKERS;
use crate::{BurgerTycoon, text};

const BAR_HEIGHT: i32 = 32;
const STRIP_HEIGHT: i32 = 23;
/// The room that the two buttons in the top right corner take.
const CORNER_WIDTH: i32 = 2 * (BUTTON_SIDE + Screen::MARGIN);
/// The room that the round buttons take on each side of the news.
const BUTTONS_WIDTH: i32 = 140;
const LABEL: TextStyle = TextStyle::new(Face::Bold, PAPER);

pub fn draw(canvas: &mut Canvas, moment: &Moment, game: &BurgerTycoon) {
    top_bar(canvas, moment);
    if game.is_running() {
        goal(canvas, moment);
        event(canvas, moment);
        news(canvas, moment);
        buttons(canvas, moment);
        markers(canvas, moment, game);
    }
}

fn top_bar(canvas: &mut Canvas, moment: &Moment) {
    let (business, lang, safe) = (moment.business, canvas.lang(), canvas.screen.safe.inset(Screen::MARGIN));
    let bar = Rect::new(safe.x, safe.y, (safe.w - CORNER_WIDTH).min(470), BAR_HEIGHT);
    canvas.panel(bar, &NIGHT);
    let mut row = bar.inset_xy(7, 0);
    let spare = (row.w - 362).max(0) / 5;

    let money = row.cut_left(92 + spare);
    let style = TextStyle::banner(Face::Heading, if moment.show.money < 0 { &RED } else { &GREEN });
    let fits = canvas.width_of(Face::Heading, text::dollars(moment.show.money, lang)) <= money.w - 6;
    let style = if fits { style } else { TextStyle::hud(Face::Bold).color(GREEN[5]) };
    let top = money.center().y - style.face.cap_height() / 2;
    canvas.text(ivec2(money.x + 3, top), style, text::dollars(moment.show.money, lang));

    let stocks = [
        (Subject::Grain, business.grain, 49),
        (Subject::Meat, business.factory.meat(), 49),
        (Subject::Burger, business.sold, 66),
    ];
    for (subject, count, width) in stocks {
        let cell = row.cut_left(width + spare);
        subject.paint(canvas, ivec2(cell.x + 10, cell.center().y), Size::Small);
        canvas.text(ivec2(cell.x + 24, cell.center().y - 4), LABEL, lang.number(count.into()));
    }

    let is_short = business.money < business.bill() && business.standing == Standing::Trading;
    let ink = if is_short { RED[4] } else { PAPER };
    let left = business.ticks_to_bill();
    let bill = text::dollars(business.bill(), lang);
    canvas.text(ivec2(row.x, row.y + 6), TextStyle::new(Face::Text, ink), text::BILL.fill(lang, [&bill]));
    let clock = TextStyle::new(Face::Bold, ink).aligned(Align::Right);
    canvas.text(
        ivec2(row.right() - 1, row.y + 6),
        clock,
        format_args!("{}\u{202f}s", left.div_ceil(seconds(1.0))),
    );
    let gauge = Rect::new(row.x, row.y + 19, row.w, 8);
    canvas.gauge(gauge, left as f32 / DAY_TICKS as f32, if is_short { &RED } else { &BLUE });
}

fn goal(canvas: &mut Canvas, moment: &Moment) {
    let (business, lang, safe) = (moment.business, canvas.lang(), canvas.screen.safe.inset(Screen::MARGIN));
    let Some(goal) = business.goal() else {
        return strip(canvas, moment, ivec2(safe.x, safe.y + BAR_HEIGHT + 4), &text::ENDLESS.get(lang), None);
    };
    let progress = (business.count(goal.measure).min(goal.target), goal.target);
    strip(canvas, moment, ivec2(safe.x, safe.y + BAR_HEIGHT + 4), &text::goal(goal, lang), Some(progress));
}

/// The goal's plate, which unrolls in gold when the goal is new.
fn strip(canvas: &mut Canvas, moment: &Moment, at: IVec2, words: &dyn Display, progress: Option<(u32, u32)>) {
    let (done, target) = progress.unwrap_or((0, 1));
    let count = format_args!("{done}/{target}");
    let words_width = canvas.width_of(Face::Bold, words);
    let count_width = if target > 1 { canvas.width_of(Face::Text, count) + 9 } else { 0 };
    let plate = Rect::new(at.x, at.y, words_width + count_width + 32, STRIP_HEIGHT);
    let age = canvas.time(moment.show.goal_ticks.min(NOTICE_TICKS));
    let open = Rect { w: 23 + ((plate.w - 23) as f32 * math::ease_out(age / 24.0)) as i32, ..plate };
    canvas.fill_round_rect(open, 6, GOLD[2].mix(INK.with_alpha(200), age / 70.0));
    canvas.clipped(open, |canvas| {
        bubbles::star(canvas, at.as_vec2() + vec2(12.5, 12.0), GOLD[4]);
        canvas.text(at + ivec2(24, 6), LABEL, words);
        if target > 1 {
            canvas.text(at + ivec2(words_width + 33, 6), TextStyle::new(Face::Text, GOLD[4]), count);
            let width = (plate.w - 32) as f32 * done as f32 / target as f32;
            canvas.fill_rect(Rect::new(at.x + 24, plate.bottom() - 3, width as i32, 2), GOLD[3]);
        }
    });
}

/// The rush hour or the setback in progress, and how long it has to go.
fn event(canvas: &mut Canvas, moment: &Moment) {
    let (business, safe) = (moment.business, canvas.screen.safe.inset(Screen::MARGIN));
    let [announced, start, end] = RUSH_TICKS.map(|ticks| ticks as f32);
    let time = (business.clock % DAY_TICKS) as f32;
    let (name, subject, left, ramp) = match (business.rush(), business.setback) {
        (Some(phase), _) => {
            let (from, to) = if phase == Rush::On { (start, end) } else { (announced, start) };
            (text::rush(phase), Subject::Customer, math::progress(time, to, from), &ORANGE)
        }
        (_, Some(setback)) => {
            let subject = match setback.trouble {
                Trouble::Crows(_) => Subject::Crow,
                Trouble::Jam => Subject::Cog,
                Trouble::Drought => Subject::Wheat,
            };
            (text::trouble(setback.trouble), subject, setback.ticks_left as f32 / SETBACK_TICKS as f32, &RED)
        }
        _ => return,
    };
    let name = name.get(canvas.lang());
    let width = Face::Bold.width(name) + 40;
    let plate = Rect::new(safe.right() - width, safe.y + BUTTON_SIDE + 4, width, 32);
    canvas.panel(plate, ramp);
    subject.paint(canvas, plate.origin() + ivec2(17, 16), Size::Small);
    canvas.text(plate.origin() + ivec2(31, 6), LABEL, name);
    canvas.gauge(Rect::new(plate.x + 31, plate.y + 20, width - 39, 6), left, &GOLD);
}

fn news(canvas: &mut Canvas, moment: &Moment) {
    let Some((notice, age)) = moment.show.notice else { return };
    let safe = canvas.screen.safe;
    let words = text::notice(notice, moment.business, canvas.lang());
    let (needed, room) = (canvas.width_of(Face::Bold, &words) + 24, (safe.w - 2 * BUTTONS_WIDTH).max(120));
    let height = if needed <= room { 28 } else { 28 + 14 * (needed / (room - 50)) };
    let age = canvas.time(age + 1);
    let shown = math::pop(age / 8.0) * math::ease_out((NOTICE_TICKS as f32 - age) / 8.0);
    let plate =
        Rect::around(ivec2(safe.center().x, safe.bottom() - 8 - height / 2), needed.min(room), height);
    let open = plate.centered((plate.w as f32 * shown).max(20.0) as i32, plate.h);
    canvas.panel(open, notice_ramp(notice));
    canvas.clipped(open.inset(3), |canvas| canvas.label(plate.inset_xy(8, 2), LABEL.centered(), &words));
}

fn notice_ramp(notice: Notice) -> &'static Ramp {
    match notice {
        Notice::Refused(_) | Notice::Struck(_) | Notice::Short(_) => &RED,
        Notice::Reward(_) | Notice::Bought(_) => &GREEN,
        Notice::Rush(_) => &ORANGE,
        _ => &NIGHT,
    }
}

fn buttons(canvas: &mut Canvas, moment: &Moment) {
    let (business, lang) = (moment.business, canvas.lang());
    let measure = business.goal().map(|goal| goal.measure);
    for widget in canvas.widgets() {
        let price = business.price(Purchase::Speed).map(|price| text::dollars(price, lang));
        let word = |text: Text| text.get(lang);
        let (subject, ramp, is_goal, name) = match &*widget.id {
            "hire" => (Subject::Farmer, &BLUE, measure == Some(Measure::Trades), word(text::HIRE)),
            "seed" => (business.seed.into(), &WOOD, false, word(text::crop(business.seed))),
            "upgrades" => {
                let is_goal = matches!(measure, Some(Measure::Adverts | Measure::Plots | Measure::Pens));
                (Subject::Cog, &PURPLE, is_goal, word(text::UPGRADE))
            }
            "speed" => {
                let ramp = if business.affords(Purchase::Speed) { &ORANGE } else { &STONE };
                (Subject::Bolt, ramp, measure == Some(Measure::Speed), word(text::MAXED))
            }
            _ => continue,
        };
        if is_goal {
            let radius = widget.rect.w as f32 / 2.0 + 3.0 + 1.5 * math::wave(moment.time, 50.0);
            canvas.fill_circle(widget.rect.middle(), radius, GOLD[5]);
        }
        let face = canvas.paint_widget(widget, Look::Round(ramp));
        subject.paint(canvas, face.center() - ivec2(0, 8), Size::Medium);
        let caption: &dyn Display = match &price {
            Some(price) if subject == Subject::Bolt => price,
            _ => &name,
        };

        canvas.text(face.center() + ivec2(0, 5), TextStyle::hud(Face::Bold).centered(), caption);
    }
}

fn markers(canvas: &mut Canvas, moment: &Moment, game: &BurgerTycoon) {
    for (side, id) in MARKERS.into_iter().enumerate() {
        let widget = canvas.widgets().iter().find(|widget| widget.id == *id);
        let Some((widget, thing)) = widget.zip(game.need_beyond(side, &moment.screen)) else { continue };
        let outward = Vec2::X * [-1.0, 1.0][side];
        let center = widget.rect.middle() + outward * ((2.0 * math::wave(moment.time, 40.0)).round() - 3.0);
        let subject = bubbles::subject(moment.business, thing);
        let is_urgent = matches!(subject, Subject::Crow | Subject::Cog | Subject::Customer);
        for (grow, color) in [(1.5, INK), (0.0, if is_urgent { RED[3] } else { GOLD[3] })] {
            let wing = Vec2::Y * (12.0 + grow);
            let base = center + outward * 11.0;
            canvas.fill_polygon(&[base - wing, center + outward * (25.0 + grow * 1.4), base + wing], color);
            canvas.fill_circle(center, 17.0 + grow, color);
        }
        canvas.fill_circle(center, 14.0, PAPER);
        subject.paint(canvas, center.as_ivec2(), Size::Small);
    }
}
