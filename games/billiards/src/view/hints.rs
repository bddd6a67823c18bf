//! Teaching: the rules along the far rail and the controls along the near one, where they hide no ball and no pocket.

use isocade_engine::TICKS_PER_SECOND;
use isocade_engine::draw::Prompt;
use isocade_engine::palette::{GOLD, INK, PAPER, RED, STONE};
use isocade_engine::prelude::*;

use super::hud;
use crate::Billiards;
use crate::controls::Hand;
use crate::info;
use crate::layout::View;
use crate::rules::CUE;
use crate::rules::tuning::SCRATCH_TICKS;

/// A hint on a rail stays for this many shots.
const REMINDER_SHOTS: u32 = 3;
const DEMONSTRATION_TICKS: u32 = seconds(1.8);
const PLATE_HEIGHT: i32 = 21;
const TOKEN_WIDTH: i32 = 15;

const PULL_TIP: Text = Text::new("Drag back, then let go", "Glissez en arrière, puis lâchez");
const RED_RULE: Text = Text::new("Pocket them all", "Empochez-les toutes");
const BLACK_RULE: Text = Text::new("Hit black first: you lose", "Noire en premier\u{a0}: perdu");
const SCRATCH_RULE: Text = Text::new("Pocket the white: -{}\u{a0}s", "Blanche empochée\u{a0}: -{}\u{a0}s");

/// Draws the rules that the player may not know yet.
pub fn draw_rules(canvas: &mut Canvas, game: &Billiards, view: View) {
    let (round, lesson, lang) = (&game.saved.round, game.lesson, canvas.lang());
    let [left, right] = view.rail_middles(-1.0);
    if lesson.risky_shots < REMINDER_SHOTS && round.blacks().next().is_some() {
        let token = draw_rule(canvas, left, RED[3], BLACK_RULE.get(lang));
        canvas.fill_circle(token.as_vec2(), 6.0, STONE[3]);
        hud::paint_small_bomb(canvas, token, [INK, STONE[0], STONE[4]]);
    } else if lesson.shots < REMINDER_SHOTS {
        let token = draw_rule(canvas, left, GOLD[1], RED_RULE.get(lang));
        hud::paint_small_bomb(canvas, token, [RED[1], RED[3], RED[5]]);
    }
    if lesson.shots < REMINDER_SHOTS && round.ticks_left.is_some() {
        let cost = SCRATCH_TICKS / TICKS_PER_SECOND;
        let token = draw_rule(canvas, right, GOLD[1], SCRATCH_RULE.fill(lang, [&cost])).as_vec2();
        canvas.fill_circle(token - Vec2::Y * 2.0, 5.5, STONE[3]);
        canvas.fill_circle(token - vec2(0.6, 2.6), 4.6, PAPER);
    }
}

/// Returns the place for a picture of the ball that the rule is about.
fn draw_rule(canvas: &mut Canvas, middle: IVec2, rim: Color, words: impl std::fmt::Display) -> IVec2 {
    let width = TOKEN_WIDTH + canvas.width_of(Face::Text, &words);
    let corner = draw_plate(canvas, middle, rim, width);
    canvas.text(corner + ivec2(TOKEN_WIDTH, 4), TextStyle::new(Face::Text, PAPER), words);
    corner + ivec2(5, 11)
}

/// A plaque screwed to a rail. Returns the corner of its contents, which are `width` across.
fn draw_plate(canvas: &mut Canvas, middle: IVec2, rim: Color, width: i32) -> IVec2 {
    let plate = Rect::around(middle, width + 12, PLATE_HEIGHT);
    canvas.fill_round_rect(plate, 4, rim);
    canvas.fill_round_rect(plate.inset(1), 3, INK);
    plate.origin() + ivec2(6, 2)
}

/// Draws the controls: first those that make a shot, then those that refine it.
pub fn draw_controls(canvas: &mut Canvas, game: &Billiards, view: View) {
    let Screen { device, lang, .. } = canvas.screen;
    let controls = match game.lesson.shots {
        REMINDER_SHOTS.. => return,
        _ if device == Device::Touch => [info::PULL, info::SLIDE_BACK],
        _ if device == Device::Mouse => [info::PULL, info::CANCEL],
        0 => [info::AIM, info::HOLD],
        _ => [info::FINE_AIM, info::SPIN],
    };
    for (control, middle) in controls.iter().zip(view.rail_middles(1.0)) {
        let prompt = Prompt { glyphs: control.glyphs(device), action: control.action.get(lang) };
        let corner = draw_plate(canvas, middle, GOLD[1], prompt.width(lang));
        prompt.draw(canvas, corner);
    }
}

/// Shows a first drag, until the player takes up the cue. Only the first table has room for it.
pub fn draw_tip(canvas: &mut Canvas, game: &Billiards, view: View) {
    let (round, Screen { device, lang, safe, .. }) = (&game.saved.round, canvas.screen);
    let is_new = game.lesson.shots == 0 && round.table == 1;
    if is_new && game.controls.hand == Hand::Free && !super::has_buttons(device) {
        draw_demonstration(canvas, game, view);
        let cue = Rect::around(view.pixel(round.balls[CUE].position).as_ivec2(), 26, 26);
        canvas.tip(cue, safe.inset_xy(4, 48), &[], PULL_TIP.get(lang), canvas.time(game.show.ticks));
    }
}

/// A hand that draws back beside the cue, again and again.
fn draw_demonstration(canvas: &mut Canvas, game: &Billiards, view: View) {
    let Screen { device, lang, reduced_motion, .. } = canvas.screen;
    let phase = canvas.time(game.show.ticks % DEMONSTRATION_TICKS + 1) / DEMONSTRATION_TICKS as f32;
    let drawn = if reduced_motion { 1.0 } else { math::ease_in_out(math::progress(phase, 0.15, 0.7)) };
    let back = -game.controls.aim().direction();
    let below = back.perp() * back.x.signum();
    let start = (view.pixel(game.saved.round.balls[CUE].position) + back * 20.0 + below * 42.0).round();
    let finger = (start + back * 70.0 * drawn).round();
    canvas.stroke_circle(start, 8.0, 1.0, PAPER);
    canvas.fill_capsule(start, finger, 1.0, GOLD[4]);
    canvas.fill_circle(finger, 9.0, GOLD[4].with_alpha(90));
    let glyph = if device == Device::Touch { Glyph::Tap } else { Glyph::Click };
    glyph.paint(canvas, finger.as_ivec2() - ivec2(7, 4), lang);
}
