//! The top bar, the goal, warnings and the news.

use std::fmt::Display;

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

use super::art::icons::{Size, Subject};
use super::{Scene, badges, timers, words};
use crate::rules::LAST_CALL_TICKS;
use crate::rules::tuning::*;
use crate::show::NOTICE_TICKS;
use crate::text;

const BAR_HEIGHT: i32 = 32;
const STRIP_HEIGHT: i32 = 23;
/// The room that the two buttons in the top right corner take.
const CORNER_WIDTH: i32 = 2 * (BUTTON_SIDE + Screen::MARGIN);
/// The room that the round buttons take on each side of the news.
const BUTTONS_WIDTH: i32 = 140;
const LABEL: TextStyle = TextStyle::new(Face::Bold, PAPER);

pub fn draw(canvas: &mut Canvas, scene: Scene, is_running: bool) {
    top_bar(canvas, scene);
    if is_running {
        goal(canvas, scene);
        timers::draw(canvas, scene.position);
        news(canvas, scene);
        shortfall(canvas, scene);
    }
}

fn top_bar(canvas: &mut Canvas, scene: Scene) {
    let (position, lang, safe) = (scene.position, canvas.lang(), canvas.screen.safe.inset(Screen::MARGIN));
    let bar = Rect::new(safe.x, safe.y, (safe.w - CORNER_WIDTH).min(470), BAR_HEIGHT);
    canvas.panel(bar, &NIGHT);
    let mut row = bar.inset_xy(7, 0);
    let spare = (row.w - 362).max(0) / 5;

    let money = row.cut_left(92 + spare);
    let style = TextStyle::banner(Face::Heading, if scene.show.money < 0 { &RED } else { &GREEN });
    let fits = canvas.width_of(Face::Heading, text::dollars(scene.show.money, lang)) <= money.w - 6;
    let style = if fits { style } else { TextStyle::hud(Face::Bold).color(GREEN[5]) };
    let top = money.center().y - style.face.cap_height() / 2;
    canvas.text(ivec2(money.x + 3, top), style, text::dollars(scene.show.money, lang));

    for (subject, count) in [(Subject::Grain, position.grain), (Subject::Meat, position.factory.meat())] {
        let cell = row.cut_left(46 + spare);
        subject.paint(canvas, ivec2(cell.x + 10, cell.center().y), Size::Small);
        canvas.text(ivec2(cell.x + 24, cell.center().y - 4), LABEL, lang.number(count.into()));
    }

    // Ruled off and named, or it would pass for a third stock.
    let sales = row.cut_left(72 + spare).offset(-4, 0);
    canvas.fill_rect(Rect::new(sales.x, sales.y + 6, 1, sales.h - 12), NIGHT[3]);
    Subject::Burger.paint(canvas, ivec2(sales.x + 15, sales.center().y), Size::Small);
    let caption = TextStyle::new(Face::Text, GOLD[4]);
    canvas.text(sales.origin() + ivec2(29, 6), caption, text::hud::SOLD.get(lang));
    canvas.text(sales.origin() + ivec2(29, 18), LABEL, lang.number(position.sold.into()));

    let is_short = position.spare_money() < 0 && position.is_trading();
    let ink = if is_short { RED[4] } else { PAPER };
    let left = position.ticks_to_bill();
    let bill = text::dollars(position.bill(), lang);
    canvas.text(ivec2(row.x, row.y + 6), TextStyle::new(Face::Text, ink), fill!(text::hud::BILL, lang, bill));
    let clock = TextStyle::new(Face::Bold, ink).aligned(Align::Right);
    let countdown = fill!(text::hud::COUNTDOWN, lang, seconds_left = left.div_ceil(seconds(1.0)));
    canvas.text(ivec2(row.right() - 1, row.y + 6), clock, countdown);
    let gauge = Rect::new(row.x, row.y + 19, row.w, 8);
    canvas.gauge(gauge, left as f32 / DAY_TICKS as f32, if is_short { &RED } else { &BLUE });
}

fn goal(canvas: &mut Canvas, scene: Scene) {
    let (position, lang) = (scene.position, canvas.lang());
    let Some(goal) = position.goal() else {
        return goal_plate(canvas, scene, &text::goal::ENDLESS.get(lang), 0, 1);
    };
    let done = position.count(goal.measure).min(goal.target);
    goal_plate(canvas, scene, &text::goal(goal, lang), done, goal.target);
}

/// The goal's plate, which unrolls in gold when the goal is new. A `target` of one shows no count.
fn goal_plate(canvas: &mut Canvas, scene: Scene, words: &dyn Display, done: u32, target: u32) {
    let at = canvas.screen.safe.inset(Screen::MARGIN).origin() + ivec2(0, BAR_HEIGHT + 4);
    let [shown, out_of] = [done, target].map(|count| canvas.lang().number(count.into()));
    let count = format_args!("{shown}/{out_of}");
    let words_width = canvas.width_of(Face::Bold, words);
    let count_width = if target > 1 { canvas.width_of(Face::Text, count) + 9 } else { 0 };
    let plate = Rect::new(at.x, at.y, words_width + count_width + 32, STRIP_HEIGHT);
    let age = canvas.time(scene.show.goal_age.0.min(NOTICE_TICKS));
    let open = Rect { w: 23 + ((plate.w - 23) as f32 * math::ease_out(age / 24.0)) as i32, ..plate };
    canvas.fill_round_rect(open, 6, GOLD[2].mix(INK.with_alpha(200), age / 70.0));
    canvas.clipped(open, |canvas| {
        badges::star(canvas, at.as_vec2() + vec2(12.5, 12.0), GOLD[4]);
        canvas.text(at + ivec2(24, 6), LABEL, words);
        if target > 1 {
            canvas.text(at + ivec2(words_width + 33, 6), TextStyle::new(Face::Text, GOLD[4]), count);
            let width = (plate.w - 32) as f32 * done as f32 / target as f32;
            canvas.fill_rect(Rect::new(at.x + 24, plate.bottom() - 3, width as i32, 2), GOLD[3]);
        }
    });
}

/// The warning of a bankruptcy, which stays for as long as the forecast is bad.
fn shortfall(canvas: &mut Canvas, scene: Scene) {
    let (position, lang, safe) = (scene.position, canvas.lang(), canvas.screen.safe.inset(Screen::MARGIN));
    if position.spare_money() >= 0 {
        return;
    }
    let missing = text::dollars(position.bill() - position.money, lang);
    let (left, seconds_left) = (position.ticks_to_bill(), position.ticks_to_bill().div_ceil(seconds(1.0)));
    let words = fill!(text::hud::SHORTFALL, lang, missing, seconds_left);
    let width = canvas.width_of(Face::Bold, &words) + 20;
    let plate = Rect::new(safe.x, safe.y + BAR_HEIGHT + STRIP_HEIGHT + 8, width, 27);
    if left <= LAST_CALL_TICKS && !canvas.screen.reduced_motion && left % seconds(1.0) > seconds(0.6) {
        canvas.fill_round_rect(plate.inset(-2), 11, GOLD[4]);
    }
    canvas.panel(plate, &RED);
    canvas.text(plate.origin() + ivec2(10, 9), LABEL, &words);
}

fn news(canvas: &mut Canvas, scene: Scene) {
    let Some((&notice, age)) = scene.show.notice.get() else { return };
    let safe = canvas.screen.safe;
    let words = words::notice(notice, scene.position, canvas.lang());
    let (needed, room) = (canvas.width_of(Face::Bold, &words) + 24, (safe.w - 2 * BUTTONS_WIDTH).max(120));
    let height = if needed <= room { 28 } else { 28 + 14 * (needed / (room - 50)) };
    let age = canvas.time(age.0 + 1);
    let shown = math::pop(age / 8.0) * math::ease_out((NOTICE_TICKS as f32 - age) / 8.0);
    let plate =
        Rect::around(ivec2(safe.center().x, safe.bottom() - 8 - height / 2), needed.min(room), height);
    let open = plate.centered((plate.w as f32 * shown).max(20.0) as i32, plate.h);
    canvas.panel(open, notice.ramp());
    canvas.clipped(open.inset(3), |canvas| canvas.label(plate.inset_xy(8, 2), LABEL.centered(), &words));
}
